package sanko.normalize;

import static sanko.normalize.NameWord.Kind.CAPITALS;
import static sanko.normalize.NameWord.Kind.INITIALS;
import static sanko.normalize.NameWord.Kind.NAME;
import static sanko.normalize.NameWord.Kind.PARTICLE;

import java.util.ArrayList;
import java.util.List;

/** Divides the words of one person's name into family name, given names and particle. */
final class Persons {
  /** In Portuguese these follow the family name and belong to it. */
  private static final Keywords KINSHIP = new Keywords("filho neto junior sobrinho");

  private Persons() {}

  /** A name printed as "Family, Given". */
  static Name inverted(NamePart family, NamePart given) {
    return of(family.words, given.words, family.suffix.isEmpty() ? given.suffix : family.suffix);
  }

  /** A name without a comma: "J. A. Smith", "Smith JA", "John Smith" or "SMITH John". */
  static Name direct(NamePart part) {
    List<NameWord> words = part.words;
    if (words.size() == 1 && isAcronym(part.first())) {
      return Name.ofOrganisation(part.first().text());
    }
    int givenStart = givenStartAfterFamily(words);
    if (givenStart > 0) {
      return of(words.subList(0, givenStart), words.subList(givenStart, words.size()), part.suffix);
    }
    int familyStart = familyStart(words);
    return of(words.subList(familyStart, words.size()), words.subList(0, familyStart), part.suffix);
  }

  private static boolean isAcronym(NameWord word) {
    return !Text.isLetter(Text.last(word.text()))
        || (word.isAllCapitals()
            && (word.is(CAPITALS) || !WordFlags.is(WordFlags.FAMILY, word.text())));
  }

  /** Where the given names start if the family name comes first, or else 0. */
  private static int givenStartAfterFamily(List<NameWord> words) {
    int start = words.size();
    while (start > 0 && !words.get(start - 1).is(NAME)) {
      start--;
    }
    if (start < words.size()) {
      return start;
    }
    int capitals = 0;
    while (capitals < words.size()
        && words.get(capitals).is(NAME)
        && words.get(capitals).isAllCapitals()) {
      capitals++;
    }
    return words.get(words.size() - 1).isAllCapitals() ? 0 : capitals;
  }

  private static int familyStart(List<NameWord> words) {
    int last = words.size() - 1;
    int afterInitials = 0;
    for (int i = 0; i < last; i++) {
      afterInitials = words.get(i).is(INITIALS) ? i + 1 : afterInitials;
    }
    int from = afterInitials > 0 || words.get(0).is(PARTICLE) ? afterInitials : Math.min(1, last);
    if (from == 1
        && afterInitials == 0
        && words.get(0).mayBeParticle()
        && !words.get(0).isGivenName()) {
      return 0;
    }
    for (int i = from; i < last; i++) {
      NameWord word = words.get(i);
      boolean capitals =
          word.isAllCapitals() && afterInitials == 0 && !words.get(0).isAllCapitals();
      boolean compound = afterInitials > 0 ? !word.isGivenName() : isFamilyOnly(word);
      if (word.mayBeParticle()
          || capitals
          || compound
          || KINSHIP.contains(words.get(i + 1).hash())
          || words.get(i + 1).text().equals("y")) {
        return i;
      }
    }
    return last;
  }

  /** A middle word that ends as Spanish family names do starts a double one: "García Márquez". */
  private static boolean isFamilyOnly(NameWord word) {
    String folded = Text.fold(word.text());
    return (folded.endsWith("ez") || folded.equals("garcia")) && !word.isGivenName();
  }

  private static Name of(List<NameWord> family, List<NameWord> given, String suffix) {
    int particles = 0;
    while (particles < family.size() - 1 && family.get(particles).is(PARTICLE)) {
      particles++;
    }
    int givenEnd = given.size();
    while (givenEnd > 1 && given.get(givenEnd - 1).is(PARTICLE)) {
      givenEnd--;
    }
    List<NameWord> particle = new ArrayList<>(given.subList(givenEnd, given.size()));
    particle.addAll(family.subList(0, particles));
    return new Name(
        joined(family.subList(particles, family.size()), false),
        joined(given.subList(0, givenEnd), true),
        joined(particle, false),
        suffix,
        false);
  }

  static String joined(List<NameWord> words, boolean given) {
    if (words.size() == 1) {
      return given ? words.get(0).asGiven() : words.get(0).text();
    }
    StringBuilder text = new StringBuilder();
    for (NameWord word : words) {
      text.append(text.isEmpty() ? "" : " ").append(given ? word.asGiven() : word.text());
      text.append(!given && word.dotted() && word.mayBeParticle() ? "." : "");
    }
    return text.toString();
  }
}
