package sanko.link;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import sanko.normalize.Name;

/** An author's name, reduced to what its printed forms have in common. */
final class Person {
  private static final Set<String> NO_NAME =
      FoldedText.setOf(
          "van von der den de del della la le di da dos du el al the of and for jr collaboration"
              + " consortium group team committee project");

  private final FoldedText family;
  private final FoldedText given;
  private final boolean organisation;
  private final String key;

  /** The skeleton of the whole family name, then those of its words if it has several. */
  private final List<String> forms = new ArrayList<>(1);

  Person(Name name) {
    family = FoldedText.of(name.fullFamily());
    given = FoldedText.of(name.given());
    organisation = name.organisation();
    forms.add(Spelling.skeleton(family.letters()));
    for (int word = 0; family.size() > 1 && word < family.size(); word++) {
      if (family.length(word) > 1 && !NO_NAME.contains(family.get(word))) {
        forms.add(Spelling.skeleton(family.get(word)));
      }
    }
    key =
        isUnspaced()
            ? family.get(0)
            : forms.get(organisation ? Math.min(1, forms.size() - 1) : forms.size() - 1);
  }

  /** The part of the name that is least likely to be lost: the family name's last word. */
  String key() {
    return key;
  }

  boolean isOrganisation() {
    return organisation;
  }

  boolean lacksGivenName() {
    return given.isEmpty() && !organisation && !(isUnspaced() && family.size() > 2);
  }

  private boolean isUnspaced() {
    return family.isSyllable(0);
  }

  /** A name in kanji cannot be held against one in Latin letters. */
  boolean isComparableTo(Person other) {
    return isUnspaced() == other.isUnspaced();
  }

  /**
   * Whether the family names agree, allowing for a slip and for names taken the wrong way round.
   */
  boolean sharesFamily(Person other) {
    if (isUnspaced()) {
      return whole().startsWith(other.family.letters())
          || other.whole().startsWith(family.letters())
          || isTurned(other);
    }
    for (String form : forms) {
      for (String another : other.forms) {
        boolean slips = Math.min(form.length(), another.length()) > 4;
        if (slips ? Spelling.isOneSlipApart(form, another) : form.equals(another)) {
          return true;
        }
      }
    }
    return isTurned(other);
  }

  private String whole() {
    return family.letters() + given.letters();
  }

  private boolean isTurned(Person other) {
    return (family.letters().length() > 1
            && other.given.has(family.letters())
            && fits(given, other.family))
        || (other.family.letters().length() > 1
            && given.has(other.family.letters())
            && fits(other.given, family));
  }

  private static boolean fits(FoldedText given, FoldedText name) {
    return given.isEmpty() || name.letters().startsWith(given.get(0));
  }

  /** "Jun, N." for "Ni, J." is a common slip, and leaves nothing but initials to compare. */
  boolean mayBeTurned(Person other) {
    return !isUnspaced() && hasInitialOf(other.family) && other.hasInitialOf(family);
  }

  private boolean hasInitialOf(FoldedText name) {
    return !name.isEmpty() && hasInitial(initial(name, 0));
  }

  /** Whether both have given names, and no initial of one starts the other. */
  boolean hasOtherGivenName(Person other) {
    if (given.isEmpty() || other.given.isEmpty() || isTurned(other)) {
      return false;
    } else if (isUnspaced()) {
      return !whole().startsWith(other.whole()) && !other.whole().startsWith(whole());
    }
    return !hasInitialOf(other.given) && !other.hasInitialOf(given);
  }

  private static char initial(FoldedText name, int word) {
    return Spelling.skeleton(name.get(word).substring(0, 1)).charAt(0);
  }

  private boolean hasInitial(char initial) {
    for (int word = 0; word < given.size(); word++) {
      if (initial(given, word) == initial) {
        return true;
      }
    }
    return false;
  }

  /** Stricter than {@link #sharesFamily}, since here the name is the only evidence. */
  boolean isSamePerson(Person other) {
    if (isUnspaced() || given.isEmpty() || other.given.isEmpty()) {
      return Spelling.skeleton(whole()).equals(Spelling.skeleton(other.whole()));
    }
    for (int word = 0; word < Math.min(given.size(), other.given.size()); word++) {
      String mine = Spelling.skeleton(given.get(word));
      String theirs = Spelling.skeleton(other.given.get(word));
      if (initial(given, word) != initial(other.given, word)
          || (Math.min(given.length(word), other.given.length(word)) > 1
              && !mine.startsWith(theirs)
              && !theirs.startsWith(mine))) {
        return false;
      }
    }
    return forms.get(0).equals(other.forms.get(0));
  }

  boolean endsAt(FoldedText printed, int word) {
    return printed.endsAt(family.letters(), word) || printed.endsAt(given.letters(), word);
  }

  /** Whether the family name is printed among the first words of a text. */
  boolean opens(FoldedText printed, int words) {
    FoldedText.Span found = printed.find(family.letters(), 0);
    return found.exists() && found.start() < words;
  }
}
