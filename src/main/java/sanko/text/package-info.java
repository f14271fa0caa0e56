/** Tokens and hashes. */
@NullMarked
package sanko.text;

import org.jspecify.annotations.NullMarked;
