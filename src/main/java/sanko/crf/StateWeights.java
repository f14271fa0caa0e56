package sanko.crf;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import sanko.model.HashedTable;
import sanko.model.ModelReader;
import sanko.model.ModelWriter;

/** Each feature's weight for each label, in steps of 1/{@link Crf#STEPS}, as a packed row. */
final class StateWeights {
  /** The parser's rows have this many longs, whose sums all fit in registers. */
  private static final int PARSER_WORDS = 10;

  private final Lanes lanes;
  private final int labels;
  private final int stride;
  private final HashedTable rowOfFeature;
  private final RowIndex index;

  /** Row 0, for unknown features, is all zeros. The row after the features' holds the priors. */
  private final long[] rows;

  private StateWeights(Lanes lanes, HashedTable rowOfFeature) {
    this.lanes = lanes;
    this.rowOfFeature = rowOfFeature;
    labels = lanes.labels;
    stride = lanes.words;
    index = new RowIndex(rowOfFeature);
    rows = new long[(rowOfFeature.size() + 2) * stride];
  }

  static StateWeights of(Lanes lanes, Weights weights) {
    Map<Long, float[]> distinct = new LinkedHashMap<>();
    weights.states().forEach((feature, row) -> distinct.put(Weights.stored(feature), row));
    HashedTable.Builder table = new HashedTable.Builder();
    List<float[]> rows = new ArrayList<>();
    for (Map.Entry<Long, float[]> feature : distinct.entrySet()) {
      rows.add(feature.getValue());
      table.put(feature.getKey(), rows.size());
    }
    rows.add(weights.priors());
    StateWeights state = new StateWeights(lanes, table.build());
    for (int row = 1; row <= rows.size(); row++) {
      for (int label = 0; label < lanes.labels; label++) {
        state.add(row, label, Crf.steps(rows.get(row - 1)[label]));
      }
    }
    return state;
  }

  Weights weights(float[][] transitions) {
    long[] featureOfRow = new long[features() + 1];
    rowOfFeature.forEach((feature, row) -> featureOfRow[row] = feature);
    Map<Long, float[]> states = new LinkedHashMap<>();
    for (int row = 1; row <= features(); row++) {
      states.put(featureOfRow[row], weights(row));
    }
    return new Weights(states, transitions, weights(features() + 1));
  }

  private float[] weights(int row) {
    int[] steps = row(row);
    float[] weights = new float[labels];
    for (int label = 0; label < labels; label++) {
      weights[label] = (float) steps[label] / Crf.STEPS;
    }
    return weights;
  }

  private int[] row(int row) {
    int[] steps = new int[labels];
    Arrays.setAll(steps, label -> lanes.get(rows, row * stride, label));
    return steps;
  }

  private void add(int row, int label, int steps) {
    lanes.add(rows, row * stride, label, steps);
  }

  /** The packed scores of a sequence before any feature. */
  long[] priors(int positions) {
    long[] scores = new long[positions * stride];
    for (int at = 0; at < scores.length; at += stride) {
      System.arraycopy(rows, rows.length - stride, scores, at, stride);
    }
    return scores;
  }

  /** Adds the features' weights to the packed scores of their positions. */
  void score(Features features, long[] scores) {
    int[] found = features.scratch();
    // All look-ups come before all sums, so that their cache misses overlap.
    index.find(features.hashes, features.size, found);
    found[features.size] = fetch(found, features.size);
    int[] groups = features.groups;
    for (int group = 0, from = 0; group < features.groupsSize; from = groups[group], group += 3) {
      int first = groups[group + 1] * stride;
      int end = groups[group + 2] * stride;
      if (stride == PARSER_WORDS) {
        addParserRows(found, from, groups[group], scores, first, end);
      } else {
        addRows(found, from, groups[group], scores, first, end);
      }
    }
  }

  /** Java has no prefetch, so this reads both ends of each row, and the caller keeps the result. */
  private int fetch(int[] found, int count) {
    long read = 0;
    for (int i = 0; i < count; i++) {
      read |= rows[found[i] * stride] ^ rows[found[i] * stride + stride - 1];
    }
    return (int) read;
  }

  private void addRows(int[] found, int from, int to, long[] scores, int first, int end) {
    for (int word = 0; word < stride; word++) {
      long sum = 0;
      for (int i = from; i < to; i++) {
        sum += rows[found[i] * stride + word];
      }
      for (int at = first + word; at < end; at += stride) {
        scores[at] += sum;
      }
    }
  }

  private void addParserRows(int[] found, int from, int to, long[] scores, int first, int end) {
    long[] weights = rows;
    long a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0, j = 0, k = 0;
    for (int i = from; i < to; i++) {
      int at = found[i] * PARSER_WORDS;
      k += weights[at + 9];
      a += weights[at];
      b += weights[at + 1];
      c += weights[at + 2];
      d += weights[at + 3];
      e += weights[at + 4];
      f += weights[at + 5];
      g += weights[at + 6];
      h += weights[at + 7];
      j += weights[at + 8];
    }
    for (int at = first; at < end; at += PARSER_WORDS) {
      scores[at + 9] += k;
      scores[at] += a;
      scores[at + 1] += b;
      scores[at + 2] += c;
      scores[at + 3] += d;
      scores[at + 4] += e;
      scores[at + 5] += f;
      scores[at + 6] += g;
      scores[at + 7] += h;
      scores[at + 8] += j;
    }
  }

  int features() {
    return rowOfFeature.size();
  }

  void write(ModelWriter out) {
    rowOfFeature.write(out);
    for (int row = 1; row <= features() + 1; row++) {
      int[] steps = row(row);
      long present = 0;
      for (int label = 0; label < labels; label++) {
        present |= steps[label] == 0 ? 0 : 1L << label;
      }
      out.number(present);
      for (; present != 0; present &= present - 1) {
        out.signed(steps[Long.numberOfTrailingZeros(present)]);
      }
    }
  }

  static StateWeights read(Lanes lanes, ModelReader in) {
    StateWeights state = new StateWeights(lanes, HashedTable.read(in));
    ModelReader.require(state.rowOfFeature.largestValue() <= state.features());
    for (int row = 1; row <= state.features() + 1; row++) {
      for (long present = in.number(); present != 0; present &= present - 1) {
        state.add(row, Long.numberOfTrailingZeros(present), in.signed());
      }
    }
    return state;
  }
}
