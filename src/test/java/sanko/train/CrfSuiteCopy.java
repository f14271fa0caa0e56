package sanko.train;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import sanko.crf.Crf;
import sanko.crf.Weights;

/** Gives jcrfsuite's tagger the very weights of one of Sanko's models. */
public final class CrfSuiteCopy {
  private final Weights ours;

  private CrfSuiteCopy(Weights ours) {
    this.ours = ours;
  }

  public static Path write(Crf crf, Path file) throws IOException {
    new CrfSuiteCopy(crf.weights()).write(file);
    return file;
  }

  /** CRFsuite lays the file out, from a sequence with each feature of each label. */
  private void write(Path file) throws IOException {
    int labels = ours.priors().length;
    int[] seen = IntStream.range(0, labels).filter(label -> featuresOf(label).length > 0).toArray();
    try (CrfTrainer trainer = new CrfTrainer(labels, CrfSettings.lbfgs(0, 1, 1), () -> {})) {
      trainer.add(IntStream.of(seen).mapToObj(this::featuresOf).toArray(long[][]::new), seen);
      trainer.train(file);
    }
    byte[] bytes = Files.readAllBytes(file);
    ByteBuffer weights = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    new CrfSuiteModel(bytes).forEach(weight -> weights.putDouble(weight.at(), valueOf(weight)));
    Files.write(file, bytes);
  }

  private long[] featuresOf(int label) {
    return ours.states().entrySet().stream()
        .filter(feature -> feature.getValue()[label] != 0)
        .mapToLong(Map.Entry::getKey)
        .toArray();
  }

  private double valueOf(CrfSuiteModel.Weight weight) {
    float[] row =
        weight.ofState()
            ? ours.states().get(weight.source())
            : ours.transitions()[(int) weight.source()];
    return row[weight.label()];
  }
}
