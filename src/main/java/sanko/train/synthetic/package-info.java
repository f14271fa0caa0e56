/** Makes up labelled references, in styles that the labelled corpora lack. */
@NullMarked
package sanko.train.synthetic;

import org.jspecify.annotations.NullMarked;
