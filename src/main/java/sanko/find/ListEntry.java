package sanko.find;

/**
 * One piece of a split list.
 *
 * @param gap how many lines of other matter stand before it
 * @param numbered whether it stands in a sequence of markers
 * @param sortKey its first letters, as a number that sorts like them
 */
record ListEntry(String text, int line, int gap, boolean numbered, boolean dated, long sortKey) {}
