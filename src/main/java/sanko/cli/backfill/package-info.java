/** Parses the documents that an index already holds, without losing any of their fields. */
@NullMarked
package sanko.cli.backfill;

import org.jspecify.annotations.NullMarked;
