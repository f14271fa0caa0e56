/** Citation indexing; {@link sanko.Sanko} is the Java API. */
@NullMarked
package sanko;

import org.jspecify.annotations.NullMarked;
