package sanko.train;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import sanko.crf.Crf;
import sanko.crf.Weights;

/** Reads the weights out of CRFsuite 0.12's model file, laid out as in its crf1d_model.c. */
final class CrfSuiteModel {
  private static final int FEATURES_OFFSET = 28;
  private static final int LABELS_OFFSET = 32;
  private static final int ATTRIBUTES_OFFSET = 36;
  private static final int FEATURE_BYTES = 20;
  private static final int STATE_FEATURE = 0;

  /** Far enough below any learned weight that a label absent from training is never chosen. */
  private static final float NEVER = -40;

  /**
   * One weight, and its place in the file.
   *
   * @param source a feature's hash, or for a transition the label before
   */
  record Weight(boolean ofState, long source, int label, int at) {}

  private final ByteBuffer file;
  private final int[] labelById;

  CrfSuiteModel(byte[] bytes) {
    file = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    labelById = Arrays.stream(names(LABELS_OFFSET)).mapToInt(Integer::parseInt).toArray();
  }

  void forEach(Consumer<Weight> action) {
    long[] hashes = Arrays.stream(names(ATTRIBUTES_OFFSET)).mapToLong(CrfSuite::hashOf).toArray();
    int chunk = file.getInt(FEATURES_OFFSET);
    for (int left = file.getInt(chunk + 8), at = chunk + 12; left > 0; left--) {
      boolean ofState = file.getInt(at) == STATE_FEATURE;
      int id = file.getInt(at + 4);
      long source = ofState ? hashes[id] : labelById[id];
      action.accept(new Weight(ofState, source, labelById[file.getInt(at + 8)], at + 12));
      at += FEATURE_BYTES;
    }
  }

  Crf compile(int labels) {
    float[][] transitions = new float[labels][labels];
    // In the order of first occurrence, which brings the common features first.
    Map<Long, float[]> states = new LinkedHashMap<>();
    forEach(
        weight -> {
          float[] row =
              weight.ofState
                  ? states.computeIfAbsent(weight.source, unused -> new float[labels])
                  : transitions[(int) weight.source];
          row[weight.label] = (float) file.getDouble(weight.at);
        });
    float[] priors = new float[labels];
    Arrays.fill(priors, NEVER);
    Arrays.stream(labelById).forEach(seen -> priors[seen] = 0);
    return new Weights(states, transitions, priors).compile();
  }

  /** The strings of a CQDB chunk, by id. */
  private String[] names(int offsetInHeader) {
    int chunk = file.getInt(offsetInHeader);
    String[] names = new String[file.getInt(chunk + 16)];
    int byId = chunk + file.getInt(chunk + 20);
    for (int id = 0; id < names.length; id++) {
      int entry = chunk + file.getInt(byId + 4 * id);
      names[id] = new String(file.array(), entry + 8, file.getInt(entry + 4) - 1, US_ASCII);
    }
    return names;
  }
}
