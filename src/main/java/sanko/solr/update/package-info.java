/** Finds and parses a document's references on its way into the index. */
@NullMarked
package sanko.solr.update;

import org.jspecify.annotations.NullMarked;
