/** Trains and measures the reference finder. */
@NullMarked
package sanko.train.finder;

import org.jspecify.annotations.NullMarked;
