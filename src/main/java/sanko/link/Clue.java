package sanko.link;

/**
 * What comparing one part of a reference with a record can show. A weight says, roughly in bits,
 * how much likelier that is for the cited record than for a similar one. The weights are set by
 * reasoning, not fitted to a corpus.
 */
enum Clue {
  UNKNOWN(0, ""),

  SAME_IDENTIFIER(40, "identifier: the same"),
  OTHER_DOI(-6, "DOI: differs"),

  // A title that agrees weighs more by its length; see TitleComparison.
  SAME_TITLE(5, "title: the same"),
  RESPELT_TITLE(4, "title: the same but for spelling"),
  MAIN_TITLE(3, "title: the same but for a subtitle"),
  SHORTENED_TITLE(2, "title: the same but for a dropped word"),
  SIMILAR_TITLE(2, "title: similar, with other words"),
  OTHER_PART(-1, "title: numbered differently"),
  NOTICE(-4, "title: only one is a reply, comment or correction"),
  OTHER_SHORT_TITLE(-3, "title: differs, but may be a misread journal"),
  OTHER_TITLE(-10, "title: differs"),

  SAME_FIRST_AUTHOR(7, "first author: the same"),
  SAME_FIRST_FAMILY(6, "first author: the same family name"),
  NAMESAKE(1, "first author: the same family name, another given name"),
  REORDERED_AUTHORS(2, "first author: among the other authors"),
  TURNED_NAME(0, "first author: the initials fit if given and family name were swapped"),
  OTHER_FIRST_AUTHOR(-8, "first author: differs"),
  SAME_COAUTHORS(4, "co-authors: two or more, the same"),
  SAME_COAUTHOR(2, "co-authors: one or most, the same"),
  OTHER_COAUTHORS(-3, "co-authors: differ"),

  SAME_YEAR(3, "year: the same"),
  NEXT_YEAR(-1, "year: off by one"),
  OTHER_YEAR(-5, "year: differs"),

  SAME_VENUE(4, "venue: the same"),
  RELATED_VENUE(1, "venue: a related name"),
  UNMATCHED_VENUE(-1, "venue: a short name that was not recognised"),
  OTHER_VENUE(-5, "venue: differs"),

  SAME_VOLUME(4, "volume: the same"),
  OTHER_VOLUME(-4, "volume: differs"),
  OTHER_ISSUE(-2, "issue: differs"),

  SAME_PAGES(9, "pages: the same range"),
  SAME_PAGE(6, "pages: the same first page or article number"),
  ARTICLE_IN_DOI(5, "pages: the article number ends the DOI"),
  DROPPED_PAGE_LETTER(-1, "pages: only one has a letter"),
  CLOSE_PAGES(2, "pages: overlapping"),
  UNMATCHED_PAGES(-2, "pages: counted in different ways"),
  MISTYPED_PAGE(-2, "pages: perhaps mistyped"),
  OTHER_PAGES(-7, "pages: differ"),

  SAME_ADDRESS(3, "venue, volume and page together name one place");

  final int weight;
  final String description;

  Clue(int weight, String description) {
    this.weight = weight;
    this.description = description;
  }
}
