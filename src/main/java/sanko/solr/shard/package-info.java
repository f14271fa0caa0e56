/** Reads entries from the core at hand, or from every shard, under a request's filters. */
@NullMarked
package sanko.solr.shard;

import org.jspecify.annotations.NullMarked;
