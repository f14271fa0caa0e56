package sanko.train.lexicon;

import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import org.apache.lucene.analysis.ja.dict.TokenInfoDictionary;
import org.apache.lucene.store.DataInput;
import org.apache.lucene.store.InputStreamDataInput;
import org.apache.lucene.util.IntsRef;
import org.apache.lucene.util.fst.FST;
import org.apache.lucene.util.fst.IntsRefFSTEnum;
import org.apache.lucene.util.fst.PositiveIntOutputs;
import sanko.model.HashedTable;
import sanko.normalize.Lexicon;

/** The Japanese family and given names of IPADIC, the dictionary inside Lucene's Kuromoji. */
final class IpadicNames {
  private IpadicNames() {}

  static HashedTable.Builder read() throws IOException {
    TokenInfoDictionary dictionary = TokenInfoDictionary.getInstance();
    HashedTable.Builder names = new HashedTable.Builder();
    IntsRef ids = new IntsRef();
    IntsRefFSTEnum<Long> entries = new IntsRefFSTEnum<>(words());
    for (IntsRefFSTEnum.InputOutput<Long> entry; (entry = entries.next()) != null; ) {
      dictionary.lookupWordIds(entry.output.intValue(), ids);
      for (int i = 0; i < ids.length; i++) {
        String kind = dictionary.getPartOfSpeech(ids.ints[ids.offset + i]);
        int flag =
            kind.endsWith("人名-姓") ? Lexicon.FAMILY : kind.endsWith("人名-名") ? Lexicon.GIVEN : 0;
        if (flag != 0) {
          LexiconLearner.flag(
              names, new String(entry.input.ints, entry.input.offset, entry.input.length), flag);
        }
      }
    }
    return names;
  }

  /** Kuromoji has no call that lists its words, so this opens their automaton. */
  private static FST<Long> words() throws IOException {
    try (InputStream in =
        TokenInfoDictionary.class.getResourceAsStream("TokenInfoDictionary$fst.dat")) {
      DataInput data = new InputStreamDataInput(Objects.requireNonNull(in));
      return new FST<>(FST.readMetadata(data, PositiveIntOutputs.getSingleton()), data);
    }
  }
}
