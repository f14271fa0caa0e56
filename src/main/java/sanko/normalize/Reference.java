package sanko.normalize;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A reference's printed string and its clean values. Immutable. A value that the reference lacks is
 * an empty string or list, or 0.
 */
public final class Reference {
  private final String raw;
  private final double confidence;
  private final @Nullable String problem;
  private final ReferenceType type;
  private final Issued issued;
  private final Map<Field, String> values;
  private final Map<Role, List<Name>> names;

  private Reference(Builder builder) {
    raw = builder.raw;
    confidence = builder.confidence;
    problem = builder.problem;
    type = builder.type;
    issued = builder.issued;
    values = new EnumMap<>(builder.values);
    names = new EnumMap<>(builder.names);
  }

  /** Starts a reference that has nothing but its printed string. */
  public static Builder builder(String raw) {
    return new Builder(raw);
  }

  /** Starts a copy. */
  public Builder toBuilder() {
    Builder copy = builder(raw).confidence(confidence).problem(problem).type(type).issued(issued);
    copy.values.putAll(values);
    copy.names.putAll(names);
    return copy;
  }

  /** The string as it was printed. */
  public String raw() {
    return raw;
  }

  /** From 0 to 1: that the string is a reference and its main fields are right. */
  public double confidence() {
    return confidence;
  }

  /** Why the string was left unparsed, or null. */
  public @Nullable String problem() {
    return problem;
  }

  public ReferenceType type() {
    return type;
  }

  public Issued issued() {
    return issued;
  }

  public int year() {
    return issued.year();
  }

  public List<Name> names(Role role) {
    return names.getOrDefault(role, List.of());
  }

  public List<Name> authors() {
    return names(Role.AUTHOR);
  }

  /** The authors, or else the editors: those whom the work is cited by the name of. */
  public List<Name> creators() {
    return authors().isEmpty() ? names(Role.EDITOR) : authors();
  }

  public String get(Field field) {
    return values.getOrDefault(field, "");
  }

  public boolean has(Field field) {
    return !get(field).isEmpty();
  }

  public String title() {
    return get(Field.TITLE);
  }

  public String container() {
    return get(Field.CONTAINER);
  }

  public String volume() {
    return get(Field.VOLUME);
  }

  public String issue() {
    return get(Field.ISSUE);
  }

  public String pages() {
    return get(Field.PAGES);
  }

  public String doi() {
    return get(Field.DOI);
  }

  /** The publisher or else the institution, which styles print in its place. */
  public String issuer() {
    return get(has(Field.PUBLISHER) ? Field.PUBLISHER : Field.INSTITUTION);
  }

  /** The first page or the article number. */
  public String firstPage() {
    return Pages.first(pages());
  }

  /** The end of the first range of pages, or "" when there is no range. */
  public String lastPage() {
    return Pages.last(pages());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Reference that && parts().equals(that.parts());
  }

  @Override
  public int hashCode() {
    return parts().hashCode();
  }

  @Override
  public String toString() {
    return parts().toString();
  }

  private List<Object> parts() {
    return List.of(raw, confidence, Objects.toString(problem, ""), type, issued, names, values);
  }

  /** Collects a reference's values. */
  public static final class Builder {
    private String raw;
    private double confidence;
    private @Nullable String problem;
    private ReferenceType type = ReferenceType.OTHER;
    private Issued issued = Issued.UNKNOWN;
    private final Map<Field, String> values = new EnumMap<>(Field.class);
    private final Map<Role, List<Name>> names = new EnumMap<>(Role.class);

    private Builder(String raw) {
      this.raw = raw;
    }

    public Builder raw(String raw) {
      this.raw = raw;
      return this;
    }

    public Builder confidence(double confidence) {
      this.confidence = confidence;
      return this;
    }

    public Builder problem(@Nullable String problem) {
      this.problem = problem;
      return this;
    }

    public Builder type(ReferenceType type) {
      this.type = type;
      return this;
    }

    public Builder issued(Issued issued) {
      this.issued = issued;
      return this;
    }

    public Builder names(Role role, List<Name> list) {
      if (list.isEmpty()) {
        names.remove(role);
      } else {
        names.put(role, List.copyOf(list));
      }
      return this;
    }

    public Builder set(Field field, String value) {
      if (value.isEmpty()) {
        values.remove(field);
      } else {
        values.put(field, value);
      }
      return this;
    }

    public String get(Field field) {
      return values.getOrDefault(field, "");
    }

    public boolean has(Field field) {
      return !get(field).isEmpty();
    }

    /** Sets a field that has no value yet. */
    public Builder offer(Field field, String value) {
      return has(field) ? this : set(field, value);
    }

    public Reference build() {
      return new Reference(this);
    }
  }
}
