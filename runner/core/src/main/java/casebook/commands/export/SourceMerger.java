package casebook.commands.export;

import static java.util.Comparator.comparing;
import static java.util.Comparator.naturalOrder;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Merges Java compilation units into one, with sorted imports and no public top-level class. */
final class SourceMerger {
  private static final Pattern IMPORT = Pattern.compile("(?m)^import [^;]+;\\R?");
  private static final Pattern PACKAGE = Pattern.compile("(?m)^package [^;]+;\\R?");
  private static final Pattern PUBLIC_MODIFIER = Pattern.compile("(?m)^public ");

  private SourceMerger() {}

  /**
   * @param packageName empty for the default package
   * @param relocateImport rewrites an import declaration; an empty result drops it
   */
  static String merge(
      String packageName, List<String> units, UnaryOperator<String> relocateImport) {
    Set<String> imports =
        new TreeSet<>(
            comparing((String line) -> !line.startsWith("import static "))
                .thenComparing(naturalOrder()));
    StringBuilder classes = new StringBuilder();
    for (String unit : units) {
      Matcher declarations = IMPORT.matcher(PACKAGE.matcher(unit).replaceFirst(""));
      declarations
          .results()
          .forEach(line -> imports.add(relocateImport.apply(line.group().strip())));
      String body = PUBLIC_MODIFIER.matcher(declarations.replaceAll("")).replaceAll("");
      classes.append('\n').append(body.strip()).append('\n');
    }
    imports.remove("");
    return (packageName.isEmpty() ? "" : "package " + packageName + ";\n\n")
        + imports.stream().map(line -> line + "\n").collect(joining())
        + classes;
  }
}
