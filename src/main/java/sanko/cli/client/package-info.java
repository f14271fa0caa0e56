/** The command line's connection to a running Solr. */
@NullMarked
package sanko.cli.client;

import org.jspecify.annotations.NullMarked;
