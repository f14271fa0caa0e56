/** The terms that are derived from what is kept. */
@NullMarked
package sanko.solr.index;

import org.jspecify.annotations.NullMarked;
