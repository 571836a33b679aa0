package casebook.reports;

import casebook.judge.Outcome;
import casebook.judge.Verdict;
import casebook.model.Side;
import casebook.results.CaseFiles;
import casebook.results.CaseResult;
import casebook.results.Results;
import casebook.results.RunResult;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/** Creates test results for a fictitious engine. */
public final class Samples {
  private Samples() {}

  /** Returns the start time of the verification on {@code day}. */
  public static String getStartTime(int day) {
    return Instant.parse("2027-01-01T00:00:00Z").plusSeconds(86_400L * day).toString();
  }

  public static CaseResult createCase(String id, Verdict verdict) {
    return createCase(id, verdict, "unedited");
  }

  public static CaseResult createCase(String id, Verdict verdict, String digest) {
    return new CaseResult(
        id,
        verdict,
        null,
        "A title",
        "sample",
        "release",
        List.of(),
        List.of(),
        List.of(),
        "1.0",
        "2.0",
        false,
        Map.of(),
        false,
        List.of(new CaseResult.ClaimedAnswer(List.of(List.of("wrong")), null)),
        List.of(new CaseResult.ClaimedAnswer(List.of(List.of("right")), null)),
        new CaseFiles(
            null,
            "repro.sql",
            "SELECT 1",
            "",
            digest,
            "Sample",
            List.of(),
            new CaseFiles.Data(List.of(), 0),
            null,
            List.of(),
            List.of(),
            null),
        Map.of(),
        List.of(),
        null);
  }

  /** Creates a run of the failing side on 1.0 whose only value is {@code cell}. */
  public static RunResult createRun(String id, Outcome outcome, String cell) {
    return new RunResult(
        id,
        "failing",
        Side.Role.FAILING,
        "sample",
        "1.0",
        outcome,
        List.of("c"),
        List.of(List.of(cell)),
        null,
        null,
        5,
        17,
        null,
        null,
        null,
        false);
  }

  public static Results createResults(int day, CaseResult... cases) {
    return createResults("verify", day, List.of(cases), List.of());
  }

  public static Results createResults(
      String command, int day, List<CaseResult> cases, List<RunResult> runs) {
    return new Results(
        Results.FORMAT_VERSION, command, getStartTime(day), 1000, cases, runs, List.of());
  }
}
