package sanko.train;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import sanko.SankoException;
import sanko.crf.Crf;
import sanko.crf.Features;
import third_party.org.chokkan.crfsuite.ItemSequence;
import third_party.org.chokkan.crfsuite.StringList;
import third_party.org.chokkan.crfsuite.Trainer;

/** Learns a {@link Crf} with jcrfsuite. It holds native memory until it is closed. */
public final class CrfTrainer implements AutoCloseable {
  private static final Pattern PASS = Pattern.compile("\\* (Iteration|Epoch) #");

  private final int labels;
  private final Trainer trainer;
  private int sequences;

  /**
   * Starts an empty training set for labels numbered from 0.
   *
   * @param afterPass runs after each of the algorithm's passes over the data
   */
  public CrfTrainer(int labels, CrfSettings settings, Runnable afterPass) {
    CrfSuite.load();
    this.labels = labels;
    trainer =
        new Trainer() {
          @Override
          public void message(String message) {
            if (PASS.matcher(message).find()) {
              afterPass.run();
            }
          }
        };
    // After a failed select, the next call would kill the JVM.
    if (!trainer.select(settings.algorithm(), "crf1d")) {
      throw new IllegalArgumentException("CRFsuite has no algorithm " + settings.algorithm());
    }
    trainer.set("feature.possible_transitions", "1");
    trainer.set("max_iterations", String.valueOf(settings.passes()));
    settings.parameters().forEach(trainer::set);
  }

  /** Adds one sequence and the label of each of its positions; an empty one is ignored. */
  public void add(Features features, int[] truth) {
    add(features.byPosition(), truth);
  }

  /** As {@link #add(Features, int[])}, for a part of what {@link Features#byPosition} gives. */
  public void add(long[][] hashesByPosition, int[] truth) {
    if (truth.length != hashesByPosition.length) {
      throw new IllegalArgumentException("each position needs one label");
    }
    if (truth.length == 0) {
      return;
    }
    ItemSequence items = CrfSuite.items(hashesByPosition);
    StringList names = new StringList();
    for (int label : truth) {
      names.add(String.valueOf(label));
    }
    trainer.append(items, names, 0);
    items.delete();
    names.delete();
    sequences++;
  }

  public Crf train() {
    try {
      Path file = Files.createTempFile("sanko", ".crfsuite");
      try {
        return train(file);
      } finally {
        Files.delete(file);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Also leaves CRFsuite's own model in a file, for comparing with its tagger. */
  public Crf train(Path crfSuiteModel) throws IOException {
    if (sequences == 0) {
      throw new SankoException("nothing to train on: no labelled example holds a word");
    }
    int status = trainer.train(crfSuiteModel.toString(), -1);
    if (status != 0 || Files.size(crfSuiteModel) == 0) {
      throw new SankoException("CRFsuite failed to train, with status " + status);
    }
    return new CrfSuiteModel(Files.readAllBytes(crfSuiteModel)).compile(labels);
  }

  @Override
  public void close() {
    trainer.delete();
  }
}
