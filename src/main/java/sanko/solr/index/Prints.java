package sanko.solr.index;

import java.util.Arrays;
import java.util.Objects;
import sanko.document.Publication;
import sanko.normalize.Field;
import sanko.normalize.Names;
import sanko.normalize.Pages;
import sanko.normalize.Reference;
import sanko.text.Hashes;

/** Fingerprints: a few terms that nearly all spellings of one work share, and few other works. */
public final class Prints {
  private Prints() {}

  /** By title, DOI and place of publication. Two records that share one may still be two works. */
  public static long[] of(Publication record) {
    long place =
        record.authors().isEmpty() || record.pages() == null || record.year() == null
            ? 0
            : place(
                WordHashes.hash(Names.parseOne(record.authors().get(0)).family()),
                record.year(),
                Objects.toString(record.volume(), ""),
                Pages.first(Pages.normalize(record.pages())));
    return terms(
        Kind.RECORD_PRINT,
        WordHashes.hash(Objects.toString(record.title(), "")),
        WordHashes.hash(Objects.toString(record.doi(), "")),
        place);
  }

  /** By first author and title, and by place of publication or else by identifier. */
  public static long[] of(Reference reference) {
    long author =
        reference.creators().isEmpty() ? 0 : WordHashes.hash(reference.creators().get(0).family());
    long title = WordHashes.hash(reference.title());
    // Stray lines, such as a running header, are often read as a bare title.
    boolean titled = title != 0 && (author != 0 || reference.year() != 0);
    long place = place(author, reference.year(), reference.volume(), reference.firstPage());
    String identifier = reference.has(Field.DOI) ? reference.doi() : reference.get(Field.ARXIV);
    return terms(
        Kind.REFERENCE_PRINT,
        titled ? Hashes.mix(author, title) >>> Byte.SIZE : 0,
        place == 0 ? WordHashes.hash(identifier) : place);
  }

  /** 0 where too little is known. */
  private static long place(long author, int year, String volume, String page) {
    return author == 0 || year == 0 || page.isEmpty()
        ? 0
        : Hashes.mix(Hashes.mix(author, year), WordHashes.hash(volume), WordHashes.hash(page))
            >>> Byte.SIZE;
  }

  private static long[] terms(Kind kind, long... hashes) {
    int size = 0;
    for (long hash : hashes) {
      if (hash != 0) {
        hashes[size++] = kind.term(hash);
      }
    }
    return Arrays.copyOf(hashes, size);
  }
}
