package sanko.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/** Damages good input in the ways that extraction, transfer and editing do, and in worse ones. */
final class Mutator {
  private static final List<String> PIECES =
      List.of(
          "\n",
          "\r\n",
          "\f",
          "\t",
          " ",
          "\0",
          "\uFEFF",
          "\u00AD",
          "\u0301",
          "\u200F",
          "\uD800",
          "\uDC00",
          "𠮷",
          "İ",
          "ß",
          "ﬁ",
          "Ⅷ",
          "½",
          "٣",
          "１９９９",
          "平成元年",
          "「",
          "（",
          "・",
          "(",
          ")",
          "[",
          "]",
          "{",
          "}",
          "<",
          ">",
          "&",
          "\"",
          "\\",
          ".",
          ",",
          ";",
          ":",
          "-",
          "–",
          "———",
          "0",
          "99999999999999999999",
          "et al.",
          "and",
          "ibid.",
          "In:",
          "pp.",
          "vol.",
          "doi:10.",
          "http://",
          "arXiv:",
          "\nReferences\n",
          "\n参考文献\n",
          "[1]",
          "null",
          "<title>",
          "</author>");

  private final SplittableRandom random;

  Mutator(long seed) {
    random = new SplittableRandom(seed);
  }

  <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  boolean oneIn(int cases) {
    return random.nextInt(cases) == 0;
  }

  String mutate(String good) {
    StringBuilder text = new StringBuilder(good);
    for (int edits = 1 << random.nextInt(5); edits > 0; edits--) {
      int start = random.nextInt(text.length() + 1);
      int end = Math.min(text.length(), start + random.nextInt(1 << random.nextInt(9)));
      switch (random.nextInt(7)) {
        case 0 -> text.delete(start, end);
        case 1 -> text.insert(start, text.substring(start, end).repeat(random.nextInt(8)));
        case 2 -> text.insert(start, pick(PIECES).repeat(1 << random.nextInt(11)));
        case 3 -> text.insert(start, Character.toChars(random.nextInt(0x20000)));
        case 4 -> text.setLength(Math.max(start, text.length() / 2));
        default -> text.replace(start, end, pick(PIECES));
      }
    }
    return text.toString();
  }

  /** Changes a few bytes, more often near the start, where the counts and sizes are. */
  byte[] mutate(byte[] good) {
    byte[] bytes = good.clone();
    for (int edits = 1 << random.nextInt(3); edits > 0; edits--) {
      int reach =
          random.nextBoolean() ? bytes.length : Math.min(bytes.length, 16 << random.nextInt(8));
      int start = random.nextInt(reach);
      int end = Math.min(bytes.length, start + 1 + random.nextInt(5));
      Arrays.fill(
          bytes, start, end, (byte) (int) pick(List.of(0, 1, 0x7F, 0xFF, random.nextInt())));
    }
    return bytes;
  }

  byte[] mutateFile(String good) {
    return random.nextInt(4) == 0 ? mutate(good.getBytes(UTF_8)) : mutate(good).getBytes(UTF_8);
  }
}
