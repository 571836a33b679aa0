package casebook.commands.export;

import casebook.io.AtomicDirectory;
import casebook.io.AtomicFiles;
import casebook.io.InvalidInputException;
import casebook.io.SecretMasker;
import casebook.io.Template;
import casebook.load.ReadOnlyStatements;
import casebook.model.Case;
import casebook.model.Jdk;
import casebook.model.SecretCollector;
import casebook.model.Side;
import casebook.results.MarkdownText;
import casebook.results.RunResult;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/**
 * A case as a Maven project. The constructor rejects a case that cannot be exported, before
 * anything runs or is written.
 */
public final class ProjectGenerator {
  static final String REPORT = "REPORT.md";

  private final Case testCase;
  private final List<Side> sides;
  private final SecretMasker masker;
  private final ProjectLayout layout;
  private final ProjectFiles files;
  private final SortedSet<String> maskedPaths = new TreeSet<>();

  public ProjectGenerator(Case testCase) throws IOException {
    this.testCase = testCase;
    this.sides =
        Stream.concat(
                Stream.of(testCase.getFailingSide(), testCase.getFixedSide()),
                Stream.ofNullable(testCase.getFailingSide().prepare()))
            .toList();
    for (Side side : sides) {
      if (side.script().workingDirectory() != null && !ReadOnlyStatements.matchAll(side.script())) {
        throw new InvalidInputException(
            "%s is confined, but an exported project is not, and %s may write to the paths that it names; move them under ${tmp}, then remove `confined` from case.yaml"
                .formatted(testCase.id(), side.script().name()));
      }
    }
    this.masker = SecretCollector.createMasker(testCase);
    this.layout =
        SingleModuleLayout.supports(testCase)
            ? new SingleModuleLayout(testCase)
            : new MultiModuleLayout(testCase, sides);
    this.files = new ProjectFiles(masker);
    layout.addSources(files);
    maskedPaths.addAll(files.getMaskedPaths());
    // This also rejects a JVM flag that a POM cannot express. The JDKs are not installed yet.
    layout
        .generatePoms(new PomGenerator(masker, new TreeMap<>()))
        .forEach(
            (path, text) -> {
              if (text.contains(SecretMasker.MASK)) {
                maskedPaths.add(path);
              }
            });
  }

  boolean hasData() {
    return files.hasData();
  }

  /** Returns sentences that say which secrets were removed, and how to supply them. */
  public List<String> describeSecrets() {
    List<String> sentences = new ArrayList<>();
    if (!files.getSecretVariables().isEmpty()) {
      sentences.add(
          "The test reads secrets from the environment variables `"
              + String.join("`, `", files.getSecretVariables())
              + "`; set them if the run needs the real values.");
    }
    if (!maskedPaths.isEmpty()) {
      sentences.add(
          "Secrets are masked in "
              + String.join(", ", maskedPaths)
              + "; fill them in if the run needs them.");
    }
    return sentences;
  }

  /**
   * Writes the project to a directory that is new or empty.
   *
   * @param runs the runs that confirmed the case
   * @param findJdk finds this machine's JDK of a major version
   * @param userHome the user's home directory, which the project does not name
   */
  void write(Path target, List<RunResult> runs, IntFunction<Optional<Jdk>> findJdk, Path userHome)
      throws IOException {
    SortedMap<Integer, Optional<String>> jdkHomes = new TreeMap<>();
    for (Side side : sides) {
      int major = side.release().getJdkVersion();
      jdkHomes.put(
          major,
          findJdk
              .apply(major)
              .map(Jdk::home)
              .map(
                  path ->
                      path.startsWith(userHome)
                          ? "${user.home}/" + userHome.relativize(path)
                          : path.toString()));
    }
    AtomicDirectory.write(
        target,
        directory -> {
          files.writeTo(directory);
          layout
              .generatePoms(new PomGenerator(masker, jdkHomes))
              .forEach((path, text) -> AtomicFiles.write(directory.resolve(path), text));
          AtomicFiles.write(directory.resolve("README.md"), generateReadme(jdkHomes.keySet()));
          AtomicFiles.write(
              directory.resolve(REPORT), UpstreamReport.generateMarkdown(testCase, runs));
        });
  }

  private String generateReadme(Set<Integer> jdkVersions) {
    List<String> notes = new ArrayList<>();
    for (int major : jdkVersions) {
      notes.add(
          "It needs JDK %1$d. If Maven runs on a newer one, set `JAVA_HOME_%1$d` or add `-Djdk%1$d.home=DIR`."
              .formatted(major));
    }
    notes.addAll(describeSecrets());
    return Template.render(
        Template.read(ProjectGenerator.class, "README.md"),
        Map.of(
            "title", MarkdownText.of(masker.mask(testCase.title())),
            "failing", testCase.getFailingSide().release().toString(),
            "fixed",
                testCase.isReleaseCase()
                    ? testCase.getFixedSide().release().toString()
                    : "with the fix",
            "notes", String.join("\n", notes),
            "paths",
                (layout.describePaths() + (hasData() ? "| `data/` | The input |" : "")).strip()));
  }
}
