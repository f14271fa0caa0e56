/** Learns models; the only package that loads native code. */
@NullMarked
package sanko.train;

import org.jspecify.annotations.NullMarked;
