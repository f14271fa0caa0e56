package sanko.bench;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import sanko.io.JsonLines;

/**
 * Typesets labelled Japanese references into papers, to measure the finder on. It shares no code
 * and no prose with the trainer's typesetter. Arguments: the references, and the file to write.
 */
public final class JapanesePapersBenchmark {
  private static final int PAPERS = 120;
  private static final List<String> HEADINGS = List.of("参考文献", "文 献", "引用文献", "〈参考文献〉", "");
  private static final List<String> MARKERS = List.of("[%d] ", "%d) ", "（%d）", "%d. ", "", "");
  private static final List<String> ENDINGS =
      List.of(
          "",
          "（2019 年 4 月 8 日受付）",
          "山田 花子 1998 年東都大学理学部卒．同年北都研究所入所．2005 年より現職．博士（理学）．",
          "付録 A 調査票の質問項目");

  private JapanesePapersBenchmark() {}

  public static void main(String[] args) throws IOException {
    List<String> references =
        JsonLines.read(
            Path.of(args[0]),
            line -> {
              StringBuilder text = new StringBuilder();
              line.get("segments").forEach(part -> text.append(part.get(1).asText()));
              return text.toString().replaceFirst("^\\s*(\\[\\d+]|\\(?\\d+[.)）])\\s*", "");
            });
    List<String> prose =
        JsonLines.read(
            Path.of("examples/library/japanese.jsonl"),
            paper -> paper.get("text").asText().split("(?m)^\\S*\\s*(参考|引用)?文\\s*献", 2)[0]);
    Random random = new Random(1);
    List<String> papers = new ArrayList<>();
    for (int i = 0; i < PAPERS; i++) {
      int count = 4 + random.nextInt(16);
      int first = random.nextInt(references.size() - count);
      List<String> cited = references.subList(first, first + count);
      List<String> paragraphs = new ArrayList<>(pick(prose, random).lines().toList());
      paragraphs.add(pick(HEADINGS, random));
      String marker = pick(MARKERS, random);
      for (int n = 0; n < count; n++) {
        paragraphs.add(marker.formatted(n + 1) + cited.get(n));
      }
      paragraphs.add(pick(ENDINGS, random));
      papers.add(
          new ObjectMapper()
              .writeValueAsString(
                  Map.of("id", i, "text", pages(paragraphs, random), "references", cited)));
    }
    Files.write(Path.of(args[1]), papers);
  }

  private static String pages(List<String> paragraphs, Random random) {
    int width = 46 + random.nextInt(50);
    StringBuilder text = new StringBuilder();
    int lines = 0;
    for (String paragraph : paragraphs) {
      int used = 0;
      for (String piece : paragraph.split("(?<=[^!-~])|(?<=[/-])", -1)) {
        int room = piece.chars().map(c -> c < 0x2000 ? 1 : 2).sum();
        if (used + room > width) {
          text.append(
              ++lines % 20 == 0 ? "\n- " + lines / 20 + " -\n\f北都学会論文誌 第 8 巻 第 2 号\n" : "\n");
          used = 0;
        }
        text.append(piece);
        used += room;
      }
      text.append('\n');
    }
    return text.toString();
  }

  private static String pick(List<String> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }
}
