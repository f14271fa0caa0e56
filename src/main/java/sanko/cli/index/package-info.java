/** Sends documents to Solr. */
@NullMarked
package sanko.cli.index;

import org.jspecify.annotations.NullMarked;
