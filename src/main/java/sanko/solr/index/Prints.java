package sanko.solr.index;

import java.util.Objects;
import java.util.stream.LongStream;
import sanko.document.Publication;
import sanko.normalize.Field;
import sanko.normalize.Reference;
import sanko.text.Hashes;

/** Fingerprints: a few terms that nearly all spellings of one work share, and few other works. */
public final class Prints {
  private Prints() {}

  /** By title and DOI. Two records that share one may still be different works. */
  public static long[] of(Publication record) {
    return LongStream.of(
            Words.hash(Objects.toString(record.title(), "")),
            Words.hash(Objects.toString(record.doi(), "")))
        .filter(hash -> hash != 0)
        .map(Kind.RECORD_PRINT::term)
        .toArray();
  }

  /** By first author and title, and by place of publication; failing either, by identifier. */
  public static long[] of(Reference reference) {
    long author =
        reference.creators().isEmpty() ? 0 : Words.hash(reference.creators().get(0).family());
    long title = Words.hash(reference.title());
    long page = Words.hash(reference.firstPage());
    long byTitle = title == 0 ? 0 : Hashes.mix(author, title);
    long byPlace =
        author == 0 || page == 0 || reference.year() == 0
            ? identifier(reference)
            : Hashes.mix(
                Hashes.mix(author, reference.year()), Words.hash(reference.volume()), page);
    if (byTitle == 0 && byPlace == 0) {
      return new long[0];
    }
    return byTitle == 0 || byPlace == 0
        ? new long[] {print(byTitle | byPlace)}
        : new long[] {print(byTitle), print(byPlace)};
  }

  private static long identifier(Reference reference) {
    long hash = Words.hash(reference.has(Field.DOI) ? reference.doi() : reference.get(Field.ARXIV));
    return hash == 0 ? 0 : Hashes.mix(0, hash);
  }

  private static long print(long hash) {
    return Kind.REFERENCE_PRINT.term(hash >>> Short.SIZE);
  }
}
