package sanko.find;

import java.util.List;
import sanko.SankoException;
import sanko.crf.Crf;
import sanko.model.ModelFile;
import sanko.model.ModelReader;
import sanko.model.ModelWriter;

/** The finder's four CRFs: two that mark out the lists, and two that split them. */
public record FinderModel(ListLines lines, Splitter splitter) {
  /** Raise it when a feature changes its meaning. */
  private static final int FEATURES = 1;

  private static final String SECTION = "finder";

  public static FinderModel read(ModelFile file) {
    return file.get(
        SECTION,
        in -> {
          if (in.number() != FEATURES) {
            throw new SankoException(
                file.name() + ": trained by another version of Sanko; train the finder again");
          }
          return new FinderModel(
              new ListLines(crf(in, 2), crf(in, Lessons.LINE_LABELS)),
              new Splitter(crf(in, 2), crf(in, 2)));
        });
  }

  private static Crf crf(ModelReader in, int labels) {
    Crf crf = Crf.read(in);
    ModelReader.require(crf.labels() == labels);
    return crf;
  }

  public ModelFile toFile() {
    ModelWriter out = new ModelWriter().number(FEATURES);
    List.of(lines.look(), lines.context(), splitter.guess(), splitter.review())
        .forEach(crf -> crf.write(out));
    return ModelFile.EMPTY.with(SECTION, out);
  }
}
