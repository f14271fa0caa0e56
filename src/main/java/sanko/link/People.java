package sanko.link;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import sanko.normalize.Name;
import sanko.normalize.Names;
import sanko.text.Chars;

/** Authors, each prepared when first asked for: most comparisons end before the second name. */
final class People extends AbstractList<Person> {
  private static final int FEW = 12;

  private static final Set<String> NOBODY =
      FoldedText.setOf("anonymous anon unknown unknownauthor etal others nn 不明");

  private static final String NOBODY_INITIALS =
      NOBODY.stream().map(word -> word.substring(0, 1)).collect(Collectors.joining());

  private final IntFunction<Name> names;

  /** Threads that race store equal, immutable values. */
  private final @Nullable Person[] prepared;

  private volatile @Nullable Map<String, List<Person>> byKey;

  People(int size, IntFunction<Name> names) {
    this.names = names;
    prepared = new Person[size];
  }

  /** Of a record, less placeholders such as "Anonymous". */
  static People of(List<String> authors) {
    List<String> names = new ArrayList<>(authors);
    names.removeIf(People::isNobody);
    return new People(names.size(), at -> Names.parseOne(Description.clipped(names.get(at))));
  }

  private static boolean isNobody(String author) {
    int first = 0;
    while (first < author.length() && !Character.isLetter(author.charAt(first))) {
      first++;
    }
    return first == author.length()
        || (author.length() <= 20
            && NOBODY_INITIALS.indexOf(Chars.fold(author.charAt(first))) >= 0
            && NOBODY.contains(Chars.letters(author)));
  }

  @Override
  public Person get(int index) {
    Person person = prepared[index];
    if (person == null) {
      person = new Person(names.apply(index));
      prepared[index] = person;
    }
    return person;
  }

  @Override
  public int size() {
    return prepared.length;
  }

  /** Whether one person is in both lists. A list of thousands is read only once. */
  boolean overlaps(People other) {
    if (other.size() > size()) {
      return other.overlaps(this);
    }
    for (Person person : other) {
      for (Person namesake : size() <= FEW ? this : byKey().getOrDefault(person.key(), List.of())) {
        if (person.key().equals(namesake.key()) && person.isSamePerson(namesake)) {
          return true;
        }
      }
    }
    return false;
  }

  private Map<String, List<Person>> byKey() {
    Map<String, List<Person>> known = byKey;
    if (known == null) {
      known = stream().collect(Collectors.groupingBy(Person::key));
      byKey = known;
    }
    return known;
  }
}
