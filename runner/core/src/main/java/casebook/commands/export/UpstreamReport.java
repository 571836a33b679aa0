package casebook.commands.export;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import casebook.io.SecretMasker;
import casebook.judge.Outcome;
import casebook.model.Case;
import casebook.model.Cause;
import casebook.model.Dependency;
import casebook.model.JvmOptions;
import casebook.model.Observation;
import casebook.model.SecretCollector;
import casebook.model.Side;
import casebook.model.Version;
import casebook.results.Advice;
import casebook.results.AnswerText;
import casebook.results.CaseFiles;
import casebook.results.MarkdownText;
import casebook.results.OutcomeRange;
import casebook.results.ReleaseRecord;
import casebook.results.RunResult;
import casebook.results.SourceFile;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.regex.Pattern;

/** The text of a bug report, in Markdown. It contains only measured results. */
final class UpstreamReport {
  private static final int MAX_FRAMES = 12;
  private static final int MAX_MESSAGE_LINES = 5;
  private static final Pattern BACKTICKS = Pattern.compile("`+");

  private final Case testCase;
  private final CaseFiles files;
  private final SecretMasker masker;
  private final List<String> blocks = new ArrayList<>();

  private UpstreamReport(Case testCase) {
    this.testCase = testCase;
    this.masker = SecretCollector.createMasker(testCase);
    this.files = CaseFiles.of(testCase);
  }

  /**
   * Generates the report from the confirming runs, which start with the failing and fixed sides.
   */
  static String generateMarkdown(Case testCase, List<RunResult> runs) {
    UpstreamReport report = new UpstreamReport(testCase);
    report.addSummary(runs.get(0));
    report.addSteps();
    report.addAnswers(runs.get(0), runs.get(1));
    report.addRemedies();
    return String.join("\n\n", report.blocks) + "\n";
  }

  private static String formatRelease(Side side) {
    return MarkdownText.of(side.release().engine().title() + " " + side.release().version());
  }

  private void addSummary(RunResult run) {
    Side failing = testCase.getFailingSide();
    JvmOptions jvm = failing.jvm();
    NavigableMap<Version, ReleaseRecord.Cell> cells = ReleaseRecord.readCells(testCase);
    blocks.add("# " + MarkdownText.of(masker.mask(testCase.title())));
    List<String> properties = new ArrayList<>();
    addProperty(
        properties,
        "Release",
        failing.release().engine().title() + " " + run.version() + " on JDK " + run.jdk());
    addProperty(
        properties,
        "Time zone, locale and charset",
        String.join(", ", jvm.timeZone(), jvm.locale(), jvm.charset()));
    addProperty(
        properties,
        "JVM flags",
        jvm.flags().stream().map(masker::maskArgument).collect(joining(" ")));
    addProperty(properties, "Settings", Advice.formatSettings(masker.mask(failing.conf())));
    addProperty(
        properties,
        "Also on the class path",
        failing.release().substituteVariables(failing.dependencies()).stream()
            .map(Dependency::coordinates)
            .collect(joining(", ")));
    addProperty(
        properties,
        "Measured releases with the bug",
        OutcomeRange.describe(cells, Outcome.SYMPTOM));
    addProperty(
        properties,
        "Measured releases with the right answer",
        OutcomeRange.describe(cells, Outcome.CORRECT));
    addProperty(properties, "See also", masker.mask(String.join(", ", testCase.upstream())));
    blocks.add(String.join("\n", properties));
  }

  private void addSteps() {
    blocks.add("## To reproduce");
    blocks.add("Run `mvn` in the attached project, or follow these steps.");
    CaseFiles.Prepare prepare = files.prepare();
    if (prepare != null) {
      blocks.add(
          "First, on " + formatRelease(requireNonNull(testCase.getFailingSide().prepare())) + ":");
      addSource(prepare.script().name(), requireNonNull(prepare.script().text()));
      blocks.add(
          "Then, on "
              + formatRelease(testCase.getFailingSide())
              + ", with the same scratch directory:");
    }
    addSource(files.scriptName(), files.script());
    for (SourceFile source : files.sources()) {
      blocks.add(MarkdownText.of(source.name()) + ":");
      addSource(source.name(), requireNonNull(source.text()));
    }
    if (files.script().contains("${tmp}")) {
      blocks.add("`${tmp}` is a scratch directory.");
    }
    if (!files.data().files().isEmpty()) {
      blocks.add(
          "The input is in the project's `data` directory"
              + (files.script().contains("${data}") ? ", which `${data}` stands for:" : ":"));
      blocks.add(
          files.data().files().stream()
                  .map(
                      file ->
                          "- "
                              + MarkdownText.of(file.name().replaceFirst("^[^/]*/", ""))
                              + ", "
                              + file.byteCount()
                              + " bytes")
                  .collect(joining("\n"))
              + (files.data().omittedCount() == 0
                  ? ""
                  : "\n- and " + files.data().omittedCount() + " more"));
    }
  }

  private void addAnswers(RunResult failing, RunResult fixed) {
    blocks.add("## Actual");
    addObservation(failing.toObservation().mapText(masker::mask));
    blocks.add("## Expected");
    blocks.add(
        testCase.isReleaseCase()
            ? formatRelease(testCase.getFixedSide())
                + (testCase.isRegression() ? ", from before the regression," : "")
                + " gives:"
            : "With the change below, the same release gives:");
    addObservation(fixed.toObservation().mapText(masker::mask));
  }

  private void addRemedies() {
    if (!testCase.isReleaseCase()) {
      blocks.add("## Fix");
      addCodeBlock("diff", files.diff());
    }
    List<CaseFiles.Variation> variations = files.variations();
    if (!variations.isEmpty()) {
      blocks.add("## Changes that also give the right answer");
    }
    for (CaseFiles.Variation variation : variations) {
      blocks.add(MarkdownText.of(variation.name()) + " (a " + variation.role() + "):");
      addCodeBlock("diff", variation.diff());
    }
  }

  private void addObservation(Observation observation) {
    if (!(observation instanceof Observation.Thrown thrown)) {
      addCodeBlock("text", String.join("\n", AnswerText.formatLines(observation)));
      return;
    }
    List<String> lines = new ArrayList<>();
    for (Cause cause : thrown.causes()) {
      String message =
          cause
              .message()
              .strip()
              .lines()
              .takeWhile(line -> !line.startsWith("\tat "))
              .limit(MAX_MESSAGE_LINES)
              .collect(joining("\n"));
      lines.add(
          (lines.isEmpty() ? "" : "Caused by: ")
              + cause.className()
              + (message.isEmpty() ? "" : ": " + message));
      cause.frames().stream().limit(MAX_FRAMES).forEach(frame -> lines.add("    at " + frame));
      if (cause.frames().size() > MAX_FRAMES) {
        lines.add("    ... " + (cause.frames().size() - MAX_FRAMES) + " more");
      }
    }
    addCodeBlock("text", String.join("\n", lines));
  }

  private void addSource(String name, String text) {
    addCodeBlock(name.endsWith(".java") ? "java" : "sql", text);
  }

  private void addCodeBlock(String language, String text) {
    int maxBacktickCount =
        BACKTICKS.matcher(text).results().mapToInt(run -> run.group().length()).max().orElse(0);
    String fence = "`".repeat(Math.max(3, maxBacktickCount + 1));
    blocks.add(fence + language + "\n" + text.stripTrailing() + "\n" + fence);
  }

  private static void addProperty(List<String> properties, String label, String value) {
    if (!value.isEmpty()) {
      properties.add("- " + label + ": " + MarkdownText.of(value));
    }
  }
}
