package sanko.solr.index;

import java.util.function.LongConsumer;
import java.util.stream.LongStream;
import sanko.normalize.Name;
import sanko.normalize.Names;
import sanko.text.Chars;

/**
 * The terms of cited authors. One term holds a family name and an initial, and a search without an
 * initial asks for all initials.
 */
public final class AuthorTerms {
  private static final int INITIALS = 64;
  private static final int NO_INITIAL = 0;
  private static final int LONGEST_UNSPACED_FAMILY = 3;

  private AuthorTerms() {}

  static void index(Name name, LongConsumer terms) {
    String family = name.family();
    if (isUnspaced(family)) {
      terms.accept(term(family + name.given(), NO_INITIAL));
      if (!name.given().isEmpty()) {
        terms.accept(term(family, NO_INITIAL));
      } else if (!name.organisation()) {
        // Printed without a space, so the family name may end anywhere.
        for (int end = 1; end < family.length() && end <= LONGEST_UNSPACED_FAMILY; end++) {
          terms.accept(term(family.substring(0, end), NO_INITIAL));
        }
      }
      return;
    }
    terms.accept(term(family, initial(name)));
    if (!name.particle().isEmpty()) {
      terms.accept(term(name.fullFamily(), initial(name)));
    }
  }

  /** The terms of which a reference by this author has at least one. */
  public static long[] search(String typed) {
    LongStream asFamily = anyInitial(typed);
    if (isUnspaced(typed)) {
      return asFamily.toArray();
    }
    Name name = Names.parseOne(typed);
    LongStream asName =
        name.given().isEmpty()
            ? anyInitial(name.family())
            : LongStream.of(term(name.family(), initial(name)));
    return LongStream.concat(asFamily, asName).distinct().toArray();
  }

  private static LongStream anyInitial(String family) {
    return LongStream.range(0, INITIALS).map(initial -> term(family, initial));
  }

  private static long term(String family, long initial) {
    return Kind.AUTHOR.term(WordHashes.hash(family) * INITIALS + initial);
  }

  private static int initial(Name name) {
    String given = name.given();
    return given.isEmpty() ? NO_INITIAL : 1 + Chars.fold(given.charAt(0)) % (INITIALS - 1);
  }

  private static boolean isUnspaced(String name) {
    return !name.isEmpty() && (Chars.isUnspaced(name.charAt(0)) || isHangul(name.charAt(0)));
  }

  private static boolean isHangul(char c) {
    return c >= '가' && c <= '힣';
  }
}
