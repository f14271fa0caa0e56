/** Ways to get a parser from few labels: adapting, pseudo data and substitute dictionaries. */
@NullMarked
package sanko.train.learn;

import org.jspecify.annotations.NullMarked;
