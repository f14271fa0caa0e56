package sanko.io.pdf;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.util.List;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.encryption.InvalidPasswordException;
import org.apache.pdfbox.pdmodel.font.FontMappers;
import sanko.SankoException;
import sanko.document.Publication;

/** Reads a PDF into a document. */
public final class PdfFiles {
  /** A scan with a library's stamp on each page has fewer. */
  private static final int LEAST_CHARACTERS_A_PAGE = 20;

  private static final int TAIL_BYTES = 4096;

  static {
    // PDFBox logs every odd font; what matters to the user is thrown.
    System.setProperty(
        "org.apache.commons.logging.LogFactory", "org.apache.commons.logging.impl.LogFactoryImpl");
    System.setProperty("org.apache.commons.logging.Log", "org.apache.commons.logging.impl.NoOpLog");
    FontMappers.set(new NoSystemFonts());
  }

  private PdfFiles() {}

  /**
   * The text in reading order, with a form feed between pages, and what metadata the file has.
   *
   * @throws SankoException with the cause, if the PDF is encrypted, scanned, damaged or too large
   */
  public static Publication read(String id, byte[] pdf) {
    checkWhole(pdf);
    try (PDDocument document = Loader.loadPDF(pdf)) {
      List<List<Fragment>> pages = FragmentCollector.pages(document);
      String text = text(pages);
      long characters = text.chars().filter(c -> c > ' ').count();
      if (pages.isEmpty() || characters < (long) LEAST_CHARACTERS_A_PAGE * pages.size()) {
        throw new SankoException(
            "the PDF has no text, as if scanned; give it a text layer with an OCR tool");
      }
      return new PdfMetadata(document, pages.get(0)).describe(id, text);
    } catch (InvalidPasswordException e) {
      throw new SankoException("the PDF is encrypted; save a copy without its password", e);
    } catch (OutOfMemoryError e) {
      // What the PDF took is free again, so the other documents can go on.
      throw new SankoException("the PDF needs more memory: set SANKO_JAVA_OPTS=-Xmx8g, or more", e);
    } catch (SankoException e) {
      throw e;
    } catch (IOException | RuntimeException | StackOverflowError e) {
      throw new SankoException("the PDF is damaged: " + e.getMessage(), e);
    }
  }

  /** PDFBox would read what is left of a broken download, which lacks just the references. */
  private static void checkWhole(byte[] pdf) {
    if (!new String(pdf, 0, Math.min(pdf.length, 1024), ISO_8859_1).contains("%PDF-")) {
      throw new SankoException(pdf.length == 0 ? "the PDF is empty" : "the file is not a PDF");
    }
    int end = pdf.length;
    while (pdf[end - 1] == 0) {
      end--;
    }
    int start = Math.max(0, end - TAIL_BYTES);
    if (!new String(pdf, start, end - start, ISO_8859_1).contains("%%EOF")) {
      throw new SankoException("the PDF is damaged: the file is cut short");
    }
  }

  private static String text(List<List<Fragment>> pages) {
    PageFurniture furniture = new PageFurniture(pages);
    StringBuilder text = new StringBuilder();
    for (List<Fragment> page : pages) {
      // The first page keeps its header, which says what the document is.
      ReadingOrder.append(text.isEmpty() ? page : furniture.removeFrom(page), text);
      text.append('\f');
    }
    return text.toString();
  }
}
