package casebook.commands.show;

import casebook.commands.show.ShowResult.CaseDetails;
import casebook.judge.Outcome;
import casebook.model.Case;
import casebook.model.Version;
import casebook.results.Advice;
import casebook.results.CaseFiles;
import casebook.results.CaseResult;
import casebook.results.OutcomeRange;
import casebook.results.ReleaseRecord;
import java.util.EnumMap;
import java.util.Map;
import java.util.NavigableMap;

/** Finds cases by name, and reads their files and release records. */
public final class CaseDetailsLoader {
  private CaseDetailsLoader() {}

  public static ShowResult loadDetails(ShowRequest request) {
    return new ShowResult(
        request.repository().find(request.name()).stream()
            .map(CaseDetailsLoader::describeCase)
            .toList());
  }

  private static CaseDetails describeCase(Case testCase) {
    NavigableMap<Version, ReleaseRecord.Cell> cells = ReleaseRecord.readCells(testCase);
    Map<Outcome, String> releasesByOutcome = new EnumMap<>(Outcome.class);
    for (Outcome outcome : Outcome.values()) {
      releasesByOutcome.put(outcome, OutcomeRange.describe(cells, outcome));
    }
    return new CaseDetails(
        testCase,
        CaseResult.of(testCase, null, null, CaseFiles.of(testCase)),
        releasesByOutcome,
        ReleaseRecord.isStale(testCase) ? ReleaseRecord.STALE_REASON : null,
        testCase.getWorkarounds().stream()
            .flatMap(side -> Advice.describeWorkaround(testCase, side).stream())
            .toList());
  }
}
