package sanko.train.shipped;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import sanko.lexicon.Lexicon;
import sanko.lexicon.LexiconBuilder;
import sanko.train.embed.WordVectors;

/** Reduces word vectors to a cluster a word, which is all that serving needs of them. */
final class WordClusters {
  private static final int ROUNDS = 12;
  private static final int WORDS_OF_A_SUBWORD = 3;

  private WordClusters() {}

  /** Adds each word's cluster and, for unknown words, the commonest cluster of each word ending. */
  static void add(WordVectors vectors, LexiconBuilder lexicon) {
    Map<String, float[]> byWord = new TreeMap<>(vectors.byWord());
    byWord.keySet().removeIf(word -> !Character.isLetter(word.charAt(0)));
    List<String> words = List.copyOf(byWord.keySet());
    int[] clusters = kMeans(byWord.values().stream().map(WordClusters::unit).toList());
    Map<Long, int[]> votes = new HashMap<>();
    for (int i = 0; i < clusters.length; i++) {
      lexicon.cluster(words.get(i), clusters[i] + 1);
      votes
          .computeIfAbsent(
              LexiconBuilder.subword(words.get(i)), unused -> new int[Lexicon.CLUSTERS])[
          clusters[i]]++;
    }
    votes.forEach(
        (subword, counts) -> {
          int best = 0;
          for (int cluster = 0; cluster < counts.length; cluster++) {
            best = counts[cluster] > counts[best] ? cluster : best;
          }
          if (counts[best] >= WORDS_OF_A_SUBWORD) {
            lexicon.subwordCluster(subword, best + 1);
          }
        });
  }

  /** Spherical k-means from seeded starting points. */
  private static int[] kMeans(List<float[]> points) {
    List<float[]> centres = new ArrayList<>(points);
    Collections.shuffle(centres, new Random(1));
    centres = centres.subList(0, Math.min(Lexicon.CLUSTERS, centres.size()));
    int[] nearest = new int[points.size()];
    for (int round = 0; round < ROUNDS; round++) {
      List<float[]> sums = centres.stream().map(centre -> new float[centre.length]).toList();
      for (int i = 0; i < nearest.length; i++) {
        float[] point = points.get(i);
        double best = Double.NEGATIVE_INFINITY;
        for (int cluster = 0; cluster < centres.size(); cluster++) {
          double cosine = dot(point, centres.get(cluster));
          if (cosine > best) {
            best = cosine;
            nearest[i] = cluster;
          }
        }
        for (int d = 0; d < point.length; d++) {
          sums.get(nearest[i])[d] += point[d];
        }
      }
      centres = sums.stream().map(WordClusters::unit).toList();
    }
    return nearest;
  }

  private static float[] unit(float[] vector) {
    double length = Math.max(1e-9, Math.sqrt(dot(vector, vector)));
    float[] unit = new float[vector.length];
    for (int d = 0; d < unit.length; d++) {
      unit[d] = (float) (vector[d] / length);
    }
    return unit;
  }

  private static double dot(float[] a, float[] b) {
    float sum = 0;
    for (int d = 0; d < a.length; d++) {
      sum += a[d] * b[d];
    }
    return sum;
  }
}
