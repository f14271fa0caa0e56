package sanko.substitute;

import java.util.List;

/** The nine substitute dictionaries. The order is part of the model format. */
public enum CoarseClass {
  AUTHOR,
  TITLE,
  JOURNAL,
  VOLUME,
  PUBLISHER,
  DAY,
  MONTH,
  YEAR,
  OTHER;

  public static final List<CoarseClass> ALL = List.of(values());
}
