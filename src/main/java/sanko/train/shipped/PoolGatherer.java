package sanko.train.shipped;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sanko.document.Publication;
import sanko.io.TextFiles;
import sanko.parse.Label;
import sanko.parse.LabelledReference;
import sanko.parse.Segment;
import sanko.train.Conventions;
import sanko.train.Corpora;
import sanko.train.lexicon.Ipadic;
import sanko.train.synthetic.Pools;

/** Gathers the names, titles and words that made-up references and the lexicon draw on. */
final class PoolGatherer {
  private static final Map<String, String> WORD_LISTS =
      Map.of(
          "",
          "american-english",
          ".de",
          "ngerman",
          ".fr",
          "french",
          ".es",
          "spanish",
          ".pt",
          "brazilian",
          ".it",
          "italian");

  /** The journal list does not say which language a name is in, but its first word does. */
  private static final Map<String, Pattern> JOURNAL_LANGUAGES =
      Map.of(
          ".de", Pattern.compile("(?i).*(zeitschrift|archiv |deutsche| f[uü]r | und ).*"),
          ".fr", Pattern.compile("(Revue|Annales|Cahiers|Bulletin de) .*"),
          ".es",
              Pattern.compile("(?i)(anales|cuadernos|bolet[ií]n|revista (de|esp|mex|chil|cub)).*"),
          ".pt", Pattern.compile("(?i)(.* bras(ileir[ao]s?)? .*|cadernos .*|arquivos .*)"),
          ".it", Pattern.compile("(Rivista|Giornale|Annali|Bollettino|Rassegna) .*"));

  private static final Pattern BIB_FIELD = Pattern.compile("  (\\w+) = \\{(.*)},");
  private static final Pattern LATIN_NAME = Pattern.compile("\\p{Lu}[\\p{IsLatin} .'-]{2,24}");
  private static final Pattern LATIN_PHRASE =
      Pattern.compile("\\p{Lu}[\\p{IsLatin}\\p{Punct}\\d ’]{2,110}");
  private static final Pattern KATAKANA = Pattern.compile("[\\p{IsKatakana}ー]{3,}");
  private static final Pattern KANJI = Pattern.compile("\\p{IsHan}+");
  private static final int COMMON_NOUN_COST = 5500;
  private static final int COMMON_NAME_COST = 7800;

  private final Corpora corpora;
  private final Pools pools = new Pools();

  private PoolGatherer(Corpora corpora) {
    this.corpora = corpora;
  }

  /** The word lists are Debian's, as in /usr/share/dict. */
  static Pools gather(Corpora corpora, Path wordLists, List<LabelledReference> labelled)
      throws IOException {
    PoolGatherer gatherer = new PoolGatherer(corpora);
    corpora.catalogue().forEach(gatherer::addRecord);
    WORD_LISTS.forEach(
        (language, list) -> gatherer.addWords(language, TextFiles.lines(wordLists.resolve(list))));
    gatherer.addDictionaries();
    gatherer.addFieldValues(labelled);
    if (gatherer.pools.get("labelled-institution").isEmpty()) {
      // Only one corpus labels institutions, and it may be left out.
      gatherer
          .pools
          .get("organisation")
          .forEach(name -> gatherer.pools.add("labelled-institution", name));
    }
    gatherer.addJapaneseRecords();
    Ipadic.words().forEach(gatherer::addJapaneseWord);
    corpora.documentLines(false).forEach(gatherer::addBodyLine);
    return gatherer.pools;
  }

  private void addRecord(Publication record) {
    String title = String.valueOf(record.title());
    pools.add("anyTitle", title);
    pools.add("title", title.length() < 90 ? title : "");
    pools.add("bookTitle", title.length() < 50 ? title : "");
    pools.add("latinTitle", title.length() < 50 ? title : "");
    String container = record.journal() == null ? "" : record.journal();
    if (container.startsWith("Proceedings") && container.length() < 90) {
      pools.add("meeting", container);
    } else if (record.volume() != null) {
      pools.add("catalogueJournal", container);
    }
    for (String author : record.authors()) {
      String[] parts = author.split(", ", -1);
      if (parts.length == 2 && LATIN_NAME.matcher(parts[0]).matches()) {
        pools.add("family", parts[0]);
        pools.add("latinFamily", parts[0]);
        if (parts[1].matches("\\p{Lu}\\p{Ll}{2,}")) {
          pools.add("given", parts[1]);
          pools.add("latinGiven", parts[1]);
        }
      }
    }
  }

  private void addWords(String language, List<String> words) {
    // German's nouns are its capitalised words; in the other lists those are names.
    Pattern wanted =
        Pattern.compile(language.equals(".de") ? "\\p{Lu}\\p{Ll}{3,}" : "\\p{Ll}{4,12}");
    words.stream()
        .filter(wanted.asMatchPredicate())
        .forEach(word -> pools.add("word" + language, word));
  }

  /** Each distinct value of the labelled references, in pools such as "labelled-publisher". */
  private void addFieldValues(List<LabelledReference> labelled) {
    Set<String> seen = new HashSet<>();
    for (LabelledReference reference : labelled) {
      LabelledReference cut = Conventions.bare(reference);
      for (Segment segment : cut.segments()) {
        String value = cut.text(segment);
        boolean book = segment.label() == Label.TITLE && !cut.has(Label.JOURNAL);
        String pool = "labelled-" + (book ? "work" : segment.label().id());
        if (LATIN_PHRASE.matcher(value).matches() && seen.add(pool + value)) {
          pools.add(pool, value);
        }
      }
    }
  }

  private void addDictionaries() {
    for (String journal : corpora.lines("dictionaries/journals.txt")) {
      if (journal.length() < 70 && Character.isUpperCase(journal.charAt(0))) {
        pools.add("journal", journal);
        JOURNAL_LANGUAGES.forEach(
            (language, sign) ->
                pools.add("journal" + language, sign.matcher(journal).matches() ? journal : ""));
      }
    }
    for (String pair : corpora.lines("dictionaries/journal-abbreviations.tsv")) {
      String[] names = pair.split("\t", -1);
      pools.add("journal", names[0]);
      pools.add("latinJournal", names[0]);
      pools.add("abbreviation", names[names.length - 1]);
    }
    addNames("rareFamily", "family-names");
    addNames("place", "places");
    for (String name : corpora.lines("dictionaries/organisations.txt")) {
      pools.add("organisation", name.matches("\\p{Lu}.{10,50}") ? name : "");
    }
  }

  private void addNames(String pool, String dictionary) {
    corpora.lines("dictionaries/" + dictionary + ".txt").stream()
        .filter(LATIN_NAME.asMatchPredicate())
        .forEach(name -> pools.add(pool, name));
  }

  /** Each field of this file has a line of its own, and a title comes before its container. */
  private void addJapaneseRecords() {
    boolean book = false;
    for (String line : corpora.lines("train/japanese-records.bib")) {
      book = line.startsWith("@") ? line.startsWith("@book") : book;
      Matcher field = BIB_FIELD.matcher(line);
      String value = field.matches() ? field.group(2).replaceAll("[{}\\\\]", "") : "";
      if (!KANJI.matcher(value).find() && !KATAKANA.matcher(value).find()) {
        continue;
      }
      switch (field.group(1)) {
        case "title", "booktitle" -> {
          boolean meeting = value.matches(".*(回|大会|シンポジウム|研究会|研究報告|論文集).*");
          String pool =
              field.group(1).equals("title") && !book ? "title" : meeting ? "meeting" : "bookTitle";
          pools.add(pool + ".ja", corpora.isMeasured(value) ? "" : value);
        }
        case "journal", "journaltitle" ->
            pools.add(value.contains("回") ? "meeting.ja" : "journal.ja", value);
        case "publisher" -> pools.add("publisher.ja", value);
        case "author", "editor", "translator" -> addJapaneseNames(value);
        default -> {}
      }
    }
  }

  private void addJapaneseNames(String list) {
    for (String name : list.split(" and ", -1)) {
      String[] parts = name.split(",? ", -1);
      if (parts.length == 2 && KANJI.matcher(parts[0]).matches() && parts[0].length() <= 3) {
        pools.add("family.ja", parts[0]);
        pools.add("given.ja", parts[1]);
      }
    }
  }

  private void addJapaneseWord(Ipadic.Word word) {
    String text = word.text();
    String kind = word.partOfSpeech();
    boolean kanji = KANJI.matcher(text).matches();
    if (word.isFamilyName() || word.isGivenName()) {
      String part = word.isFamilyName() ? "family" : "given";
      pools.add(part + "Known.ja", text);
      pools.add(part + ".ja", kanji && word.cost() < COMMON_NAME_COST ? text : "");
    } else if (kind.contains("地域")) {
      pools.add(
          "place.ja", kanji && text.length() == 2 && word.cost() < COMMON_NAME_COST ? text : "");
    } else if (kind.endsWith("組織")) {
      pools.add("organisation.ja", text.length() > 3 ? text : "");
    } else if (kind.equals("名詞-一般") || kind.equals("名詞-サ変接続")) {
      pools.add("katakana", KATAKANA.matcher(text).matches() ? text : "");
      pools.add(
          "noun.ja", kanji && text.length() == 2 && word.cost() < COMMON_NOUN_COST ? text : "");
    }
  }

  private void addBodyLine(String line) {
    pools.add("body", line);
    pools.add("sentence", line.length() > 50 && line.length() < 130 ? line : "");
  }
}
