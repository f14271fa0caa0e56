/** What Sanko keeps of each document, and its binary form. */
@NullMarked
package sanko.solr.store;

import org.jspecify.annotations.NullMarked;
