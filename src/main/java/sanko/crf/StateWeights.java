package sanko.crf;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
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

  /** Longs that are summed together in registers; a CRF with few labels needs just one. */
  private static final int BLOCK = 10;

  private final int labels;
  private final int stride;
  private final HashedTable rowOfFeature;

  /** Row 0, for unknown features, is all zeros. The row after the features' holds the priors. */
  private final long[] rows;

  private StateWeights(int labels, HashedTable rowOfFeature) {
    this.labels = labels;
    this.rowOfFeature = rowOfFeature;
    stride = labels <= LANES ? 1 : (labels + LANES * BLOCK - 1) / (LANES * BLOCK) * BLOCK;
    rows = new long[(rowOfFeature.size() + 2) * stride];
  }

  /** Rounds the weights, and drops the features that are left with none. */
  static StateWeights of(Map<Long, float[]> weightsOfFeature, float[] priors) {
    Map<Long, int[]> rounded = new HashMap<>();
    weightsOfFeature.forEach((feature, weights) -> rounded.put(feature, steps(weights)));
    return of(rounded, steps(priors), 1);
  }

  private static int[] steps(float[] weights) {
    int[] steps = new int[weights.length];
    Arrays.setAll(steps, label -> Crf.steps(weights[label]));
    return steps;
  }

  /** Features with many weights are the common ones; their rows come first, to share the cache. */
  private static StateWeights of(Map<Long, int[]> stepsOfFeature, int[] priors, int smallest) {
    List<Map.Entry<Long, int[]>> kept = new ArrayList<>(stepsOfFeature.entrySet());
    kept.removeIf(feature -> weighty(feature.getValue(), smallest) == 0);
    kept.sort(Map.Entry.comparingByKey());
    kept.sort(Comparator.comparingInt(feature -> -weighty(feature.getValue(), 1)));
    HashedTable.Builder table = new HashedTable.Builder();
    for (int i = 0; i < kept.size(); i++) {
      table.put(kept.get(i).getKey(), i + 1);
    }
    StateWeights state = new StateWeights(priors.length, table.build());
    for (int i = 0; i <= kept.size(); i++) {
      int[] steps = i < kept.size() ? kept.get(i).getValue() : priors;
      for (int label = 0; label < steps.length; label++) {
        state.add(i + 1, label, steps[label]);
      }
    }
    return state;
  }

  private static int weighty(int[] steps, int smallest) {
    int count = 0;
    for (int weight : steps) {
      count += Math.abs(weight) >= smallest ? 1 : 0;
    }
    return count;
  }

  StateWeights pruned(int smallest) {
    Map<Long, int[]> stepsOfFeature = new HashMap<>();
    rowOfFeature.forEach((feature, row) -> stepsOfFeature.put(feature, row(row)));
    return of(stepsOfFeature, row(features() + 1), smallest);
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

  private int[] row(int row) {
    int[] steps = new int[labels];
    unpack(rows, row * stride, steps, 0);
    return steps;
  }

  private void add(int row, int label, int steps) {
    rows[row * stride + label / LANES] += (long) steps << (Short.SIZE * (label % LANES));
  }

  /** The score of each label at each position, in steps, position by position. */
  int[] scores(Features features) {
    long[] packed = new long[features.positions() * stride];
    for (int at = 0; at < packed.length; at += stride) {
      System.arraycopy(rows, rows.length - stride, packed, at, stride);
    }
    int[] found = new int[features.size + 1];
    int[] ends = new int[features.groupsSize / 3];
    int[] groups = features.groups;
    // All look-ups come before all sums, so that their cache misses overlap.
    for (int group = 0, i = 0, count = 0; group < ends.length; group++) {
      for (int end = groups[3 * group]; i < end; i++) {
        int row = rowOfFeature.get(features.hashes[i]);
        found[count] = row * stride;
        count += -row >>> 31;
      }
      ends[group] = count;
    }
    for (int group = 0, from = 0; group < ends.length; from = ends[group++]) {
      for (int block = 0; block < stride; block += BLOCK) {
        int first = groups[3 * group + 1] * stride + block;
        addRows(found, from, ends[group], block, packed, first, groups[3 * group + 2] * stride);
      }
    }
    int[] scores = new int[features.positions() * labels];
    for (int position = 0; position < features.positions(); position++) {
      unpack(packed, position * stride, scores, position * labels);
    }
    return scores;
  }

  /** Sums one block of some rows, and adds it to that block of each position in a span. */
  private void addRows(
      int[] found, int from, int to, int block, long[] packed, int first, int end) {
    long[] weights = rows;
    if (stride == 1) {
      long sum = 0;
      for (int i = from; i < to; i++) {
        sum += weights[found[i]];
      }
      for (int at = first; at < end; at++) {
        packed[at] += sum;
      }
      return;
    }
    long a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0, j = 0, k = 0;
    for (int i = from; i < to; i++) {
      int at = found[i] + block;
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
    for (int at = first; at < end; at += stride) {
      packed[at + 9] += k;
      packed[at] += a;
      packed[at + 1] += b;
      packed[at + 2] += c;
      packed[at + 3] += d;
      packed[at + 4] += e;
      packed[at + 5] += f;
      packed[at + 6] += g;
      packed[at + 7] += h;
      packed[at + 8] += j;
    }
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
