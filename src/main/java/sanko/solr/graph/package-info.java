/** Links documents at query time, on one core or across shards. */
@NullMarked
package sanko.solr.graph;

import org.jspecify.annotations.NullMarked;
