package sanko.cli.doctor;

/**
 * Something wrong with an index.
 *
 * @param isFault whether results are wrong or missing for it, rather than merely worth a look
 */
public record Problem(boolean isFault, String what, String remedy) {
  static Problem fault(String what, String remedy) {
    return new Problem(true, what, remedy);
  }

  static Problem warning(String what, String remedy) {
    return new Problem(false, what, remedy);
  }

  @Override
  public String toString() {
    return (isFault ? "FAULT    " : "WARNING  ") + what + "\n         " + remedy;
  }
}
