/** The file format that every model shares. */
@NullMarked
package sanko.model;

import org.jspecify.annotations.NullMarked;
