/** Dictionaries made of labelled examples and word vectors, for users who have no real ones. */
@NullMarked
package sanko.substitute;

import org.jspecify.annotations.NullMarked;
