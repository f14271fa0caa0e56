package sanko.format;

import java.io.Writer;

/** The formats that references are written in. */
public enum Format {
  /** One CSL-JSON item a line. */
  CSL,
  BIBTEX,
  RIS,
  /** Tab-separated values under a heading. */
  TABLE;

  public ReferenceWriter open(Writer out) {
    return new ReferenceWriter(
        out,
        switch (this) {
          case CSL ->
              (reference, number) -> CslJson.toJson(reference, Integer.toString(number)) + '\n';
          case BIBTEX -> new Bibtex();
          case RIS -> (reference, number) -> Ris.record(reference);
          case TABLE ->
              (reference, number) -> (number == 1 ? Table.HEADING : "") + Table.row(reference);
        });
  }
}
