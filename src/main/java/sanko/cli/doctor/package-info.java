/** Checks of a live index. */
@NullMarked
package sanko.cli.doctor;

import org.jspecify.annotations.NullMarked;
