/** Turns requests into questions to the graph, and its answers into responses. */
@NullMarked
package sanko.solr.search;

import org.jspecify.annotations.NullMarked;
