package sanko.train;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import sanko.crf.Crf;

/** Reads the weights out of CRFsuite 0.12's model file, laid out as in its crf1d_model.c. */
final class CrfSuiteModel {
  private static final int FEATURES_OFFSET = 28;
  private static final int LABELS_OFFSET = 32;
  private static final int ATTRIBUTES_OFFSET = 36;
  private static final int FEATURE_BYTES = 20;
  private static final int STATE_FEATURE = 0;

  /** Far enough below any learned weight that a label absent from training is never chosen. */
  private static final float NEVER = -40;

  private final ByteBuffer file;

  CrfSuiteModel(byte[] bytes) {
    file = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  /** Where each feature's type, source, destination and weight start in the file. */
  int[] featureOffsets() {
    int chunk = file.getInt(FEATURES_OFFSET);
    int[] offsets = new int[file.getInt(chunk + 8)];
    Arrays.setAll(offsets, feature -> chunk + 12 + feature * FEATURE_BYTES);
    return offsets;
  }

  Crf compile(int labels) {
    int[] label = Arrays.stream(names(LABELS_OFFSET)).mapToInt(Integer::parseInt).toArray();
    long[] hash = Arrays.stream(names(ATTRIBUTES_OFFSET)).mapToLong(CrfSuite::hashOf).toArray();
    float[][] transitions = new float[labels][labels];
    Map<Long, float[]> states = new HashMap<>();
    for (int at : featureOffsets()) {
      int source = file.getInt(at + 4);
      float[] weights =
          file.getInt(at) == STATE_FEATURE
              ? states.computeIfAbsent(hash[source], unused -> new float[labels])
              : transitions[label[source]];
      weights[label[file.getInt(at + 8)]] = (float) file.getDouble(at + 12);
    }
    float[] priors = new float[labels];
    Arrays.fill(priors, NEVER);
    Arrays.stream(label).forEach(seen -> priors[seen] = 0);
    return Crf.of(states, transitions, priors);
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
