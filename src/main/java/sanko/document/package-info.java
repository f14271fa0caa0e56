/** Documents and catalogue records. */
@NullMarked
package sanko.document;

import org.jspecify.annotations.NullMarked;
