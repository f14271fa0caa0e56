package sanko.normalize;

/** A date of publication in the Gregorian calendar. A part that is not known is 0. */
public record Issued(int year, int month, int day) {
  public static final Issued UNKNOWN = new Issued(0, 0, 0);

  /** Drops a month without a year, and a day without a month. */
  public Issued {
    month = year == 0 ? 0 : month;
    day = month == 0 ? 0 : day;
  }
}
