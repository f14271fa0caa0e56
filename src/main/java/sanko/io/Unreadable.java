package sanko.io;

/**
 * An input that could not be read.
 *
 * @param id the id that the document would have had; for a line, its file and number
 * @param message one line that names the input and the cause
 */
public record Unreadable(String id, String message) {}
