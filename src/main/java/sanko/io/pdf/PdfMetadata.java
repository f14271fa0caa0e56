package sanko.io.pdf;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.text.StringEscapeUtils;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDDocumentInformation;
import org.apache.pdfbox.pdmodel.common.PDMetadata;
import org.jspecify.annotations.Nullable;
import sanko.document.Publication;
import sanko.find.Headings;
import sanko.text.Chars;

/**
 * What a PDF says of itself. Its properties often hold a file name or a typist's login, so a title
 * or author there counts only if the first page prints it too.
 */
final class PdfMetadata {
  private static final Pattern DOI = Pattern.compile("\\b10\\.\\d{4,9}/[^\\s\"]*[\\p{Alnum}]");
  private static final Pattern YEAR = Pattern.compile("(?<!\\d)((?:19|20)\\d\\d)(?!\\d)");
  private static final Pattern PUBLISHED =
      Pattern.compile("(?i)(?:©|copyright|published|publicado|発行)[^\\n]{0,40}?" + YEAR);
  private static final Pattern NAME_SEPARATOR = Pattern.compile(";| and | & |、|，");

  private final PDDocumentInformation properties;
  private final String xmp;
  private final TitleBlock titleBlock;
  private final String printed;
  private final String printedLetters;

  PdfMetadata(PDDocument document, List<Fragment> firstPage) throws IOException {
    PDMetadata stream = document.getDocumentCatalog().getMetadata();
    this.xmp = stream == null ? "" : new String(stream.toByteArray(), UTF_8);
    this.properties = document.getDocumentInformation();
    this.titleBlock = new TitleBlock(firstPage);
    StringBuilder page = new StringBuilder();
    ReadingOrder.append(firstPage, page);
    // A short paper's own list may start on its first page, and those DOIs are not its own.
    printed =
        String.join(
            "\n", page.toString().lines().takeWhile(line -> !Headings.opensList(line)).toList());
    printedLetters = Chars.letters(printed);
  }

  Publication describe(String id, String text) {
    String title = title();
    List<String> stated = statedAuthors();
    // Many publishers state the first author alone.
    List<String> byline = title == null ? List.of() : titleBlock.authors(title);
    String firstPageNumber = prism("startingPage");
    return new Publication(
        id,
        text,
        title,
        byline.size() > stated.size() ? byline : stated,
        year(),
        prism("publicationName"),
        prism("volume"),
        prism("number"),
        firstPageNumber != null ? firstPageNumber : prism("pageRange"),
        doi());
  }

  private @Nullable String title() {
    String stated = Objects.requireNonNullElse(properties.getTitle(), "").strip();
    String letters = Chars.letters(stated);
    if (letters.length() >= 8 && printedLetters.contains(letters) && !DOI.matcher(stated).find()) {
      return stated;
    }
    return titleBlock.title(prism("publicationName"));
  }

  private List<String> statedAuthors() {
    String stated = Objects.requireNonNullElse(properties.getAuthor(), "");
    return NAME_SEPARATOR
        .splitAsStream(stated)
        .flatMap(PdfMetadata::commaSeparatedNames)
        .map(String::strip)
        .filter(name -> name.length() > 1 && isPrinted(name))
        .toList();
  }

  /** "Ann Lee, Bo Kim" is two names, and "Lee, Ann B." one. */
  private static Stream<String> commaSeparatedNames(String names) {
    String[] parts = names.split(",", -1);
    boolean several =
        parts.length > 2 || Arrays.stream(parts).allMatch(p -> p.strip().contains(" "));
    return Arrays.stream(several ? parts : new String[] {names});
  }

  private boolean isPrinted(String name) {
    return (name.contains(" ") || Chars.isUnspaced(name.charAt(0)))
        && Arrays.stream(name.split("[ ,]+", -1))
            .allMatch(word -> printedLetters.contains(Chars.letters(word)));
  }

  private @Nullable Integer year() {
    String stated = prism("(?:coverDate|coverDisplayDate|publicationDate)");
    Matcher year = stated != null ? YEAR.matcher(stated) : PUBLISHED.matcher(printed);
    return year.find() ? Integer.valueOf(year.group(1)) : null;
  }

  private @Nullable String doi() {
    Matcher doi =
        DOI.matcher(
            String.join(
                "\n",
                prism("doi"),
                properties.getCustomMetadataValue("doi"),
                properties.getSubject(),
                printed));
    return doi.find() ? doi.group().toLowerCase(Locale.ROOT) : null;
  }

  /** A value of publishers' PRISM vocabulary, written as an element or as an attribute. */
  private @Nullable String prism(String name) {
    Matcher value = Pattern.compile("prism:" + name + "(?:>|=\")([^<\"]+)").matcher(xmp);
    return value.find() && !value.group(1).isBlank()
        ? StringEscapeUtils.unescapeXml(value.group(1).strip())
        : null;
  }
}
