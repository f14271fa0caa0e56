/** What a running Solr says about its schema, configuration and index. */
@NullMarked
package sanko.cli.live;

import org.jspecify.annotations.NullMarked;
