package sanko.bench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import sanko.Sanko;
import sanko.document.Publication;
import sanko.io.Inputs;
import sanko.link.Catalogue;
import sanko.link.Decision;
import sanko.normalize.Reference;
import sanko.text.Chars;

/**
 * Prints records in several styles and links each against the half of the catalogue that holds it
 * and against the half that does not, where every link is false. Errors go to standard error.
 *
 * <p>{@code bin/bench SyntheticLinks RECORDS latin|japanese [SAMPLE]}
 */
public final class SyntheticLinksBenchmark {
  private SyntheticLinksBenchmark() {}

  public static void main(String[] args) {
    List<Publication> records = citable(Inputs.of(List.of(Path.of(args[0]))).readAll());
    Collections.shuffle(records, new Random(1));
    int half = records.size() / 2;
    List<Catalogue> halves =
        List.of(
            Catalogue.of(records.subList(0, half)),
            Catalogue.of(records.subList(half, records.size())));
    int sample =
        args.length > 2 ? Math.min(Integer.parseInt(args[2]), records.size()) : records.size();
    Counts total = new Counts();
    for (String style : args[1].equals("japanese") ? Styles.JAPANESE : Styles.LATIN) {
      Counts counts = new Counts();
      for (int i = 0; i < sample; i++) {
        Reference reference = Sanko.load().parse(Styles.print(records.get(i), style));
        int own = i < half ? 0 : 1;
        counts.held(records.get(i), reference, halves.get(own).match(reference));
        counts.absent(reference, halves.get(1 - own).match(reference));
      }
      System.out.println(counts + "  " + style);
      total.add(counts);
    }
    System.out.println(total + "  all styles");
  }

  /** Those with a title, an author and a year, and of those that agree in title and year, one. */
  private static List<Publication> citable(List<Publication> records) {
    Map<String, Publication> distinct = new LinkedHashMap<>();
    for (Publication record : records) {
      if (record.title() != null && record.year() != null && !record.authors().isEmpty()) {
        distinct.putIfAbsent(record.year() + Chars.letters(record.title()), record);
      }
    }
    return new ArrayList<>(distinct.values());
  }

  private static final class Counts {
    private int held;
    private int right;
    private int wrong;

    void held(Publication cited, Reference reference, Decision decision) {
      held++;
      if (decision.targets().stream().anyMatch(work -> work.id().equals(cited.id()))) {
        right++;
      } else {
        System.err.println(
            "missed " + cited.id() + ": " + reference.raw() + "\n  " + decision.explanation());
        absent(reference, decision);
      }
    }

    void absent(Reference reference, Decision decision) {
      if (decision.target() != null) {
        wrong++;
        System.err.println(
            "false: "
                + reference.raw()
                + "\n  "
                + decision.targets().get(0).record()
                + "\n  "
                + decision.explanation());
      }
    }

    void add(Counts other) {
      held += other.held;
      right += other.right;
      wrong += other.wrong;
    }

    @Override
    public String toString() {
      return "n %d  precision %.4f  recall %.4f  f1 %.4f"
          .formatted(
              held,
              right / (double) (right + wrong),
              right / (double) held,
              2.0 * right / (right + wrong + held));
    }
  }
}
