package sanko;

/** A fault that the user can mend. The message is one line that names the input and the cause. */
public final class SankoException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public SankoException(String message) {
    super(message);
  }

  public SankoException(String message, Throwable cause) {
    super(message, cause);
  }
}
