package sanko.link;

import java.util.AbstractList;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import sanko.normalize.Name;

/** Authors, each prepared when first asked for: most comparisons end before the second name. */
final class People extends AbstractList<Person> {
  private final IntFunction<Name> names;

  /** Threads that race store equal, immutable values. */
  private final @Nullable Person[] prepared;

  People(int size, IntFunction<Name> names) {
    this.names = names;
    prepared = new Person[size];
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
}
