package sanko.io;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.encryption.AccessPermission;
import org.apache.pdfbox.pdmodel.encryption.StandardProtectionPolicy;
import org.apache.pdfbox.pdmodel.font.PDType1Font;
import org.apache.pdfbox.pdmodel.font.Standard14Fonts.FontName;
import sanko.find.Papers;

/** Small PDFs for tests. */
public final class Pdfs {
  static final String TITLE = "A channel that moved in one night";

  private Pdfs() {}

  /** A title over two columns that are drawn row by row, as some typesetters do. */
  public static byte[] twoColumns(String password) throws IOException {
    List<String> lines = ("References\n" + Papers.wrapped(Papers.AUTHOR_YEAR, "")).lines().toList();
    try (PDDocument pdf = new PDDocument()) {
      pdf.getDocumentInformation().setTitle("draft7.docx");
      pdf.getDocumentInformation().setAuthor("Front Desk");
      try (PDPageContentStream page = page(pdf)) {
        draw(page, 18, 120, 740, TITLE);
        draw(page, 11, 200, 715, "Ines Varga and Tom Okoro");
        draw(page, 8, 220, 700, "https://doi.org/10.5555/EL.2021.32");
        int rows = lines.size() / 2 + 1;
        for (int row = 0; row < rows; row++) {
          draw(page, 8, 40, 660 - 10 * row, lines.get(row));
          draw(
              page, 8, 320, 660 - 10 * row, rows + row < lines.size() ? lines.get(rows + row) : "");
        }
      }
      if (!password.isEmpty()) {
        pdf.protect(new StandardProtectionPolicy(password, password, new AccessPermission()));
      }
      return bytes(pdf);
    }
  }

  static byte[] withoutText() throws IOException {
    try (PDDocument pdf = new PDDocument()) {
      page(pdf).close();
      return bytes(pdf);
    }
  }

  private static PDPageContentStream page(PDDocument pdf) throws IOException {
    PDPage page = new PDPage();
    pdf.addPage(page);
    return new PDPageContentStream(pdf, page);
  }

  private static void draw(PDPageContentStream page, int size, int x, int y, String text)
      throws IOException {
    page.beginText();
    page.setFont(new PDType1Font(FontName.TIMES_ROMAN), size);
    page.newLineAtOffset(x, y);
    page.showText(text);
    page.endText();
  }

  private static byte[] bytes(PDDocument pdf) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    pdf.save(out);
    return out.toByteArray();
  }
}
