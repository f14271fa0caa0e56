package sanko.normalize;

import sanko.text.Chars;
import sanko.text.Hashes;

/** One word of a list of names, without its last full stop. */
record NameWord(String text, Kind kind, boolean dotted, long hash) {
  private static final Keywords PARTICLES =
      new Keywords(
          "van von vom der den de del della delle degli dei di da das do dos du des la le les el al"
              + " ter ten te zu zur zum auf op af av bin ibn ben 't d' st");
  private static final Keywords SUFFIXES = new Keywords("jr sr jnr snr 2nd 3rd 4th iii");
  private static final Keywords DIGRAPHS =
      new Keywords("th ch ph yu ya zh sh kh ju ja chr wm fr sz cs zs gy geo chas thos jas");

  enum Kind {
    NAME,
    INITIALS,
    /** Two to four capitals: "JA" is initials, "LEE" is not. */
    CAPITALS,
    PARTICLE,
    SUFFIX
  }

  static NameWord of(String text, boolean dotted) {
    long hash = Hashes.folded(text);
    return new NameWord(text, classify(text, dotted, hash), dotted, hash);
  }

  NameWord as(Kind other) {
    return new NameWord(text, other, dotted, hash);
  }

  boolean is(Kind other) {
    return kind == other;
  }

  boolean isAllCapitals() {
    return text.length() > 1 && !Text.has(text, Chars.LOWER) && Text.has(text, Chars.UPPER);
  }

  /** True of "Van" and "DE" too, which only their place shows to be particles. */
  boolean mayBeParticle() {
    return PARTICLES.contains(hash);
  }

  boolean isGivenName() {
    int hyphen = text.indexOf('-');
    return WordFlags.is(WordFlags.GIVEN, hyphen > 0 ? text.substring(0, hyphen) : text);
  }

  /** The word as a part of given names: "JA" is "J. A.", and "J-P" is "J.-P.". */
  String asGiven() {
    if (kind == Kind.NAME || kind == Kind.PARTICLE) {
      return dotted && text.length() < 5 && !isGivenName() ? text + '.' : text;
    }
    StringBuilder initials = new StringBuilder(3 * text.length());
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == '-') {
        initials.append(".-");
      } else if (c != '.') {
        boolean next = Chars.kind(c) == Chars.UPPER && Text.isLetter(Text.last(initials));
        initials.append(next ? ". " : "").append(i == 0 ? Character.toUpperCase(c) : c);
      }
    }
    return initials.append('.').toString();
  }

  private static Kind classify(String text, boolean dotted, long hash) {
    int capitals = 0;
    int longestRun = 0;
    int others = 0;
    for (int i = 0, run = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      run = c == '-' || c == '.' ? 0 : run + 1;
      longestRun = Math.max(longestRun, run);
      capitals += Chars.kind(c) == Chars.UPPER ? 1 : 0;
      others += run > 0 && Chars.kind(c) != Chars.UPPER ? 1 : 0;
    }
    if (longestRun == 1 && (capitals > 0 || (dotted && Text.isLetter(text.charAt(0))))) {
      return Kind.INITIALS;
    } else if (SUFFIXES.contains(hash) && (others > 0 || capitals == 3)) {
      return Kind.SUFFIX;
    } else if (others == 0 && capitals <= 4) {
      return Kind.CAPITALS;
    } else if (capitals == 0 && PARTICLES.contains(hash)) {
      return Kind.PARTICLE;
    }
    return dotted && DIGRAPHS.contains(hash) ? Kind.INITIALS : Kind.NAME;
  }
}
