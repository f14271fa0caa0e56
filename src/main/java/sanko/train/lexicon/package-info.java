/** Learns the hashed word tables that normalising uses. */
@NullMarked
package sanko.train.lexicon;

import org.jspecify.annotations.NullMarked;
