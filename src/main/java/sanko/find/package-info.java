/** Finds the references in a document's text and splits them. */
@NullMarked
package sanko.find;

import org.jspecify.annotations.NullMarked;
