package casebook.reports.gather;

import static java.util.stream.Collectors.toSet;

import casebook.judge.Verdict;
import casebook.model.InvalidCase;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The model from which the HTML page and the Markdown summary are rendered. */
public record Report(Catalogue catalogue, History history, List<CaseReport> cases) {
  public static Report of(Catalogue catalogue, History history) {
    Map<String, List<History.Point>> points = history.groupPointsByCase();
    return new Report(
        catalogue,
        history,
        catalogue.cases().values().stream()
            .map(
                entry -> {
                  String id = entry.testCase().id();
                  List<History.Point> casePoints = points.getOrDefault(id, List.of());
                  return new CaseReport(
                      entry,
                      casePoints,
                      entry.inLast()
                          ? findPreviousVerdict(casePoints, history, catalogue.last())
                          : null,
                      history.failingSince().get(id));
                })
            .toList());
  }

  /** The last matrix, if it measured the current revision of any case. */
  public Catalogue.@Nullable Matrix getMatrixSummary() {
    return cases.stream().allMatch(testCase -> testCase.entry().matrixCells().isEmpty())
        ? null
        : catalogue.matrix();
  }

  /** The valid cases that the last verification did not run. */
  public List<CaseReport> getOmittedCases() {
    return cases.stream().filter(report -> !report.entry().inLast()).toList();
  }

  /** The invalid cases that the last verification did not select. */
  public List<InvalidCase> getOmittedInvalidCases() {
    Catalogue.LastVerification last = catalogue.last();
    Set<String> selectedIds =
        last == null ? Set.of() : last.invalid().stream().map(InvalidCase::id).collect(toSet());
    return catalogue.invalid().stream().filter(entry -> !selectedIds.contains(entry.id())).toList();
  }

  /** States how many cases the last verification covered; empty if it covered all. */
  public Optional<String> describePartialRun() {
    int omittedCount = getOmittedCases().size() + getOmittedInvalidCases().size();
    int totalCount = cases.size() + catalogue.invalid().size();
    return catalogue.last() == null || omittedCount == 0
        ? Optional.empty()
        : Optional.of(
            "The last verification was partial: it covered "
                + (totalCount - omittedCount)
                + " of "
                + totalCount
                + " cases.");
  }

  private static @Nullable Verdict findPreviousVerdict(
      List<History.Point> points, History history, Catalogue.@Nullable LastVerification last) {
    for (int index = 1; last != null && index < points.size(); index++) {
      if (history
          .verifications()
          .get(points.get(index).verificationIndex())
          .hasTiming(last.startedAt(), last.millis())) {
        return points.get(index - 1).entry().verdict();
      }
    }
    return null;
  }
}
