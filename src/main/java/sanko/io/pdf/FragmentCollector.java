package sanko.io.pdf;

import java.io.IOException;
import java.io.Writer;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;

/** Gathers each page's characters into fragments, in drawing order. */
final class FragmentCollector extends PDFTextStripper {
  /** A gap of this many font sizes may be the gutter between columns. */
  private static final float WIDE_GAP = 0.8f;

  private final List<List<Fragment>> pages = new ArrayList<>();
  private final List<Fragment> page = new ArrayList<>();

  private FragmentCollector() {}

  static List<List<Fragment>> pages(PDDocument document) throws IOException {
    FragmentCollector collector = new FragmentCollector();
    collector.setShouldSeparateByBeads(false);
    collector.writeText(document, Writer.nullWriter());
    return collector.pages;
  }

  @Override
  protected void writePage() {
    List<TextPosition> glyphs = getCharactersByArticle().stream().flatMap(List::stream).toList();
    int[] directions = new int[4];
    glyphs.forEach(glyph -> directions[quarterTurns(glyph)]++);
    Run run = new Run();
    for (TextPosition glyph : glyphs) {
      // Text that runs across the rest of its page is a stamp in the margin or a chart's label.
      if (3 * directions[quarterTurns(glyph)] >= glyphs.size()) {
        run.add(glyph);
      }
    }
    run.finish();
  }

  @Override
  protected void endPage(PDPage ended) {
    pages.add(List.copyOf(page));
    page.clear();
  }

  private static int quarterTurns(TextPosition glyph) {
    return (int) glyph.getDir() / 90 % 4;
  }

  /** The fragment being gathered. */
  private final class Run {
    private final StringBuilder text = new StringBuilder();
    private float left;
    private float right;
    private float baseline;
    private float size;
    private boolean spaced;
    private boolean raised;

    void add(TextPosition glyph) {
      String letters = glyph.getUnicode();
      if (letters.isBlank() || letters.equals("\u00A0")) {
        spaced = true;
        return;
      }
      // Vertical Japanese is read as if the page were turned a quarter to the left.
      boolean vertical = glyph.getFont() != null && glyph.getFont().isVertical();
      float glyphSize = sizeOf(glyph);
      float x = vertical ? glyph.getYDirAdj() : glyph.getXDirAdj();
      float y = vertical ? glyph.getPageWidth() - glyph.getXDirAdj() : glyph.getYDirAdj();
      float em = Math.max(size, glyphSize);
      if (Math.abs(y - baseline) > 0.55f * em || x - right > WIDE_GAP * em || x < right - 2 * em) {
        finish();
      }
      if (text.isEmpty()) {
        left = x;
        right = x;
      } else if (glyphSize < 0.85f * size
          && y < baseline - 0.15f * size
          && !raised
          && Character.isLetter(letters.charAt(0))) {
        // A raised letter points to a note or an address, and is no part of the word before it.
        text.append(' ');
      } else if (x - right > (isIdeographic(letters) ? 0.4f : spaced ? 0.03f : 0.14f) * em) {
        text.append(' ');
      }
      if (text.isEmpty() || (glyphSize > size && text.length() < 5)) {
        baseline = y;
        size = glyphSize;
      }
      boolean ligature = letters.charAt(0) >= '\uFB00' && letters.charAt(0) <= '\uFB06';
      text.append(ligature ? Normalizer.normalize(letters, Normalizer.Form.NFKC) : letters);
      right = Math.max(right, x + (vertical ? glyphSize : glyph.getWidthDirAdj()));
      spaced = false;
      raised = y < baseline - 0.15f * size;
    }

    /** Justification spreads these apart without a space. */
    private boolean isIdeographic(String letters) {
      return !spaced && (letters.charAt(0) >= '\u3000' && letters.charAt(0) < '\uA000');
    }

    void finish() {
      if (!text.isEmpty()) {
        String composed = Normalizer.normalize(text, Normalizer.Form.NFC);
        page.add(new Fragment(composed, left, right, baseline, size, page.size()));
        text.setLength(0);
      }
    }

    /** Bitmap fonts state no true size, so theirs is judged by the glyph's own. */
    private static float sizeOf(TextPosition glyph) {
      float stated = Math.abs(glyph.getTextMatrix().getScalingFactorY());
      float width = glyph.getWidthDirAdj() / glyph.getUnicode().length();
      return stated < 2 || stated < width / 2 || stated > 200 ? Math.max(2 * width, 8) : stated;
    }
  }
}
