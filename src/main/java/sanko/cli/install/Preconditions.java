package sanko.cli.install;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import sanko.SankoException;
import sanko.cli.live.CopyRule;
import sanko.cli.live.LiveCore;
import sanko.solr.Installation;
import sanko.solr.update.Input;
import sanko.solr.update.Options;

/** Reasons not to install, found before anything is changed and reported together. */
final class Preconditions {
  private Preconditions() {}

  static void check(LiveCore core, Map<String, String> given) {
    Installation wanted = new Installation(given);
    Options options = wanted.options();
    List<String> faults = new ArrayList<>(options.faults());
    for (Input input : Input.values()) {
      boolean needed = input == Input.TEXT || given.containsKey(input.option());
      for (String name : options.fields(input)) {
        if (needed
            && input != Input.CORRECTIONS
            && !name.contains("*")
            && core.schema().field(name).isEmpty()) {
          faults.add(
              "the schema has no field \"%s\": give --host, or --set %s=FIELD"
                  .formatted(name, input.option()));
        }
      }
    }
    options
        .outputs()
        .forEach(
            (output, name) -> {
              if (holdsTheHostsValues(core, name)) {
                faults.add(
                    "documents already have a field \"%s\": give --set %s=OTHER_NAME"
                        .formatted(name, output.option()));
              }
            });
    for (CopyRule rule : core.schema().copyRules()) {
      for (String name : core.sankoFields(wanted)) {
        if (rule.copies(name) && rule.source().contains("*") && !rule.source().equals("*")) {
          faults.add(
              "%s would copy %s: narrow the rule, or give the field another name with --set"
                  .formatted(rule, name));
        }
      }
    }
    if (!faults.isEmpty()) {
      throw new SankoException(String.join("; ", faults));
    }
  }

  private static boolean holdsTheHostsValues(LiveCore core, String name) {
    return core.usedFields().contains(name)
        && !(core.config().hasProcessor() && core.sankoFields().contains(name))
        && core.schema()
            .field(name)
            .filter(field -> field.type().startsWith(Addition.OURS))
            .isEmpty();
  }
}
