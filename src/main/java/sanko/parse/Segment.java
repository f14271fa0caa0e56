package sanko.parse;

/** One field of a reference: the characters from {@code start} up to {@code end}. */
public record Segment(Label label, int start, int end) {}
