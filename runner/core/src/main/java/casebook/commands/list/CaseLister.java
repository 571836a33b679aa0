package casebook.commands.list;

import static java.util.Comparator.comparing;

import casebook.judge.Outcome;
import casebook.model.Case;
import casebook.model.Release;
import casebook.results.ReleaseRecord;
import java.util.ArrayList;
import java.util.List;

/** Selects cases by their release records, and sorts them by severity. */
public final class CaseLister {
  private CaseLister() {}

  public static ListResult listCases(ListRequest request) {
    Release release = request.affectedRelease();
    List<Case> selected = new ArrayList<>();
    int unmeasuredCount = 0;
    for (Case testCase : request.cases()) {
      if (release == null) {
        selected.add(testCase);
      } else if (testCase.isReleaseCase() && testCase.getEngine().equals(release.engine())) {
        ReleaseRecord.Cell cell = ReleaseRecord.readCells(testCase).get(release.version());
        if (cell == null) {
          unmeasuredCount++;
        } else if (cell.outcome() == Outcome.SYMPTOM) {
          selected.add(testCase);
        }
      }
    }
    return new ListResult(
        selected.stream().sorted(comparing(Case::getSeverity)).toList(), unmeasuredCount);
  }
}
