package casebook.model;

import casebook.io.ProcessSecrets;
import casebook.io.SecretMasker;
import casebook.io.TextFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Collects the secrets of cases and sides, and those of the process, into a masker. */
public final class SecretCollector {
  // This also matches a "#" inside a scalar, which only adds text to scan.
  private static final Pattern YAML_COMMENT = Pattern.compile("(?<!\\S)#+ ?(.*)");

  private SecretCollector() {}

  /** Returns a masker of the secrets in a case's sides and title. */
  public static SecretMasker createMasker(Case testCase) {
    return createMasker(testCase.sides()).withTexts(List.of(testCase.title()));
  }

  public static SecretMasker createMasker(Side side) {
    return createMasker(List.of(side));
  }

  /**
   * Returns a masker of the secrets in the sides' settings, JVM flags, environment and code, and in
   * the README and the case.yaml comments of their cases.
   */
  public static SecretMasker createMasker(List<Side> sides) {
    // Sides share most of their inputs, so each distinct input is scanned once.
    Set<Map<String, String>> settings = new HashSet<>();
    Set<String> flags = new HashSet<>();
    Set<String> texts = new HashSet<>();
    Set<Path> caseDirectories = new HashSet<>();
    for (Side outer : sides) {
      for (Side side = outer; side != null; side = side.prepare()) {
        Engine engine = side.release().engine();
        settings.addAll(List.of(side.conf(), engine.conf(), engine.environment()));
        flags.addAll(side.release().getFlags());
        flags.addAll(side.jvm().flags());
        if (side.caseDirectory() != null) {
          caseDirectories.add(side.caseDirectory());
        }
        texts.add(side.script().text());
        texts.addAll(side.sources().values());
        if (side.script().text().contains("${")) {
          // The statements have the values of the variables.
          texts.addAll(side.script().statements());
        }
      }
    }
    flags.removeIf(flag -> flag.startsWith("--add-opens="));
    SecretMasker masker = ProcessSecrets.getMasker();
    for (Map<String, String> values : settings) {
      masker = masker.withSettings(values);
    }
    for (Path directory : caseDirectories) {
      masker =
          masker
              .withProse(readIfPresent(directory.resolve("README.md")))
              .withProse(extractComments(readIfPresent(directory.resolve(Case.FILE))));
    }
    return masker.withArguments(List.copyOf(flags)).withTexts(texts);
  }

  private static String extractComments(String yaml) {
    return YAML_COMMENT
        .matcher(yaml)
        .results()
        .map(comment -> comment.group(1))
        .collect(Collectors.joining("\n"));
  }

  private static String readIfPresent(Path file) {
    return Files.isRegularFile(file) ? TextFiles.read(file) : "";
  }
}
