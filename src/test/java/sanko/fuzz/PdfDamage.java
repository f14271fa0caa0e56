package sanko.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdfwriter.compress.CompressParameters;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.common.PDStream;

/** Damages a PDF's bytes, its objects or what its pages draw. */
final class PdfDamage {
  private static final Pattern NUMBER = Pattern.compile("(?<=\\s)-?\\d+(\\.\\d+)?(?=\\s)");
  private static final List<String> NUMBERS =
      List.of("0", "-1", "1", "3", "0.00001", "-800", "65536", "2147483647", "9".repeat(40));

  private PdfDamage() {}

  static byte[] of(byte[] good, Mutator mutator) throws IOException {
    try (PDDocument pdf = Loader.loadPDF(good)) {
      boolean inPages = mutator.oneIn(2);
      for (PDPage page : pdf.getPages()) {
        String drawing = new String(page.getContents().readAllBytes(), ISO_8859_1);
        // Left uncompressed, so that damage to the bytes reaches past the decompressor.
        PDStream plain = new PDStream(pdf);
        try (OutputStream out = plain.createOutputStream()) {
          out.write((inPages ? damage(drawing, mutator) : drawing).getBytes(ISO_8859_1));
        }
        page.setContents(plain);
      }
      ByteArrayOutputStream saved = new ByteArrayOutputStream();
      pdf.save(saved, CompressParameters.NO_COMPRESSION);
      if (inPages) {
        return saved.toByteArray();
      }
      return mutator.oneIn(2)
          ? mutator.mutate(saved.toByteArray())
          : (damage(saved.toString(ISO_8859_1), mutator) + "\n%%EOF").getBytes(ISO_8859_1);
    }
  }

  private static String damage(String source, Mutator mutator) {
    int oneIn = mutator.pick(List.of(0, 5, 40, 400));
    return oneIn == 0
        ? mutator.mutate(source)
        : NUMBER
            .matcher(source)
            .replaceAll(number -> mutator.oneIn(oneIn) ? mutator.pick(NUMBERS) : number.group());
  }
}
