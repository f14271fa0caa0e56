package sanko.crf;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import sanko.model.HashedTable;
import sanko.model.ModelReader;
import sanko.model.ModelWriter;

/**
 * Each feature's weight for each label, in steps of 1/{@link Crf#STEPS}. Four 16-bit weights share
 * a long, so one addition serves four labels, on any JVM and with no vector flag.
 */
final class StateWeights {
  private static final int LANES = 4;

  /** Longs that are summed together in registers. */
  private static final int BLOCK = 5;

  private final int labels;
  private final int stride;
  private final HashedTable rowOfFeature;

  /** Row 0, for unknown features, is all zeros. The row after the features' holds the priors. */
  private final long[] rows;

  private StateWeights(int labels, HashedTable rowOfFeature) {
    this.labels = labels;
    this.rowOfFeature = rowOfFeature;
    stride = (labels + LANES * BLOCK - 1) / (LANES * BLOCK) * BLOCK;
    rows = new long[(rowOfFeature.size() + 2) * stride];
  }

  /** Rounds the weights, and drops the features that are left with none. */
  static StateWeights of(Map<Long, float[]> weightsOfFeature, float[] priors) {
    int labels = priors.length;
    HashedTable.Builder table = new HashedTable.Builder();
    Map<Long, float[]> kept = new TreeMap<>();
    weightsOfFeature.forEach(
        (feature, weights) -> {
          for (float weight : weights) {
            if (Crf.steps(weight) != 0) {
              kept.put(feature, weights);
            }
          }
        });
    int row = 0;
    for (long feature : kept.keySet()) {
      table.put(feature, ++row);
    }
    StateWeights state = new StateWeights(labels, table.build());
    List<float[]> inOrder = new ArrayList<>(kept.values());
    inOrder.add(priors);
    row = 0;
    for (float[] weights : inOrder) {
      row++;
      for (int label = 0; label < labels; label++) {
        state.add(row, label, Crf.steps(weights[label]));
      }
    }
    return state;
  }

  StateWeights plus(Map<Long, float[]> changes) {
    HashedTable.Builder table = rowOfFeature.toBuilder();
    int last = features();
    for (long feature : new TreeMap<>(changes).keySet()) {
      if (rowOfFeature.get(feature) == 0) {
        table.put(feature, ++last);
      }
    }
    StateWeights sum = new StateWeights(labels, table.build());
    System.arraycopy(rows, 0, sum.rows, 0, rows.length - stride);
    System.arraycopy(rows, rows.length - stride, sum.rows, sum.rows.length - stride, stride);
    changes.forEach(
        (feature, weights) -> {
          for (int label = 0; label < labels; label++) {
            sum.add(sum.rowOfFeature.get(feature), label, Crf.steps(weights[label]));
          }
        });
    return sum;
  }

  private void add(int row, int label, int steps) {
    rows[row * stride + label / LANES] += (long) steps << (Short.SIZE * (label % LANES));
  }

  /** The score of each label at each position, in steps, position by position. */
  int[] scores(Features features) {
    int[] offsets = new int[features.size];
    for (int i = 0; i < offsets.length; i++) {
      offsets[i] = rowOfFeature.get(features.hashes[i]) * stride;
    }
    long[] packed = new long[features.positions() * stride];
    for (int at = 0; at < packed.length; at += stride) {
      System.arraycopy(rows, rows.length - stride, packed, at, stride);
    }
    int[] groups = features.groups;
    for (int group = 0, from = 0; group < features.groupsSize; from = groups[group], group += 3) {
      for (int block = 0; block < stride; block += BLOCK) {
        long a = 0, b = 0, c = 0, d = 0, e = 0;
        for (int i = from, end = groups[group]; i < end; i++) {
          int at = offsets[i] + block;
          a += rows[at];
          b += rows[at + 1];
          c += rows[at + 2];
          d += rows[at + 3];
          e += rows[at + 4];
        }
        for (int position = groups[group + 1]; position < groups[group + 2]; position++) {
          int at = position * stride + block;
          packed[at] += a;
          packed[at + 1] += b;
          packed[at + 2] += c;
          packed[at + 3] += d;
          packed[at + 4] += e;
        }
      }
    }
    int[] scores = new int[features.positions() * labels];
    for (int position = 0; position < features.positions(); position++) {
      unpack(packed, position * stride, scores, position * labels);
    }
    return scores;
  }

  private void unpack(long[] packed, int from, int[] target, int to) {
    for (int label = 0; label < labels; label++) {
      // The bias undoes what negative lanes borrowed from their neighbours.
      long biased = packed[from + (label >>> 2)] + 0x8000_8000_8000_8000L;
      target[to + label] = (char) (biased >>> (label << 4)) - 0x8000;
    }
  }

  int features() {
    return rowOfFeature.size();
  }

  void write(ModelWriter out) {
    rowOfFeature.write(out);
    int[] steps = new int[labels];
    for (int row = 1; row <= features() + 1; row++) {
      unpack(rows, row * stride, steps, 0);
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

  static StateWeights read(int labels, ModelReader in) {
    StateWeights state = new StateWeights(labels, HashedTable.read(in));
    ModelReader.require(state.rowOfFeature.largestValue() <= state.features());
    for (int row = 1; row <= state.features() + 1; row++) {
      for (long present = in.number(); present != 0; present &= present - 1) {
        state.add(row, Long.numberOfTrailingZeros(present), in.signed());
      }
    }
    return state;
  }
}
