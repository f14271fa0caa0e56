package sanko.find;

import java.util.BitSet;

/**
 * A document for the finder to learn from. The sets are not copied and must not change.
 *
 * @param references the characters that are part of a reference
 * @param starts the first character of each reference; empty where only the lines are known
 */
public record LabelledText(String text, BitSet references, BitSet starts) {}
