package sanko.substitute;

import java.util.ArrayList;
import java.util.List;
import sanko.text.Chars;
import sanko.text.Hashes;
import sanko.text.Tokens;

/** The tokens from {@code start} up to {@code end}, with no delimiter between them. */
public record Chunk(int start, int end) {

  /** Cuts at punctuation, and between numbers and words, so that "May 1993" is two chunks. */
  public static List<Chunk> of(Tokens tokens) {
    List<Chunk> chunks = new ArrayList<>();
    int start = 0;
    for (int token = 1; token <= tokens.count(); token++) {
      if (token == tokens.count() || isDelimited(tokens, token)) {
        chunks.add(new Chunk(start, token));
        start = token;
      }
    }
    return chunks;
  }

  /** Each token as a chunk of its own. */
  public static List<Chunk> words(Tokens tokens) {
    List<Chunk> words = new ArrayList<>(tokens.count());
    for (int token = 0; token < tokens.count(); token++) {
      words.add(new Chunk(token, token + 1));
    }
    return words;
  }

  private static boolean isDelimited(Tokens tokens, int token) {
    for (int at = tokens.gapStart(token); at < tokens.gapEnd(token); at++) {
      char c = Chars.fold(tokens.text().charAt(at));
      boolean abbreviation = c == '.' && tokens.length(token - 1) == 1;
      if (" -'’&".indexOf(c) < 0 && !abbreviation) {
        return true;
      }
    }
    return (tokens.kind(token) == Chars.DIGIT) != (tokens.kind(token - 1) == Chars.DIGIT);
  }

  /** Equal for chunks of the same words. */
  public long hash(Tokens tokens) {
    long hash = 0;
    for (int token = start; token < end; token++) {
      hash = Hashes.mix(hash, tokens.hash(token));
    }
    return hash;
  }
}
