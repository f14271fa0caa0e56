package sanko.normalize;

import static sanko.normalize.NameWord.Kind.CAPITALS;
import static sanko.normalize.NameWord.Kind.INITIALS;
import static sanko.normalize.NameWord.Kind.NAME;

import java.util.ArrayList;
import java.util.List;
import sanko.normalize.NamePart.Joint;

/** Reads printed lists of people and organisations, in any of the usual styles. */
public final class Names {
  private Names() {}

  /** Each name of a list, in order, without "et al." and cues such as "(eds.)". */
  public static List<Name> parse(String printed) {
    return parse(printed, printed);
  }

  /** The reference around the list shows whether names in kanji are Japanese. */
  static List<Name> parse(String printed, String reference) {
    String text = Text.clean(printed);
    return CjkNames.occurIn(text) ? CjkNames.parse(text, reference) : parseSpaced(text);
  }

  /** Reads a text that is known to be one name, such as a catalogue's "Family, Given". */
  public static Name parseOne(String printed) {
    String text = Text.clean(printed);
    List<NamePart> parts = CjkNames.occurIn(text) ? List.of() : NameScanner.scan(text);
    if (parts.size() == 2
        && parts.get(1).joint == Joint.COMMA
        && !Organisations.isOne(parts.get(0))) {
      return Persons.inverted(parts.get(0), asGiven(parts.get(1)));
    }
    List<Name> names = parse(CjkNames.occurIn(text) ? text.replace(',', ' ') : text);
    return names.size() == 1 ? names.get(0) : Name.ofOrganisation(text);
  }

  static List<Name> parseSpaced(String printed) {
    String text = Hyphens.mend(Text.closeUp(printed), WordFlags.FAMILY | WordFlags.GIVEN);
    text = text.contains(" -") ? text.replace(" - ", " – ").replace(" -", "-") : text;
    List<NamePart> parts = NameScanner.scan(text);
    boolean familiesOnly = areFamiliesOnly(parts);
    List<Name> names = new ArrayList<>(parts.size());
    for (int i = 0; i < parts.size(); i++) {
      int organisationEnd = Organisations.end(parts, i);
      if (organisationEnd > i) {
        names.add(
            Organisations.name(
                text.substring(parts.get(i).start, parts.get(organisationEnd - 1).end)));
        i = organisationEnd - 1;
        continue;
      }
      NamePart part = parts.get(i);
      part.settleCapitals();
      splitRunOn(parts, i);
      if (!familiesOnly && isFamilyBeforeGiven(parts, i)) {
        names.add(Persons.inverted(part, asGiven(parts.get(++i))));
      } else if (part.has(NAME)
          || part.has(CAPITALS)
          || (part.words.size() > 1 && part.last().text().length() > 1)) {
        names.add(Persons.direct(part));
      } else if (!names.isEmpty() && !names.get(names.size() - 1).organisation()) {
        names.add(withMoreInitials(names.remove(names.size() - 1), part));
      }
    }
    return names;
  }

  /** After a comma, "JA" is initials and "ANN" a name. */
  private static NamePart asGiven(NamePart part) {
    part.words.replaceAll(
        word ->
            word.is(CAPITALS) && word.text().length() > 2 && word.isGivenName()
                ? word.as(NAME)
                : word);
    return part;
  }

  /** "Smith, J., A." has a comma too many. */
  private static Name withMoreInitials(Name name, NamePart initials) {
    String given = (name.given() + ' ' + Persons.joined(initials.words, true)).strip();
    return new Name(name.family(), given, name.particle(), name.suffix(), false);
  }

  /** "Smith, Jones and Brown" is three people, where "Smith, John" is one. */
  private static boolean areFamiliesOnly(List<NamePart> parts) {
    for (NamePart part : parts) {
      if (!part.isOneName() || part.isInitials()) {
        return false;
      }
    }
    return parts.size() > 2
        && (parts.get(parts.size() - 1).joint != Joint.COMMA
            || (parts.size() % 2 == 1 && !parts.get(1).first().isGivenName()));
  }

  private static boolean isFamilyBeforeGiven(List<NamePart> parts, int index) {
    NamePart part = parts.get(index);
    if (index + 1 == parts.size()
        || parts.get(index + 1).joint != Joint.COMMA
        || part.has(INITIALS)) {
      return false;
    }
    NamePart next = parts.get(index + 1);
    boolean initialsFollow =
        index + 2 < parts.size()
            && parts.get(index + 2).joint == Joint.COMMA
            && parts.get(index + 2).isInitials();
    if (next.isInitials()) {
      return true;
    } else if (Organisations.isOne(next)
        || isWholeByCapitals(part)
        || (initialsFollow && !next.has(INITIALS))) {
      return false;
    } else if (part.isOneName()) {
      splitAfterInitials(parts, index + 1, initialsFollow);
      return !next.last().is(CAPITALS) || next.words.size() == 1 || next.first().isGivenName();
    }
    boolean pair =
        part.joint == Joint.BREAK
            && index + 2 < parts.size()
            && parts.get(index + 2).joint == Joint.BREAK;
    boolean givenLast =
        next.last().is(INITIALS)
            ? next.first().isGivenName()
            : next.last().isGivenName() || next.last().mayBeParticle();
    return pair || next.words.size() == 1 || (givenLast && !part.first().isGivenName());
  }

  /** "DURAND Claude" and "Claude DURAND" need nothing after them. */
  private static boolean isWholeByCapitals(NamePart part) {
    return !part.isOneName()
        && part.first().isAllCapitals() != part.last().isAllCapitals()
        && !part.first().mayBeParticle();
  }

  /** "Smith, J. Jones, K." lacks the separator after its first initials. */
  private static void splitAfterInitials(List<NamePart> parts, int index, boolean initialsFollow) {
    NamePart part = parts.get(index);
    int initials = part.count(INITIALS);
    if (initialsFollow && part.first().is(INITIALS) && part.last().is(NAME)) {
      parts.add(index + 1, part.cut(initials));
    }
  }

  /** Parts "J. Smith K. Jones" and "Smith J Jones K", which have lost their commas. */
  private static void splitRunOn(List<NamePart> parts, int index) {
    NamePart part = parts.get(index);
    boolean initialsFirst = part.first().is(INITIALS);
    if (initialsFirst == part.last().is(INITIALS)) {
      return;
    }
    for (int i = 2; i < part.words.size() - 1; i++) {
      NameWord before = part.words.get(i - 1);
      boolean turns =
          part.words.get(i).is(INITIALS) == initialsFirst && before.is(INITIALS) != initialsFirst;
      if (turns && !(initialsFirst && before.isGivenName())) {
        parts.add(index + 1, part.cut(i));
        return;
      }
    }
  }
}
