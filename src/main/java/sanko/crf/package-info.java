/** Decodes linear-chain conditional random fields. */
@NullMarked
package sanko.crf;

import org.jspecify.annotations.NullMarked;
