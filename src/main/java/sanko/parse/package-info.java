/** Labels the fields of a printed reference. */
@NullMarked
package sanko.parse;

import org.jspecify.annotations.NullMarked;
