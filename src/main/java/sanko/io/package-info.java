/** Reads the files that the command line is given. The plugin does not hold this package. */
@NullMarked
package sanko.io;

import org.jspecify.annotations.NullMarked;
