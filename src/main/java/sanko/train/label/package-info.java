/** Active learning: choosing references for a person to label, and keeping the labels. */
@NullMarked
package sanko.train.label;

import org.jspecify.annotations.NullMarked;
