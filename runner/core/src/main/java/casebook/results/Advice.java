package casebook.results;

import static java.util.stream.Collectors.joining;

import casebook.io.SecretMasker;
import casebook.model.Case;
import casebook.model.Script;
import casebook.model.SecretCollector;
import casebook.model.Side;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Formats the settings that a bug requires, and its workarounds. */
public final class Advice {
  private Advice() {}

  /** Settings as {@code K=V, K=V}. */
  public static String formatSettings(Map<String, String> conf) {
    return conf.entrySet().stream()
        .map(setting -> setting.getKey() + "=" + setting.getValue())
        .collect(joining(", "));
  }

  /** A workaround's name, and its changes to the failing side, on one line. */
  public static String summarizeWorkaround(Case testCase, Side side) {
    Side failing = testCase.getFailingSide();
    Map<String, String> changed = new TreeMap<>(side.conf());
    changed.entrySet().removeAll(failing.conf().entrySet());
    StringJoiner changes =
        new StringJoiner(", ", side.name() + ": ", "").setEmptyValue(side.name());
    if (!changed.isEmpty()) {
      changes.add("set " + formatSettings(SecretCollector.createMasker(testCase).mask(changed)));
    }
    side.dependencies().stream()
        .filter(dependency -> !failing.dependencies().contains(dependency))
        .forEach(dependency -> changes.add("add the dependency " + dependency.coordinates()));
    if (changesCode(failing, side)) {
      changes.add("rewrite the code");
    }
    return changes.toString();
  }

  /**
   * Returns {@link #summarizeWorkaround} followed by the workaround's edits, as lines for the
   * terminal.
   */
  public static List<String> describeWorkaround(Case testCase, Side side) {
    return formatWorkaround(summarizeWorkaround(testCase, side), computeRewrite(testCase, side));
  }

  public static List<String> formatWorkaround(String summary, List<ScriptEdit> rewrite) {
    return Stream.concat(
            Stream.of(summary),
            rewrite.stream().flatMap(edit -> edit.formatLines().stream()).map(line -> "  " + line))
        .toList();
  }

  /** Returns what {@code side} changes in the failing side's script and sources, masked. */
  public static List<ScriptEdit> computeRewrite(Case testCase, Side side) {
    if (!changesCode(testCase.getFailingSide(), side)) {
      return List.of();
    }
    SecretMasker masker = SecretCollector.createMasker(testCase);
    return ScriptEdit.computeEdits(
        splitCode(testCase.getFailingSide(), masker), splitCode(side, masker));
  }

  private static boolean changesCode(Side failing, Side side) {
    return !side.script().equals(failing.script()) || !side.sources().equals(failing.sources());
  }

  /** Splits SQL into statements, and Java into lines. A script's class name is not a change. */
  private static List<String> splitCode(Side side, SecretMasker masker) {
    Script script = side.script();
    return Stream.concat(
            script.isJava()
                ? masker
                    .mask(script.text().replace("class " + script.getClassName(), "class Repro"))
                    .lines()
                : script.statements().stream().map(statement -> masker.mask(statement) + ";"),
            side.sources().values().stream().map(masker::mask).flatMap(String::lines))
        .toList();
  }
}
