package casebook.reports;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import casebook.judge.Verdict;
import casebook.model.InvalidCase;
import casebook.reports.gather.CaseReport;
import casebook.reports.gather.Catalogue;
import casebook.reports.gather.Report;
import casebook.results.AnswerText;
import casebook.results.Change;
import casebook.results.Finding;
import casebook.results.Findings;
import casebook.results.MarkdownText;
import casebook.results.ReleaseRecord;
import casebook.results.RunResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;

/** Renders failures and changes as a Markdown CI job summary of bounded length. */
final class MarkdownSummary {
  private static final int MAX_ITEMS = 50;
  private static final int MAX_TEXT_LENGTH = 300;
  private static final int MAX_DETAIL_LINES = 30;

  private final StringBuilder markdown = new StringBuilder();

  private MarkdownSummary() {}

  static String of(Report report) {
    MarkdownSummary summary = new MarkdownSummary();
    summary.appendVerification(report);
    summary.appendMatrix(report);
    return summary.markdown.toString();
  }

  /**
   * Formats the paragraph before the heading: any returned bugs, and then the job's {@code
   * conclusion}.
   */
  static String formatConclusion(String conclusion, Report report) {
    List<String> sentences = new ArrayList<>();
    int returnedCount = findCasesWithReturnedBugs(report).size();
    if (returnedCount > 0) {
      sentences.add(
          "**"
              + (returnedCount == 1 ? "A fixed bug has" : returnedCount + " fixed bugs have")
              + " returned in a new release.**");
    }
    if (!conclusion.isEmpty()) {
      sentences.add(conclusion);
      report.describePartialRun().ifPresent(sentences::add);
    }
    return sentences.isEmpty() ? "" : String.join(" ", sentences) + "\n\n";
  }

  static String of(Findings findings) {
    MarkdownSummary summary = new MarkdownSummary();
    String from = findings.from();
    summary.appendParagraph(
        "## Casebook: " + escapeText((from == null ? "" : from + " to ") + findings.to()));
    summary.appendSection(
        "Cases",
        findings.cases().stream().filter(finding -> finding.change() != Change.UNAFFECTED).toList(),
        finding ->
            formatItem(
                finding.testCase().id(),
                formatFindingStatus(finding)
                    + ", "
                    + finding.testCase().severity().getLabel()
                    + ": "
                    + finding.testCase().title()));
    return summary.markdown.toString();
  }

  private static String formatFindingStatus(Finding finding) {
    ReleaseRecord.Cell cell = finding.to();
    Change change = finding.change();
    return change != null
        ? change.getLabel()
        : cell == null ? "unmeasured" : cell.outcome().toString();
  }

  private void appendVerification(Report report) {
    Catalogue.LastVerification last = report.catalogue().last();
    if (last == null) {
      appendParagraph("## Casebook");
      appendReturnedBugs(report);
      return;
    }
    List<CaseReport> cases =
        report.cases().stream()
            .filter(testCase -> testCase.entry().inLast() && testCase.getCase().verdict() != null)
            .sorted(
                comparing((CaseReport entry) -> entry.getCase().severity())
                    .thenComparing(MarkdownSummary::getVerdict))
            .toList();
    List<String> counts =
        new ArrayList<>(
            cases.stream()
                .collect(groupingBy(MarkdownSummary::getVerdict, TreeMap::new, counting()))
                .entrySet()
                .stream()
                .map(count -> count.getValue() + " " + count.getKey())
                .toList());
    if (!last.invalid().isEmpty()) {
      counts.add(0, last.invalid().size() + " invalid");
    }
    List<CaseReport> stillDisagreeing = findOmitted(report, Verdict::isDisagreement);
    Optional<String> partialRun = report.describePartialRun();
    appendParagraph(
        "## Casebook"
            + (counts.isEmpty() ? "" : ": " + String.join(", ", counts))
            + (partialRun.isPresent() && !counts.isEmpty() ? " in a partial run" : "")
            + (stillDisagreeing.isEmpty()
                ? ""
                : "; " + stillDisagreeing.size() + " still disagreeing"));
    appendReturnedBugs(report);
    appendParagraph(
        "Verified at "
            + escapeText(last.startedAt())
            + ", in "
            + Math.round(last.millis() / 1000.0)
            + " s."
            + partialRun.map(note -> " " + note).orElse(""));
    appendSection(
        "Cases that disagree",
        cases.stream().filter(testCase -> getVerdict(testCase).isDisagreement()).toList(),
        testCase ->
            formatItem(testCase.getCase().id(), describeFailure(testCase))
                + formatComparison(testCase));
    appendSection(
        "Cases outside this run that still disagree",
        stillDisagreeing,
        testCase ->
            formatItem(testCase.getCase().id(), describeEarlierFailure(testCase))
                + formatComparison(testCase));
    appendSection(
        "Cases that disagreed, and have not been verified since an edit",
        report.cases().stream().filter(CaseReport::isEditedSinceFailure).toList(),
        testCase ->
            formatItem(testCase.getCase().id(), "first failed at " + testCase.failingSince()));
    appendSection(
        "Invalid cases",
        report.catalogue().invalid(),
        (InvalidCase invalid) -> formatItem(invalid.id(), invalid.message()));
    appendSection(
        "Cases that could not run",
        cases.stream().filter(testCase -> getVerdict(testCase) == Verdict.COULD_NOT_RUN).toList(),
        testCase ->
            formatItem(testCase.getCase().id(), Objects.toString(testCase.getCase().reason(), "")));
    appendSection(
        "Cases outside this run that could not run",
        findOmitted(report, verdict -> verdict == Verdict.COULD_NOT_RUN),
        testCase -> formatItem(testCase.getCase().id(), describeEarlierFailure(testCase)));
    appendSection(
        "Changed since the run before",
        cases.stream().filter(CaseReport::hasChanged).toList(),
        testCase ->
            formatItem(
                testCase.getCase().id(),
                "was " + testCase.previousVerdict() + ", now " + getVerdict(testCase)));
  }

  private void appendReturnedBugs(Report report) {
    appendSection(
        "Fixed bugs that have returned",
        findCasesWithReturnedBugs(report),
        entry ->
            formatItem(
                entry.getCase().id(),
                entry.getCase().severity().getLabel()
                    + ": "
                    + entry.findReturnedBugs().stream()
                        .map(
                            bug ->
                                "back on "
                                    + entry.getCase().engine()
                                    + ":"
                                    + bug.version()
                                    + ", correct on "
                                    + bug.fixedVersion())
                        .collect(joining("; "))));
  }

  private static List<CaseReport> findCasesWithReturnedBugs(Report report) {
    return report.cases().stream()
        .filter(entry -> !entry.findReturnedBugs().isEmpty())
        .sorted(comparing(entry -> entry.getCase().severity()))
        .toList();
  }

  private static List<CaseReport> findOmitted(Report report, Predicate<Verdict> filter) {
    return report.getOmittedCases().stream()
        .filter(omitted -> omitted.getCase().verdict() != null && filter.test(getVerdict(omitted)))
        .toList();
  }

  private static String describeFailure(CaseReport report) {
    return getVerdict(report)
        + (report.isFailingSinceEdit() ? " after an edit to the case" : "")
        + ": "
        + report.getCase().reason();
  }

  private static String describeEarlierFailure(CaseReport report) {
    return "as of " + report.entry().verifiedAt() + ", " + describeFailure(report);
  }

  private void appendMatrix(Report report) {
    Catalogue.Matrix matrix = report.getMatrixSummary();
    if (matrix != null) {
      appendParagraph(
          "Matrix at "
              + escapeText(matrix.startedAt())
              + ": "
              + matrix.runs()
              + (matrix.runs() == 1 ? " run" : " runs")
              + ", of which "
              + matrix.notRun()
              + " could not run.");
    }
    appendSection(
        "Flaky in the matrix",
        report.cases().stream().filter(entry -> !entry.findFlakyVersions().isEmpty()).toList(),
        entry ->
            formatItem(entry.getCase().id(), "on " + String.join(", ", entry.findFlakyVersions())));
    appendSection(
        "Records that the matrix contradicts",
        report.cases().stream()
            .filter(testCase -> !testCase.findContradictions().isEmpty())
            .toList(),
        testCase ->
            formatItem(
                testCase.getCase().id(),
                testCase.findContradictions().stream()
                    .map(
                        cell ->
                            "on "
                                + cell.version()
                                + " recorded "
                                + describeCell(cell.recorded())
                                + ", now "
                                + describeCell(cell.now()))
                    .collect(joining("; "))));
  }

  private static String describeCell(ReleaseRecord.Cell cell) {
    return cell.outcome() + (cell.workarounds().isEmpty() ? "" : " " + cell.workarounds());
  }

  /**
   * Formats the expected and actual answers as an indented code block, which its text cannot close.
   */
  private static String formatComparison(CaseReport testCase) {
    return testCase.entry().runs().stream()
        .filter(RunResult::hasUnexpectedOutcome)
        .flatMap(run -> AnswerText.formatComparison(testCase.getCase(), run).stream())
        .flatMap(String::lines)
        .limit(MAX_DETAIL_LINES)
        .map(line -> "      " + truncateText(AnswerText.escapeControlCharacters(line)) + "\n")
        .collect(joining("", "\n", "\n"));
  }

  private <T> void appendSection(String heading, List<T> items, Function<T, String> render) {
    if (items.isEmpty()) {
      return;
    }
    appendParagraph("### " + heading + " (" + items.size() + ")");
    appendParagraph(items.stream().limit(MAX_ITEMS).map(render).collect(joining()).stripTrailing());
    if (items.size() > MAX_ITEMS) {
      appendParagraph("And " + (items.size() - MAX_ITEMS) + " more, which the HTML report lists.");
    }
  }

  private void appendParagraph(String line) {
    markdown.append(markdown.isEmpty() ? "" : "\n").append(line).append('\n');
  }

  private static Verdict getVerdict(CaseReport testCase) {
    return requireNonNull(testCase.getCase().verdict());
  }

  private static String formatItem(String id, String description) {
    return "- **" + escapeText(id) + "** " + escapeText(description) + "\n";
  }

  private static String escapeText(String raw) {
    return MarkdownText.of(truncateText(raw));
  }

  private static String truncateText(String text) {
    return AnswerText.truncate(text, MAX_TEXT_LENGTH);
  }
}
