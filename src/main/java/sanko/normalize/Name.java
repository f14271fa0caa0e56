package sanko.normalize;

/**
 * One person or organisation. A part that was not printed is empty.
 *
 * @param family the family name without its particle, or an organisation's whole name
 * @param given given names, with initials written "J. A."
 * @param particle such as "van der"
 * @param suffix such as "Jr."
 */
public record Name(
    String family, String given, String particle, String suffix, boolean organisation) {

  public static Name person(String family, String given) {
    return new Name(family, given, "", "", false);
  }

  public static Name ofOrganisation(String name) {
    return new Name(name, "", "", "", true);
  }

  /** The family name with its particle: "van der Berg". */
  public String fullFamily() {
    return particle.isEmpty() ? family : particle + ' ' + family;
  }

  /** The form of catalogues: "van der Berg, J. A., Jr.". */
  public String inverted() {
    return fullFamily()
        + (given.isEmpty() ? "" : ", " + given)
        + (suffix.isEmpty() ? "" : ", " + suffix);
  }
}
