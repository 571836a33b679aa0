package casebook.reports.page;

import static java.util.Objects.requireNonNullElse;

import casebook.judge.Outcome;
import casebook.judge.Verdict;
import casebook.model.Side;
import casebook.model.Version;
import casebook.reports.gather.CaseReport;
import casebook.results.AnswerText;
import casebook.results.CaseFiles;
import casebook.results.CaseResult;
import casebook.results.RunResult;
import casebook.results.SourceFile;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Creates the {@link CaseView}s of one page. */
final class CaseViews {
  private final Answers answers = new Answers();
  private final Set<String> caseIds;
  private final @Nullable Path directory;

  /**
   * @param directory the page's directory; null if it has no logs
   */
  CaseViews(Set<String> caseIds, @Nullable Path directory) {
    this.caseIds = caseIds;
    this.directory = directory;
  }

  /** Returns the interned stack frames of the views created so far. */
  List<String> getFrames() {
    return answers.getFrames();
  }

  CaseView createView(CaseReport report, EngineView engine) {
    CaseResult testCase = report.getCase();
    CaseFiles files = testCase.files();
    Answers.Source symptomSource = selectAnswerSource(report, Side.Role.FAILING);
    Answers.Source expectedSource = selectAnswerSource(report, Side.Role.FIXED);
    return new CaseView(
        testCase.id(),
        testCase.title(),
        testCase.engine(),
        testCase.kind(),
        testCase.severity(),
        testCase.tags(),
        testCase.upstream().stream().map(Upstream::of).toList(),
        testCase.related(),
        testCase.failing(),
        testCase.fixed(),
        testCase.regression(),
        testCase.conf(),
        findDefaultColumns(testCase, engine),
        report.findFirstFixes(),
        testCase.ordered(),
        answers.compare(symptomSource, expectedSource, testCase.ordered()),
        formatOtherAlternatives(testCase.symptom(), symptomSource),
        formatOtherAlternatives(testCase.expected(), expectedSource),
        files == null ? null : createTexts(files),
        createResult(report),
        new CaseView.Cells(
            engine.toSpans(report.getRecordedCells()),
            engine.toSpans(report.getVerifiedCells()),
            engine.toSpans(report.getMatrixCells()),
            report.findContradictions(),
            report.findReturnedBugs(),
            report.findFlakyVersions(),
            files == null ? null : files.recordProblem()),
        new CaseView.HistoryView(
            report.points().stream()
                .map(
                    point ->
                        new CaseView.Point(
                            point.verificationIndex(),
                            PageData.VERDICTS.indexOf(point.entry().verdict()),
                            point.entry().millis()))
                .toList(),
            report.previousVerdict(),
            report.failingSince(),
            report.isFlaky(),
            report.isFailingSinceEdit(),
            report.isEditedSinceFailure()));
  }

  /** For each setting of the case, the indexes of the releases on which it need not be set. */
  private static Map<String, List<Integer>> findDefaultColumns(
      CaseResult result, EngineView engine) {
    Map<String, List<Integer>> columnsByKey = new TreeMap<>();
    for (String key : result.defaultRanges().keySet()) {
      columnsByKey.put(
          key,
          IntStream.range(0, engine.releases().size())
              .filter(
                  index ->
                      !result
                          .findRequiredSettings(new Version(engine.releases().get(index)))
                          .containsKey(key))
              .boxed()
              .toList());
    }
    return columnsByKey;
  }

  /** Returns the claim for {@code role}, with its run if that had the expected outcome. */
  private static Answers.Source selectAnswerSource(CaseReport report, Side.Role role) {
    RunResult run =
        report.entry().runs().stream()
            .filter(candidate -> candidate.role() == role && !candidate.hasUnexpectedOutcome())
            .findFirst()
            .orElse(null);
    CaseResult testCase = report.getCase();
    return new Answers.Source(
        Answers.selectAlternative(testCase.getClaim(role), run, testCase.ordered()), run);
  }

  private static List<String> formatOtherAlternatives(
      List<CaseResult.ClaimedAnswer> alternatives, Answers.Source selected) {
    return alternatives.stream()
        .filter(claimed -> !claimed.equals(selected.claimed()))
        .map(claimed -> String.join("\n", AnswerText.formatLines(List.of(claimed))))
        .toList();
  }

  private CaseView.Texts createTexts(CaseFiles files) {
    String page = files.page();
    return new CaseView.Texts(
        page == null ? null : Markdown.renderCasePage(page, caseIds),
        Stream.concat(
                Stream.of(new SourceFile(files.scriptName(), files.script(), null, false)),
                files.sources().stream())
            .toList(),
        files.data(),
        files.prepare(),
        files.diff(),
        files.variations());
  }

  private CaseView.@Nullable Result createResult(CaseReport report) {
    CaseResult testCase = report.getCase();
    Verdict verdict = testCase.verdict();
    String verifiedAt = report.entry().verifiedAt();
    return verdict == null || verifiedAt == null
        ? null
        : new CaseView.Result(
            verdict,
            testCase.reason(),
            verifiedAt,
            report.entry().inLast(),
            report.entry().runs().stream().map(run -> createRun(testCase, run)).toList());
  }

  private CaseView.Run createRun(CaseResult testCase, RunResult run) {
    return new CaseView.Run(
        run.side(),
        run.role().toString(),
        run.version(),
        run.outcome(),
        run.millis(),
        run.jdk(),
        relativizeLogPath(run.log()),
        isEmptyLog(run.log()),
        run.note() != null ? run.note() : run.reason(),
        requireNonNullElse(run.attempts(), List.<RunResult>of()).stream()
            .map(RunResult::outcome)
            .toList(),
        run.hasUnexpectedOutcome(),
        run.hasUnexpectedOutcome() && run.outcome().hasRun()
            ? createComparison(testCase, run)
            : null);
  }

  /** Pairs the claimed answer with the actual answer of {@code run}. */
  private Answers.Pair createComparison(CaseResult testCase, RunResult run) {
    List<CaseResult.ClaimedAnswer> candidateClaims =
        run.outcome() == Outcome.CORRECT ? testCase.expected() : testCase.symptom();
    return answers.compare(
        new Answers.Source(testCase.getClaim(run.role()).get(0), null),
        new Answers.Source(
            Answers.selectAlternative(candidateClaims, run, testCase.ordered()), run),
        testCase.ordered());
  }

  /** Earlier releases wrote zero bytes if the engine printed nothing. */
  private static boolean isEmptyLog(@Nullable String log) {
    return log != null && new File(log).isFile() && new File(log).length() == 0;
  }

  /**
   * Returns {@code log} relative to the page, so that the link stays valid if the directory is
   * copied.
   */
  private @Nullable String relativizeLogPath(@Nullable String log) {
    String prefix = directory + File.separator;
    return directory != null && log != null && log.startsWith(prefix)
        ? log.substring(prefix.length()).replace(File.separatorChar, '/')
        : null;
  }
}
