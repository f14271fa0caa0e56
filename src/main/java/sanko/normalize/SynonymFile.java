package sanko.normalize;

import java.util.ArrayList;
import java.util.List;
import sanko.SankoException;

/** Reads lists of synonyms: on each line the preferred name, then its variants. */
final class SynonymFile {
  /** The first of these that a file has outside quotation marks parts its names. */
  private static final List<Character> SEPARATORS = List.of('\t', '|', '=', ';', ',');

  private SynonymFile() {}

  /** One list a line of the file; that of a blank line or a comment is left out. */
  static List<List<String>> read(List<String> lines, String fileName) {
    char separator = separator(lines);
    List<List<String>> groups = new ArrayList<>();
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i).replace("\uFEFF", "").strip();
      if (line.startsWith("#")) {
        continue;
      }
      // Solr's own form has the preferred name last: "a, b => c".
      int arrow = line.indexOf("=>");
      List<String> names =
          arrow < 0 ? split(line, separator) : split(line.substring(0, arrow), ',');
      if (arrow >= 0) {
        String preferred = line.substring(arrow + 2).strip();
        if (preferred.isEmpty()) {
          throw new SankoException(fileName + ", line " + (i + 1) + ": no name after =>");
        }
        names.add(0, preferred.replace("\\,", ","));
      }
      if (!names.isEmpty()) {
        groups.add(names);
      }
    }
    return groups;
  }

  private static char separator(List<String> lines) {
    for (char separator : SEPARATORS) {
      for (String line : lines) {
        if (!line.startsWith("#") && !line.contains("=>") && split(line, separator).size() > 1) {
          return separator;
        }
      }
    }
    return '\t';
  }

  private static List<String> split(String line, char separator) {
    List<String> names = new ArrayList<>();
    StringBuilder name = new StringBuilder();
    boolean quoted = false;
    for (int i = 0; i <= line.length(); i++) {
      char c = Text.charAt(line, i);
      if (i == line.length() || (c == separator && !quoted)) {
        if (!name.toString().isBlank()) {
          names.add(name.toString().strip());
        }
        name.setLength(0);
      } else if (c == '"') {
        quoted = !quoted;
      } else {
        name.append(c == '\\' && i + 1 < line.length() ? line.charAt(++i) : c);
      }
    }
    return names;
  }
}
