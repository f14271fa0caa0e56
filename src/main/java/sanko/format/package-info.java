/** Writes references in the formats of reference managers. */
@NullMarked
package sanko.format;

import org.jspecify.annotations.NullMarked;
