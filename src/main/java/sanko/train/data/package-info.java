/** Reads labelled and unlabelled references. */
@NullMarked
package sanko.train.data;

import org.jspecify.annotations.NullMarked;
