package sanko.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ModelFileTest {
  private static final byte[] STORED =
      ModelFile.EMPTY
          .with("values", new ModelWriter().number(1L << 50).signed(-7).real(0.25f).string("文献"))
          .toByteArray();

  private static ModelFile read(byte[] bytes) throws IOException {
    return ModelFile.read(new ByteArrayInputStream(bytes), "my.sanko");
  }

  @Test
  void readsBackWhatItWrote() throws IOException {
    List<Object> values =
        read(STORED).get("values", in -> List.of(in.number(), in.signed(), in.real(), in.string()));
    assertThat(values).containsExactly(1L << 50, -7, 0.25f, "文献");
  }

  @Test
  void namesTheFileAndTheCause() {
    byte[] changed = STORED.clone();
    changed[12] ^= 1;
    byte[] later = STORED.clone();
    later[5] = 9;
    assertThatThrownBy(() -> read(changed)).hasMessageStartingWith("my.sanko: damaged model");
    assertThatThrownBy(() -> read(Arrays.copyOf(STORED, 9))).hasMessageContaining("cut short");
    assertThatThrownBy(() -> read(later)).hasMessageContaining("format 9 needs a later Sanko");
    assertThatThrownBy(() -> read(new byte[0])).hasMessage("my.sanko: not a Sanko model");
    assertThatThrownBy(() -> read(STORED).get("crf", ModelReader::number))
        .hasMessage("my.sanko: another kind of model: it has no crf");
  }

  @Test
  void aStoredTableHoldsItsEntriesAndNoOthers() throws IOException {
    long[] hashes = new Random(1).longs(20_000).toArray();
    HashedTable.Builder builder = new HashedTable.Builder();
    for (int i = 0; i < hashes.length; i += 2) {
      builder.put(hashes[i], i + 1);
    }
    byte[] stored =
        ModelFile.EMPTY.with("t", builder.build().write(new ModelWriter())).toByteArray();
    HashedTable table = read(stored).get("t", HashedTable::read);
    for (int i = 0; i < hashes.length; i++) {
      assertThat(table.get(hashes[i])).isEqualTo(i % 2 == 0 ? i + 1 : 0);
    }
  }
}
