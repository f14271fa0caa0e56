/** The text and metadata of PDF files, through PDFBox. */
@NullMarked
package sanko.io.pdf;

import org.jspecify.annotations.NullMarked;
