/** The command line. */
@NullMarked
package sanko.cli;

import org.jspecify.annotations.NullMarked;
