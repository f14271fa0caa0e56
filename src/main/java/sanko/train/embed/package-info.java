/** Word vectors, learned with Deeplearning4j. */
@NullMarked
package sanko.train.embed;

import org.jspecify.annotations.NullMarked;
