/** Builds the shipped parser model from public corpora. */
@NullMarked
package sanko.train.shipped;

import org.jspecify.annotations.NullMarked;
