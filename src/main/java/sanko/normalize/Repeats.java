package sanko.normalize;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import sanko.text.Chars;

/** Fills in what a reference leaves to those before it in its list. */
final class Repeats {
  static final Keywords SAME_AUTHORS =
      new Keywords("idem id eadem ead eidem iidem ders dies derselbe dieselbe dieselben 同 同著 同著者");
  static final Keywords SAME_PLACE =
      new Keywords("ibid ibidem ibíd ib ebd ebda ebenda ivi tamze там 同上 同上書 同書 同前 同誌 同论文");
  private static final Keywords CITED_BEFORE = new Keywords("op loc art ouvr");
  private static final Keywords JOINING = new Keywords("and und et y e with mit");
  private static final List<Field> TEXTS =
      List.of(Field.TITLE, Field.CONTAINER, Field.PUBLISHER, Field.LOCATION, Field.NOTE);

  private @Nullable Reference previous;
  private final Map<String, Reference> lastByAuthor = new HashMap<>();

  Reference resolve(Reference reference) {
    Reference resolved = previous == null ? reference : resolve(reference, previous);
    if (resolved.problem() == null) {
      previous = resolved;
      lastByAuthor.put(firstAuthor(resolved), resolved);
    }
    return resolved;
  }

  private Reference resolve(Reference reference, Reference before) {
    String text = reference.raw();
    int start = afterMarker(reference);
    int dashes = start;
    while (dashes < text.length() && isRule(text.charAt(dashes))) {
      dashes +=
          Text.charAt(text, dashes + 1) == ' ' && isRule(Text.charAt(text, dashes + 2)) ? 2 : 1;
    }
    String opening = text.substring(start, Text.wordEnd(text, start));
    int openingEnd = start + opening.length();
    boolean word =
        Text.charAt(text, openingEnd) != ' '
            || opening.equalsIgnoreCase("idem")
            || opening.startsWith("同");
    if (SAME_PLACE.contains(opening) || (opening.equalsIgnoreCase("id") && isPinpoint(reference))) {
      return inSamePlace(
          withoutWord(reference, opening).toBuilder().names(Role.AUTHOR, List.of()).build(),
          before);
    } else if (dashes > start || (word && SAME_AUTHORS.contains(opening))) {
      return bySameAuthors(withoutWord(reference, opening), before, Math.max(dashes, openingEnd));
    } else if (saysSamePlace(reference)) {
      return inSamePlace(withoutWord(reference, ""), before);
    }
    boolean cited = text.contains(". cit") && CITED_BEFORE.precede(text, text.indexOf(". cit"));
    Reference earlier =
        cited || Text.containsAny(text, "a.a.O", "a. a. O", "前掲")
            ? lastByAuthor.get(firstAuthor(reference))
            : null;
    return earlier == null || reference.creators().isEmpty()
        ? reference
        : samePlace(earlier, reference);
  }

  private static boolean isRule(char c) {
    return Chars.fold(c) == '-' || c == '_' || c == '＿' || c == 'ー' || c == '━';
  }

  /** Where the reference starts, after "[3]" or "3.". */
  private static int afterMarker(Reference reference) {
    String text = reference.raw();
    String marker = reference.get(Field.MARKER);
    int at =
        Text.has(marker, Chars.DIGIT) ? Math.max(text.indexOf(marker), 0) + marker.length() : 0;
    while (at < text.length() && !Text.isLetter(text.charAt(at)) && !isRule(text.charAt(at))) {
      at++;
    }
    return Math.min(at, text.length());
  }

  /** Lawyers' "Id. at 12" is the same work; the humanities' "Id., Another Book" is not. */
  private static boolean isPinpoint(Reference reference) {
    return reference.year() == 0 && reference.title().length() < 10;
  }

  /** "T. Aubrey, ibid. 24, 1377" has the word in place of its journal. */
  private static boolean saysSamePlace(Reference reference) {
    String container = reference.container();
    return container.isEmpty()
        ? SAME_PLACE.occurIn(reference.raw()) && !SAME_PLACE.occurIn(reference.title())
        : SAME_PLACE.contains(Punctuation.trim(container));
  }

  private static Reference bySameAuthors(Reference reference, Reference before, int end) {
    String text = reference.raw();
    int next = end;
    while (next < text.length() && " .".indexOf(text.charAt(next)) >= 0) {
      next++;
    }
    boolean joined =
        ",;&/・、".indexOf(Text.charAt(text, next)) >= 0
            || JOINING.contains(text.substring(next, Text.wordEnd(text, next)));
    if (!reference.creators().isEmpty() && !joined) {
      return reference; // The dash is a bullet.
    }
    boolean edited = reference.authors().isEmpty() && before.authors().isEmpty();
    Role role = edited && reference.names(Role.EDITOR).isEmpty() ? Role.EDITOR : Role.AUTHOR;
    List<Name> names = new ArrayList<>(before.creators());
    if (!reference.authors().isEmpty()) {
      // With others named, one dash stands for the first author alone.
      names.subList(Math.min(1, names.size()), names.size()).clear();
    }
    names.addAll(reference.authors());
    return reference.toBuilder().names(role, names).build();
  }

  private static Reference inSamePlace(Reference reference, Reference before) {
    boolean anotherWork =
        reference.has(Field.TITLE)
            || (reference.has(Field.VOLUME) && !reference.volume().equals(before.volume()))
            || !(reference.authors().isEmpty() || reference.authors().equals(before.authors()));
    if (!anotherWork) {
      return samePlace(before, reference);
    }
    Reference.Builder another =
        reference.toBuilder().type(before.type()).set(Field.CONTAINER, before.container());
    if (!reference.has(Field.VOLUME)) {
      another
          .set(Field.VOLUME, before.volume())
          .issued(reference.year() == 0 ? before.issued() : reference.issued());
    }
    return another
        .names(Role.AUTHOR, reference.authors().isEmpty() ? before.authors() : reference.authors())
        .build();
  }

  /** The earlier work, under this reference's string, marker and pages. */
  private static Reference samePlace(Reference work, Reference reference) {
    return work.toBuilder()
        .raw(reference.raw())
        .set(Field.MARKER, reference.get(Field.MARKER))
        .set(Field.PAGES, reference.has(Field.PAGES) ? reference.pages() : work.pages())
        .build();
  }

  /** Clears the fields in which the parser put the word of repetition itself. */
  private static Reference withoutWord(Reference reference, String word) {
    Reference.Builder rest = reference.toBuilder();
    for (Field field : TEXTS) {
      String value = reference.get(field);
      String first = value.substring(0, Text.wordEnd(value, 0));
      if (SAME_PLACE.contains(first) || (!word.isEmpty() && first.equals(word))) {
        String after = Punctuation.trim(value.substring(first.length()));
        rest.set(field, after.length() < 10 && SAME_PLACE.contains(first) ? "" : after);
      }
    }
    return rest.build();
  }

  private static String firstAuthor(Reference reference) {
    return reference.creators().isEmpty() ? "" : Text.fold(reference.creators().get(0).family());
  }
}
