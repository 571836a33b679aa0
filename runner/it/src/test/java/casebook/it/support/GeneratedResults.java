package casebook.it.support;

import casebook.judge.Judge;
import casebook.judge.Outcome;
import casebook.judge.Verdict;
import casebook.load.CaseRepository;
import casebook.model.Case;
import casebook.model.Cause;
import casebook.model.Side;
import casebook.model.Version;
import casebook.reports.gather.History;
import casebook.results.CaseFiles;
import casebook.results.CaseResult;
import casebook.results.ErrorResult;
import casebook.results.ReleaseRecord;
import casebook.results.ReleaseSpan;
import casebook.results.Results;
import casebook.results.RunResult;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Synthetic results for the report benchmark. Texts are copied round-robin from the bundled Spark
 * release cases for realistic sizes; records, traces and durations are random.
 */
public final class GeneratedResults {
  public static final int CASES = 1000;
  public static final int RELEASES = 72;

  private static final Instant START = Instant.parse("2027-01-01T02:00:00Z");

  private final Random random = new Random(1);
  private final List<CaseResult> cases = new ArrayList<>();
  private final List<RunResult> runs = new ArrayList<>();

  /** Writes the results of a verification of every case, and a full history. */
  public void store(Path directory) {
    List<Case> templateCases =
        new CaseRepository(CliFixture.HOME, CliFixture.HOME.resolve("cases"))
            .select(List.of()).cases().stream()
                .filter(
                    testCase ->
                        testCase.isReleaseCase() && testCase.getEngine().name().equals("spark"))
                .toList();
    for (int index = 0; index < CASES; index++) {
      addCase(
          "case-%04d".formatted(index), templateCases.get(index % templateCases.size()), directory);
    }
    History history = History.EMPTY;
    for (int age = History.ENTRIES_PER_CASE; age > 0; age--) {
      history = history.with(createResults(START.minus(Duration.ofDays(age))));
    }
    history.write(directory);
    createResults(START).write(directory.resolve(Results.FILE));
  }

  private Results createResults(Instant start) {
    return new Results(
        Results.FORMAT_VERSION, "verify", start.toString(), 900_000, cases, runs, List.of());
  }

  private void addCase(String id, Case templateCase, Path directory) {
    CaseResult templateResult = CaseResult.of(templateCase);
    CaseFiles files = CaseFiles.of(templateCase);
    int from = random.nextInt(RELEASES / 2);
    int until = from + 1 + random.nextInt(RELEASES / 2);
    cases.add(
        new CaseResult(
            id,
            Verdict.CONFIRMED,
            null,
            templateResult.title(),
            templateResult.engine(),
            templateResult.kind(),
            templateResult.tags(),
            templateResult.upstream(),
            List.of(),
            formatVersion(from),
            formatVersion(until),
            false,
            templateResult.conf(),
            templateResult.ordered(),
            templateResult.symptom(),
            templateResult.expected(),
            new CaseFiles(
                files.page(),
                files.scriptName(),
                files.script(),
                files.diff(),
                files.digest(),
                files.engineTitle(),
                files.sources(),
                files.data(),
                files.prepare(),
                files.variations(),
                createRecord(templateCase, from, until),
                null),
            templateResult.defaultRanges(),
            List.of(formatVersion(until)),
            null));
    for (Side side : templateCase.sides()) {
      CaseResult.ClaimedAnswer claimed = templateResult.getClaim(side.role()).get(0);
      runs.add(
          new RunResult(
              id,
              side.name(),
              side.role(),
              templateResult.engine(),
              formatVersion(side.role() == Side.Role.FIXED ? until : from),
              Judge.getExpectedOutcome(side.role()),
              null,
              claimed.rows(),
              claimed.error() == null ? null : createError(claimed.error()),
              null,
              random.nextInt(3000),
              17,
              directory.resolve("logs/" + id + "-" + side.name() + ".log").toString(),
              null,
              null,
              false));
    }
  }

  /**
   * Creates a record with the symptom in [{@code from}, {@code until}) and, to simulate backports,
   * in two later ranges.
   */
  private List<ReleaseSpan> createRecord(Case templateCase, int from, int until) {
    Map<String, Outcome> workarounds =
        templateCase.getWorkarounds().stream()
            .collect(Collectors.toMap(Side::name, side -> Outcome.CORRECT));
    NavigableMap<Version, ReleaseRecord.Cell> cells = new TreeMap<>();
    for (int index = 0; index < RELEASES; index++) {
      boolean hasSymptom =
          index >= from
              && (index < until || (index > until && index < until + 12 && index % 6 < 2));
      cells.put(
          new Version(formatVersion(index)),
          new ReleaseRecord.Cell(
              hasSymptom
                  ? Outcome.SYMPTOM
                  : index < from / 2 ? Outcome.UNSUPPORTED : Outcome.CORRECT,
              "",
              hasSymptom ? workarounds : Map.of()));
    }
    return ReleaseSpan.of(cells.navigableKeySet(), cells);
  }

  private ErrorResult createError(CaseResult.ClaimedError claimed) {
    Cause root =
        new Cause(claimed.className(), String.valueOf(claimed.message()), generateFrames());
    Cause outer =
        new Cause(
            "org.apache.spark.SparkException",
            "Job aborted: " + root.getSummary(),
            generateFrames());
    return new ErrorResult(root.className(), root.message(), false, List.of(outer, root));
  }

  private List<String> generateFrames() {
    return IntStream.generate(() -> random.nextInt(2000))
        .limit(60)
        .mapToObj(
            number ->
                "org.apache.spark.sql.execution.Operator%1$d.execute(Operator%1$d.scala:%1$d)"
                    .formatted(number))
        .toList();
  }

  private static String formatVersion(int index) {
    return (2 + index / 24) + "." + index / 6 % 4 + "." + index % 6;
  }
}
