package sanko.link;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import sanko.text.Hashes;

/**
 * The hashes by which references and records find each other. They overlap, so that one wrong field
 * leaves some intact. A record has more than a reference, since an index holds far fewer records.
 */
public final class Keys {
  /** Changes whenever keys do; an index that holds older ones must be rebuilt. */
  public static final int VERSION = 1;

  /** The letters in a piece of a title; a Chinese, Japanese or Korean character counts three. */
  private static final int PIECE_LETTERS = 24;

  private static final int OPENING_LETTERS = 6;
  private static final int MAX_PIECES = 32;
  private static final int MAX_PHRASES = 5;

  private enum Basis {
    IDENTIFIER,
    TITLE,
    TITLE_PIECE,
    AUTHOR_OPENING,
    AUTHOR_PAGE,
    AUTHOR_YEAR_VOLUME,
    VOLUME_PAGE,
    YEAR_PAGES,
    YEAR_VOLUME_PAGE
  }

  private final Description work;
  private final String author;
  private final String year;
  private long[] keys = new long[16];
  private int size;

  private Keys(Description work) {
    this.work = work;
    author = work.authors.isEmpty() ? "" : work.authors.get(0).key();
    year = work.yearText;
    work.identity.all().forEach(identifier -> add(Basis.IDENTIFIER, identifier));
    add(Basis.TITLE, work.title.letters());
    add(Basis.AUTHOR_OPENING, author, opening(work.title));
    add(Basis.AUTHOR_PAGE, author, work.place.page);
    add(Basis.YEAR_VOLUME_PAGE, year, work.place.volume, work.place.page);
  }

  static long[] ofRecord(Description record) {
    Keys keys = new Keys(record);
    for (int word = 0; word < Math.min(record.title.size(), MAX_PIECES); word++) {
      keys.addPiece(record.title, word);
    }
    keys.add(Basis.TITLE, record.title.phrase(0));
    Place place = record.place;
    keys.addNumbers();
    if (!place.hasPage() || place.startsAtOne()) {
      keys.add(Basis.VOLUME_PAGE, place.volume, place.doiNumber);
      keys.add(Basis.AUTHOR_PAGE, keys.author, place.doiNumber);
    }
    return keys.toArray();
  }

  static long[] ofReference(Description cited) {
    Keys keys = new Keys(cited);
    boolean titled = keys.addPiece(cited.title, 0);
    int last = Math.min(cited.title.size(), MAX_PIECES) - 1;
    while (last > 0 && !keys.addPiece(cited.title, last)) {
      last--;
    }
    keys.addPiece(cited.title, Math.max(last, 0) / 2);
    keys.addPiece(
        cited.printed,
        longestPhrase(cited.printed, cited.printed.find(cited.venueName.letters(), 0)));
    if (!titled) {
      keys.addNumbers();
    }
    boolean located = !cited.place.volume.isEmpty() && cited.place.hasPage();
    if (cited.title.isSyllable(0) || cited.authors.isEmpty() || (!titled && !located)) {
      keys.addPhrases();
    }
    if (!titled || !located) {
      keys.addPrintedNumbers();
    }
    return keys.toArray();
  }

  /** A short title that the parser missed is still one of the printed phrases. */
  private void addPhrases() {
    FoldedText printed = work.printed;
    List<String> phrases = new ArrayList<>();
    for (int start = printed.phraseEnd(0);
        start < printed.size();
        start = printed.phraseEnd(start)) {
      String phrase = printed.phrase(start);
      boolean venue = work.place.hasPage() && phrase.equals(work.venueName.letters());
      if (!venue
          && !printed.isNumber(start)
          && phrase.length() >= (printed.isSyllable(start) ? 2 : 5)) {
        phrases.add(phrase);
      }
    }
    phrases.sort(Comparator.comparingInt(phrase -> -phrase.length()));
    phrases.stream().limit(MAX_PHRASES).forEach(phrase -> add(Basis.TITLE, phrase));
  }

  private void addNumbers() {
    add(Basis.VOLUME_PAGE, work.place.volume, work.place.page);
    add(Basis.YEAR_PAGES, year, work.place.page, work.place.lastPage);
    add(Basis.AUTHOR_YEAR_VOLUME, author, year, work.place.volume);
  }

  /** Whatever the parser made of them, the volume is one of the first numbers and the page next. */
  private void addPrintedNumbers() {
    List<String> numbers = new ArrayList<>(work.numbers);
    numbers.remove(year);
    for (int page = 1; page < Math.min(numbers.size(), 3); page++) {
      add(Basis.VOLUME_PAGE, numbers.get(0), numbers.get(page));
    }
  }

  private static String opening(FoldedText title) {
    int word = 0;
    while (word < title.size() && title.isSmall(word)) {
      word++;
    }
    String first = title.letters().substring(title.start(word));
    String skeleton =
        Spelling.skeleton(first.substring(0, Math.min(first.length(), 2 * OPENING_LETTERS)));
    return skeleton.substring(
        0,
        Math.min(
            skeleton.length(), title.isSyllable(word) ? OPENING_LETTERS / 2 : OPENING_LETTERS));
  }

  /**
   * The longest stretch without punctuation is usually in the title, wherever the parser put it.
   */
  private static int longestPhrase(FoldedText printed, FoldedText.Span venue) {
    int best = 0;
    int bestLetters = 0;
    for (int start = 0; start < printed.size(); start = printed.phraseEnd(start)) {
      int end = printed.phraseEnd(start);
      int letters = printed.start(end) - printed.start(start);
      if (letters > bestLetters && !venue.overlaps(new FoldedText.Span(start, end))) {
        best = start;
        bestLetters = letters;
      }
    }
    return best;
  }

  /** Returns false if too few letters follow. */
  private boolean addPiece(FoldedText words, int word) {
    String letters = words.letters();
    long hash = Basis.TITLE_PIECE.name().hashCode();
    int counted = 0;
    for (int at = words.start(word); at < letters.length() && counted < PIECE_LETTERS; at++) {
      hash = Hashes.mix(hash, letters.charAt(at));
      counted += letters.charAt(at) >= '々' ? 3 : 1;
    }
    if (counted >= PIECE_LETTERS) {
      add(hash);
    }
    return counted >= PIECE_LETTERS;
  }

  /** Adds nothing if a part is unknown. */
  private void add(Basis basis, String... parts) {
    long hash = basis.name().hashCode();
    for (String part : parts) {
      if (part.isEmpty()) {
        return;
      }
      for (int at = 0; at < part.length(); at++) {
        hash = Hashes.mix(hash, part.charAt(at));
      }
      hash = Hashes.mix(hash, ' ');
    }
    add(hash);
  }

  private void add(long hash) {
    long key = hash ^ (hash >>> 32);
    for (int i = 0; i < size; i++) {
      if (keys[i] == key) {
        return;
      }
    }
    if (size == keys.length) {
      keys = Arrays.copyOf(keys, 2 * size);
    }
    keys[size++] = key;
  }

  private long[] toArray() {
    return Arrays.copyOf(keys, size);
  }
}
