package sanko.train;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import sanko.crf.Crf;
import sanko.model.HashedTable;
import sanko.model.ModelFile;
import sanko.model.ModelReader;
import sanko.model.ModelWriter;

/** Gives jcrfsuite's tagger the very weights of one of Sanko's models. */
public final class CrfSuiteCopy {
  private final int labels;
  private final int[] transitions;
  private final Map<Long, int[]> states = new HashMap<>();

  private CrfSuiteCopy(ModelReader in) {
    labels = in.count();
    transitions = IntStream.range(0, labels * labels).map(unused -> in.signed()).toArray();
    HashedTable features = HashedTable.read(in);
    int[][] rows = new int[features.size() + 1][labels];
    for (int row = 1; row < rows.length; row++) {
      for (long present = in.number(); present != 0; present &= present - 1) {
        rows[row][Long.numberOfTrailingZeros(present)] = in.signed();
      }
    }
    features.forEach((hash, row) -> states.put(hash, rows[row]));
  }

  public static Path write(Crf crf, Path file) throws IOException {
    ModelFile.EMPTY
        .with("crf", crf.write(new ModelWriter()))
        .get("crf", CrfSuiteCopy::new)
        .write(file);
    return file;
  }

  /** CRFsuite lays the file out, from a sequence with each feature of each label. */
  private void write(Path file) throws IOException {
    int[] seen = IntStream.range(0, labels).filter(label -> featuresOf(label).length > 0).toArray();
    try (CrfTrainer trainer = new CrfTrainer(labels, CrfSettings.lbfgs(0, 1, 1), () -> {})) {
      trainer.add(IntStream.of(seen).mapToObj(this::featuresOf).toArray(long[][]::new), seen);
      trainer.train(file);
    }
    byte[] bytes = Files.readAllBytes(file);
    ByteBuffer weights = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    new CrfSuiteModel(bytes)
        .forEach(weight -> weights.putDouble(weight.at(), (double) steps(weight) / Crf.STEPS));
    Files.write(file, bytes);
  }

  private long[] featuresOf(int label) {
    return states.entrySet().stream()
        .filter(feature -> feature.getValue()[label] != 0)
        .mapToLong(Map.Entry::getKey)
        .toArray();
  }

  private int steps(CrfSuiteModel.Weight weight) {
    return weight.ofState()
        ? states.get(weight.source())[weight.label()]
        : transitions[(int) weight.source() * labels + weight.label()];
  }
}
