/** Turns the printed fields of a reference into clean values. */
@NullMarked
package sanko.normalize;

import org.jspecify.annotations.NullMarked;
