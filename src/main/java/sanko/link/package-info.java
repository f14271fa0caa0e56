/** Decides which record a reference cites. Nothing here depends on the size of the catalogue. */
@NullMarked
package sanko.link;

import org.jspecify.annotations.NullMarked;
