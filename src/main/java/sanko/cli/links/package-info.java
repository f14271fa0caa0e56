/** Reads the citation graph from Solr, to export it or to store its counts. */
@NullMarked
package sanko.cli.links;

import org.jspecify.annotations.NullMarked;
