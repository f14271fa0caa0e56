/** Cross-validated experiments on the ways of learning. */
@NullMarked
package sanko.train.experiment;

import org.jspecify.annotations.NullMarked;
