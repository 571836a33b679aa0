package casebook.commands.shrink;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import casebook.commands.author.AnswerExtractor;
import casebook.commands.author.CaseYamlWriter;
import casebook.commands.trial.Query;
import casebook.engine.TableBinder;
import casebook.io.AtomicDirectory;
import casebook.io.InvalidInputException;
import casebook.io.SecretMasker;
import casebook.io.SecretMasker.ParameterizedScript;
import casebook.io.TextFiles;
import casebook.model.Answer;
import casebook.model.Case;
import casebook.model.Observation;
import casebook.model.Release;
import casebook.table.UserTable;
import casebook.table.UserTable.Part;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Writes a reproducer as a case directory, atomically. */
final class ShrunkCaseWriter {
  private final ShrinkRunner runner;
  private final Reproducer reproducer;
  private final SecretMasker masker;
  private final TableBinder binder;
  private final ParameterizedScript script;
  private final List<String> missingKeys = new ArrayList<>();

  ShrunkCaseWriter(ShrinkRunner runner, Reproducer reproducer) {
    this.runner = runner;
    this.reproducer = reproducer;
    masker = runner.createMasker();
    binder = Query.getTableBinder(runner.getFailingRelease());
    // The statements have no comments, in which a secret can take any form.
    script = masker.replaceWithVariables(String.join(";\n", runner.getStatements()));
  }

  /** Rejects a {@code directory} that is not empty, not writable, or inside a table. */
  static void checkDirectory(Path directory, List<UserTable> tables) throws IOException {
    AtomicDirectory.requireAbsentOrEmpty(directory);
    Path ancestor = directory.toAbsolutePath().normalize();
    while (!Files.exists(ancestor)) {
      ancestor = requireNonNull(ancestor.getParent());
    }
    if (!Files.isDirectory(ancestor) || !Files.isWritable(ancestor)) {
      throw new InvalidInputException(directory + ": cannot be created in " + ancestor);
    }
    for (UserTable table : tables) {
      if (ancestor.toRealPath().startsWith(table.origin().toRealPath())) {
        throw new InvalidInputException(
            directory + ": lies inside the table `" + table.name() + "`, which it would change");
      }
    }
  }

  ShrunkCase writeCase(Path directory, List<TableSize> sizes, boolean ordered) {
    String yaml = generateYaml(ordered);
    try {
      AtomicDirectory.write(
          directory.toAbsolutePath().normalize(),
          staging -> {
            for (UserTable table : reproducer.tables()) {
              copyFiles(table, staging.resolve("data").resolve(table.name()));
            }
            Files.writeString(staging.resolve("repro.sql"), generateScript());
            Files.writeString(staging.resolve(Case.FILE), yaml);
          });
    } catch (IOException e) {
      throw new UncheckedIOException("cannot write " + directory + ": " + e, e);
    }
    Map<Release, Observation> observations = new LinkedHashMap<>();
    observations.put(runner.getFailingRelease(), reproducer.symptom().mapText(masker::mask));
    if (reproducer.expected() != null) {
      observations.put(
          runner.getFixedRelease().orElseThrow(), reproducer.expected().mapText(masker::mask));
    }
    return new ShrunkCase(
        directory,
        reproducer.tables(),
        sizes,
        observations,
        List.copyOf(missingKeys),
        script.variableNames(),
        null);
  }

  private static void copyFiles(UserTable table, Path directory) throws IOException {
    Files.createDirectories(directory);
    for (Part part : table.parts()) {
      Path target = directory.resolve(part.name());
      Files.createDirectories(requireNonNull(target.getParent()));
      Files.copy(table.directory().resolve(part.name()), target);
    }
  }

  private String generateYaml(boolean ordered) {
    Release failing = runner.getFailingRelease();
    CaseYamlWriter yaml =
        new CaseYamlWriter()
            .addComment("data/ holds real rows. Check that they may be shared.")
            .addText("title", generateTitle())
            .addText("engine", failing.engine().name())
            .addComment(
                "Writes of the script go to private copies, never to the paths that it names.")
            .addText("confined", "true");
    if (ordered) {
      yaml.addText("ordered", "true");
    }
    addSettings(yaml);
    yaml.addSide("failing", failing.version());
    Optional<Release> fixed =
        runner.getFixedRelease().filter(unused -> !reproducer.failsOnFixedRelease());
    if (fixed.isPresent()) {
      yaml.addSide("fixed", fixed.get().version());
    } else {
      missingKeys.add("fixed");
      yaml.addPlaceholder("fixed", "a release that gives the right answer.", "{version: }");
    }
    yaml.addAnswer("symptom", extractMaskedAnswer(reproducer.symptom()));
    if (fixed.isPresent() && reproducer.expected() != null) {
      yaml.addComment("What the fixed release gave. Check that it is right.")
          .addAnswer("expected", extractMaskedAnswer(reproducer.expected()));
    } else {
      missingKeys.add("expected");
      yaml.addPlaceholder(
          "expected", "the right answer, which `casebook record` can write.", "{rows: [[]]}");
    }
    return yaml.toString();
  }

  /** Adds {@code conf}, with a comment in place of each setting that contains a secret. */
  private void addSettings(CaseYamlWriter yaml) {
    Map<String, String> userSettings = runner.getQuery().conf();
    Map<String, String> settings = new TreeMap<>(binder.createSettings(reproducer.tables()));
    List<String> secretKeys = new ArrayList<>();
    masker
        .mask(userSettings)
        .forEach(
            (key, maskedValue) -> {
              if (maskedValue.equals(userSettings.get(key))) {
                settings.put(key, maskedValue);
              } else {
                secretKeys.add(key);
              }
            });
    if (!settings.isEmpty()) {
      yaml.addMapping("conf", settings);
    }
    secretKeys.forEach(key -> yaml.addComment(key + " is left out, as it holds a secret."));
    for (String variable : script.variableNames()) {
      yaml.addComment("If the query needs the secret ${" + variable + "}, set it under conf.");
    }
  }

  /** Truncates an error message before its first secret, so that it still matches. */
  private Answer extractMaskedAnswer(Observation observation) {
    Observation masked = observation.mapText(masker::mask);
    return AnswerExtractor.extractAnswer(
        masked instanceof Observation.Thrown
            ? masked.mapText(message -> message.split(Pattern.quote(SecretMasker.MASK), 2)[0])
            : masked);
  }

  private String generateTitle() {
    String fileName = TextFiles.getFileName(runner.getQuery().file());
    return reproducer.symptom() instanceof Observation.Thrown thrown
        ? fileName + " throws " + thrown.getRootCause().className().replaceFirst(".*\\.", "")
        : fileName + " gives a wrong result";
  }

  private String generateScript() {
    String definitions =
        reproducer.tables().stream()
            .map(table -> binder.createDefinition(table, table.name(), "${data}/" + table.name()))
            .collect(joining(";\n", "", ";\n"));
    return definitions + "\n" + script.text().strip() + "\n";
  }
}
