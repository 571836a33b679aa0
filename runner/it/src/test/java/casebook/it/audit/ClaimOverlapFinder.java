package casebook.it.audit;

import casebook.judge.Judge;
import casebook.judge.Outcome;
import casebook.model.Case;
import casebook.model.Version;
import casebook.results.RunResult;
import java.util.List;

/** Finds the symptoms that are too general to distinguish their bug from another case's crash. */
final class ClaimOverlapFinder {
  /** The symptom of {@code caseId} also matches a crash of {@code otherCaseId}. */
  record Overlap(String caseId, String otherCaseId) {}

  private ClaimOverlapFinder() {}

  /** Judges each stored crash against the claim of every other case. */
  static List<Overlap> findOverlaps(List<Case> cases, List<RunResult> runs) {
    List<RunResult> crashes = listCrashes(runs);
    return cases.stream()
        .flatMap(
            testCase ->
                crashes.stream()
                    .filter(
                        crash ->
                            !crash.caseId().equals(testCase.id())
                                && matchesSymptom(testCase, crash))
                    .map(crash -> new Overlap(testCase.id(), crash.caseId())))
        .distinct()
        .toList();
  }

  /** Returns the runs whose symptom is an exception. */
  static List<RunResult> listCrashes(List<RunResult> runs) {
    return runs.stream()
        .filter(run -> run.outcome() == Outcome.SYMPTOM && run.error() != null)
        .toList();
  }

  private static boolean matchesSymptom(Case testCase, RunResult run) {
    return Judge.judgeOutcome(testCase.claim(), new Version(run.version()), run.toObservation())
        == Outcome.SYMPTOM;
  }
}
