package sanko.normalize;

/** The lists of names in a {@link Reference}. */
public enum Role {
  AUTHOR,
  EDITOR,
  TRANSLATOR
}
