package sanko.normalize;

import java.util.ArrayList;
import java.util.List;
import sanko.normalize.NamePart.Joint;
import sanko.text.Chars;

/** Cuts a list of names into parts, and drops "et al.", "(eds.)" and other words of no name. */
final class NameScanner {
  private static final Keywords AND = new Keywords("and und et y e och og и with avec");
  private static final Keywords ROLES =
      new Keywords(
          "ed eds edd editor editors edited editeurs edite hrsg hrg hg hgg herausgegeben dir dirs"
              + " coord coords org orgs comp comps compiled trans transl tr trad translated"
              + " translator translators traduction traduit ubers ubersetzt ред пер etal others"
              + " colleagues др hrsgg");

  /** These are cues only before the first name. */
  private static final Keywords OPENINGS = new Keywords("in by par por cura sous direction");

  /** These belong to the cue before them, as in "edited by" and "hrsg. von". */
  private static final Keywords AFTER_CUE = new Keywords("by von v par por de di la al alii");

  /** Dividing a part takes time with the square of its words, and no real one has this many. */
  private static final int LONGEST_PART = 60;

  private final String text;
  private final List<NamePart> parts = new ArrayList<>();
  private NamePart part = new NamePart(Joint.BREAK, 0);
  private boolean afterCue;

  private NameScanner(String text) {
    this.text = text;
  }

  static List<NamePart> scan(String text) {
    NameScanner scanner = new NameScanner(text);
    for (int at = 0; at < text.length(); ) {
      at = Chars.isLetterOrDigit(text.charAt(at)) ? scanner.word(at) : scanner.symbol(at);
    }
    scanner.separate(Joint.BREAK);
    return scanner.parts;
  }

  private int symbol(int at) {
    switch (Chars.fold(text.charAt(at))) {
      case ',', '、' -> separate(Joint.COMMA);
      case '&' -> separate(Joint.AND);
      case ';', ':', '/', '|', '•', '·', '-', ')', ']' -> separate(Joint.BREAK);
      case '(', '[' -> {
        return bracket(at);
      }
      default -> {}
    }
    return at + 1;
  }

  /** Skips an aside such as "(eds.)" or "(WHO)", but reads "(ATLAS Collaboration)". */
  private int bracket(int open) {
    int close = open + 1;
    while (close < text.length() && ")]）([".indexOf(text.charAt(close)) < 0) {
      close++;
    }
    boolean first = parts.isEmpty() && part.words.isEmpty();
    if (first || Organisations.NAMED.occurIn(text.substring(open, close))) {
      separate(Joint.BREAK);
      return open + 1;
    }
    // French lists have "Martin (A.-L.)".
    boolean given =
        Text.charAt(text, open + 2) == '.'
            && Chars.kind(text.charAt(open + 1)) == Chars.UPPER
            && !part.has(NameWord.Kind.INITIALS);
    if (given) {
      separate(Joint.COMMA);
    }
    return given ? open + 1 : close + 1;
  }

  private int word(int start) {
    int end = wordEnd(start);
    boolean dotted = Chars.fold(Text.charAt(text, end)) == '.';
    int letters = end;
    while (letters > start + 3
        && Text.isDigit(text.charAt(letters - 1))
        && Chars.kind(text.charAt(start + 1)) == Chars.LOWER) {
      letters--; // The number of an affiliation.
    }
    NameWord word = NameWord.of(text.substring(start, letters), dotted);
    int next = dotted ? end + 1 : end;
    boolean capitals = word.is(NameWord.Kind.INITIALS) || word.is(NameWord.Kind.CAPITALS);
    if (text.startsWith("u.a", start) || text.startsWith("u. a.", start)) {
      separate(Joint.BREAK);
      return text.indexOf('a', start) + 1;
    } else if (isAnd(word, capitals, next)) {
      separate(Joint.AND);
      afterCue = word.text().equalsIgnoreCase("et");
    } else if (isCue(word, capitals, next)) {
      separate(Joint.BREAK);
      afterCue = true;
    } else if (!Text.isNumber(word.text()) || !part.words.isEmpty()) {
      if (part.words.size() == LONGEST_PART) {
        separate(Joint.BREAK);
      }
      part.start = part.words.isEmpty() ? start : part.start;
      part.add(word, next);
      afterCue = false;
    }
    return next;
  }

  private boolean isAnd(NameWord word, boolean capitals, int next) {
    if (!AND.contains(word.hash()) || (word.dotted() && !word.text().equals("et"))) {
      return false;
    } else if (capitals) {
      return word.text().equals("AND")
          || word.text().equals("UND")
          || (word.text().equals("ET") && text.startsWith(" AL", next));
    }
    // "Ortega y Gasset" is one family name.
    boolean inName =
        word.text().length() == 1
            && part.words.size() == 1
            && !part.has(NameWord.Kind.INITIALS)
            && parts.isEmpty();
    return !inName
        && (Chars.kind(word.text().charAt(0)) == Chars.LOWER
            || word.text().equals("And")
            || word.text().equals("Et"));
  }

  private boolean isCue(NameWord word, boolean capitals, int next) {
    boolean opening = parts.isEmpty() && part.words.isEmpty();
    boolean lower = Chars.kind(word.text().charAt(0)) == Chars.LOWER;
    if (afterCue && AFTER_CUE.contains(word.hash())) {
      return lower || word.text().equalsIgnoreCase("al");
    } else if (Repeats.SAME_AUTHORS.contains(word.hash())
        || Repeats.SAME_PLACE.contains(word.hash())) {
      return opening
          && (word.dotted() || next == text.length() || word.text().equalsIgnoreCase("idem"));
    } else if (ROLES.contains(word.hash())) {
      // Ed is a given name too, and TR are initials.
      return lower
          || word.text().length() > 4
          || (!capitals && (word.dotted() || next == text.length()));
    }
    return opening && !capitals && OPENINGS.contains(word.hash()) && Text.charAt(text, next) != ',';
  }

  /** A word runs over hyphens and apostrophes, and over the full stop of "J.-P". */
  private int wordEnd(int start) {
    int end = start + 1;
    for (; end < text.length(); end++) {
      char c = text.charAt(end);
      char next = Text.charAt(text, end + 1);
      boolean inner =
          ("-'’`´ʼ‘&".indexOf(c) >= 0
                  && Chars.isLetterOrDigit(next)
                  && (c != '&' || end - start < 3))
              || (c == '.'
                  && next == '-'
                  && Text.isLetter(Text.charAt(text, end + 2))
                  && !Text.isLetter(Text.charAt(text, end + 3)));
      if (!inner && Chars.kind(c) < Chars.ACCENT) {
        break;
      }
    }
    return end;
  }

  private void separate(Joint joint) {
    if (!part.words.isEmpty()) {
      parts.add(part);
      part = new NamePart(joint, part.end);
      return;
    }
    if (!part.suffix.isEmpty() && !parts.isEmpty()) {
      parts.get(parts.size() - 1).suffix = part.suffix;
    }
    part = new NamePart(joint.compareTo(part.joint) > 0 ? joint : part.joint, part.end);
  }
}
