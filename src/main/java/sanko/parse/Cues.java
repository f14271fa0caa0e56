package sanko.parse;

import java.util.List;
import sanko.lexicon.Lexicon;
import sanko.model.HashedTable;
import sanko.text.Chars;
import sanko.text.Resources;
import sanko.text.Tokens;

/**
 * Words such as "In", "pp." and "(eds.)". The CRF labels them with the field that they announce,
 * which keeps the field before in its memory, and they are cut from the field afterwards.
 */
final class Cues {
  private static final int LONGEST = 4;
  private static final HashedTable BEFORE = table("before");
  private static final HashedTable AFTER = table("after");
  private static final HashedTable AFTER_OR_WITHIN = table("after", "within");

  private Cues() {}

  private static HashedTable table(String... sides) {
    HashedTable.Builder table = new HashedTable.Builder();
    for (List<String> row : Resources.rows("parse/cues.txt", "\\|")) {
      int labels = 0;
      for (String label : row.get(1).split(" ", -1)) {
        labels |= Label.of(label).bit();
      }
      for (String cue :
          List.of(sides).contains(row.get(0)) ? row.subList(2, row.size()) : List.<String>of()) {
        Tokens tokens = new Tokens(cue);
        long hash = tokens.hash(0);
        for (int token = 1; token < tokens.count(); token++) {
          hash = Lexicon.phrase(hash, tokens.hash(token));
        }
        table.merge(hash, labels, (old, added) -> old | added);
      }
    }
    return table.build();
  }

  /** Where the cues that open the tokens from start up to end stop. */
  static int skipOpening(Tokens tokens, Label label, int start, int end) {
    return skip(BEFORE, tokens, label, start, end);
  }

  /** Where the cues that may close a field, from start up to end at most, stop. */
  static int skipClosing(Tokens tokens, Label label, int start, int end) {
    return skip(AFTER, tokens, label, start, end);
  }

  /** As {@link #skipClosing}, and over "et al.", which some corpora leave out of the field. */
  static int skipTrailing(Tokens tokens, Label label, int start, int end) {
    return skip(AFTER_OR_WITHIN, tokens, label, start, end);
  }

  private static int skip(HashedTable cues, Tokens tokens, Label label, int start, int end) {
    int at = start;
    for (int length; (length = longestAt(cues, tokens, label, at, end)) > 0; ) {
      at += length;
    }
    return at;
  }

  private static int longestAt(HashedTable cues, Tokens tokens, Label label, int start, int end) {
    int longest = 0;
    long hash = 0;
    for (int token = start; token < Math.min(end, start + LONGEST); token++) {
      hash = token == start ? tokens.hash(token) : Lexicon.phrase(hash, tokens.hash(token));
      if ((cues.get(hash) & label.bit()) != 0) {
        longest = token - start + 1;
      }
    }
    return longest == 0 || isValue(tokens, label, start, start + longest) ? 0 : longest;
  }

  /** Tells the initials in "Smith ED" and the supplement page "S12" from cues. */
  private static boolean isValue(Tokens tokens, Label label, int start, int end) {
    if (end - start > 1 || tokens.kind(start) != Chars.UPPER) {
      return false;
    }
    String text = tokens.text();
    if (label == Label.PAGES || label == Label.VOLUME || label == Label.ISSUE) {
      return tokens.length(start) == 1 && tokens.gapStart(end) == tokens.gapEnd(end);
    }
    int marksBefore = Gap.marks(text, tokens.gapStart(start), tokens.gapEnd(start));
    return tokens.length(start) <= 3
        && Chars.kind(text.charAt(tokens.end(start) - 1)) == Chars.UPPER
        && (marksBefore & (Gap.OPEN | Gap.PERIOD)) == 0
        && label != Label.DOI
        && label != Label.URL;
  }
}
