package sanko.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.StringReader;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jbibtex.BibTeXDatabase;
import org.jbibtex.BibTeXEntry;
import org.jbibtex.BibTeXParser;
import org.jbibtex.BibTeXParserTokenManager;
import org.jbibtex.BibTeXString;
import org.jbibtex.Key;
import org.jbibtex.LaTeXParser;
import org.jbibtex.LaTeXPrinter;
import org.jbibtex.ParseException;
import org.jbibtex.ReferenceValue;
import org.jbibtex.SimpleCharStream;
import org.jbibtex.StringProvider;
import org.jbibtex.Token;
import org.jbibtex.TokenMgrException;
import org.jbibtex.Value;
import org.jspecify.annotations.Nullable;
import sanko.document.Publication;
import sanko.io.Bibliography.Entry;

/** Reads BibTeX and BibLaTeX through JBibTeX. */
final class BibTex {
  /** "and" outside braces: {Food and Drug Agency} is one name. */
  private static final Pattern AND = Pattern.compile("\\s+and\\s+(?![^{]*})");

  private static final Pattern COMMENT = Pattern.compile("(?m)^[ \\t]*%.*");

  /** Zotero makes keys of Japanese and accented names, which JBibTeX's grammar refuses. */
  private static final Pattern UNUSUAL_KEY =
      Pattern.compile(
          "(?im)^([ \\t]*@(?!string|comment|preamble)\\w+\\s*\\{)\\s*(?![\\w:./+-]+\\s*,)([^,=\\n]+),");

  private static final String ESCAPED = "sanko-key-";

  private BibTex() {}

  /** Like BibTeX itself, goes on after a broken entry. */
  static List<Entry> read(String text, Consumer<String> problems) {
    List<Entry> entries = new ArrayList<>();
    String escaped =
        UNUSUAL_KEY
            .matcher(COMMENT.matcher(text).replaceAll(""))
            .replaceAll(
                key ->
                    "$1" + ESCAPED + HexFormat.of().formatHex(key.group(2).getBytes(UTF_8)) + ",");
    BibTeXParser parser = Lenient.create();
    BibTeXDatabase database;
    try {
      database = parser.parseFully(new StringReader(escaped));
      parser.getExceptions().forEach(e -> problems.accept(broken(e)));
    } catch (RuntimeException e) {
      problems.accept(broken(e.getCause() == null ? e : e.getCause()) + "; the rest is not read");
      database = parser.getDatabase();
    }
    for (Object object : database.getObjects()) {
      if (object instanceof BibTeXEntry entry) {
        entries.add(new Entry(record(entry), raw(entry, "file")));
      }
    }
    return entries;
  }

  private static String broken(Throwable e) {
    String cause = String.valueOf(e.getMessage()).replaceFirst("(?s)Was expecting.*", "");
    return "broken BibTeX: " + cause.replaceAll("\\s+", " ").strip();
  }

  private static Publication record(BibTeXEntry entry) {
    String key = entry.getKey().getValue();
    return new Publication(
        key.startsWith(ESCAPED)
            ? new String(HexFormat.of().parseHex(key, ESCAPED.length(), key.length()), UTF_8)
                .strip()
            : key,
        null,
        plain(raw(entry, "title")),
        AND.splitAsStream(raw(entry, "author", "editor"))
            .map(BibTex::plain)
            .filter(name -> name != null && !name.equals("others"))
            .toList(),
        JsonRecords.year(raw(entry, "year", "date")),
        plain(raw(entry, "journal", "journaltitle", "booktitle")),
        plain(raw(entry, "volume")),
        plain(raw(entry, "number", "issue")),
        plain(raw(entry, "pages").replaceAll("\\s*-+\\s*", "-")),
        Bibliography.orNull(raw(entry, "doi").replaceAll("[\\\\{}]", "")));
  }

  /** The first of these fields that the entry has, or "". */
  private static String raw(BibTeXEntry entry, String... fields) {
    for (String field : fields) {
      Value value = entry.getField(new Key(field));
      if (value instanceof ReferenceValue macro && macro.getString() == null) {
        continue;
      }
      if (value != null) {
        return value.toUserString();
      }
    }
    return "";
  }

  private static @Nullable String plain(String latex) {
    String text = latex.replaceAll("\\s+", " ");
    if (text.contains("\\") || text.contains("~") || text.contains("--")) {
      try {
        text = new LaTeXPrinter().print(new LaTeXParser().parse(text));
      } catch (ParseException | TokenMgrException | IllegalArgumentException e) {
        text = text.replace("\\", "");
      }
    }
    return Bibliography.orNull(text.replace("{", "").replace("}", "").replace('\u00A0', ' '));
  }

  /** Like BibTeX itself, goes on past a macro or cross-reference that another file defines. */
  private static final class Lenient extends BibTeXParser {
    private Lenient() throws ParseException {
      token_source = new Progressing();
    }

    static Lenient create() {
      try {
        return new Lenient();
      } catch (ParseException e) {
        throw new IllegalStateException(e);
      }
    }

    @Override
    public void checkStringResolution(Key key, BibTeXString string) {}

    @Override
    public void checkCrossReferenceResolution(Key key, BibTeXEntry entry) {}
  }

  /** JBibTeX's recovery can meet one unreadable character again and again, for ever. */
  private static final class Progressing extends BibTeXParserTokenManager {
    private static final int MAX_REPEATS = 100;

    private int lastLine;
    private int repeats;

    Progressing() {
      super(new SimpleCharStream(new StringProvider("")));
    }

    @Override
    public Token getNextToken() {
      try {
        return super.getNextToken();
      } catch (TokenMgrException e) {
        repeats = input_stream.getEndLine() == lastLine ? repeats + 1 : 0;
        lastLine = input_stream.getEndLine();
        throw repeats < MAX_REPEATS ? e : new IllegalStateException(e);
      }
    }
  }
}
