package sanko.train.lexicon;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.lucene.analysis.ja.dict.TokenInfoDictionary;
import org.apache.lucene.store.DataInput;
import org.apache.lucene.store.InputStreamDataInput;
import org.apache.lucene.util.IntsRef;
import org.apache.lucene.util.fst.FST;
import org.apache.lucene.util.fst.IntsRefFSTEnum;
import org.apache.lucene.util.fst.PositiveIntOutputs;

/** The words of IPADIC, the Japanese dictionary inside Lucene's Kuromoji. */
public final class Ipadic {
  /** A word with one of its parts of speech; the commoner it is, the lower its cost. */
  public record Word(String text, String partOfSpeech, int cost) {
    public boolean isFamilyName() {
      return partOfSpeech.endsWith("人名-姓");
    }

    public boolean isGivenName() {
      return partOfSpeech.endsWith("人名-名");
    }
  }

  private Ipadic() {}

  public static List<Word> words() throws IOException {
    TokenInfoDictionary dictionary = TokenInfoDictionary.getInstance();
    List<Word> words = new ArrayList<>();
    IntsRef ids = new IntsRef();
    IntsRefFSTEnum<Long> entries = new IntsRefFSTEnum<>(automaton());
    for (IntsRefFSTEnum.InputOutput<Long> entry; (entry = entries.next()) != null; ) {
      dictionary.lookupWordIds(entry.output.intValue(), ids);
      String text = new String(entry.input.ints, entry.input.offset, entry.input.length);
      for (int i = 0; i < ids.length; i++) {
        int id = ids.ints[ids.offset + i];
        words.add(new Word(text, dictionary.getPartOfSpeech(id), dictionary.getWordCost(id)));
      }
    }
    return words;
  }

  /** Kuromoji has no call that lists its words, so this opens their automaton. */
  private static FST<Long> automaton() throws IOException {
    try (InputStream in =
        TokenInfoDictionary.class.getResourceAsStream("TokenInfoDictionary$fst.dat")) {
      DataInput data = new InputStreamDataInput(Objects.requireNonNull(in));
      return new FST<>(FST.readMetadata(data, PositiveIntOutputs.getSingleton()), data);
    }
  }
}
