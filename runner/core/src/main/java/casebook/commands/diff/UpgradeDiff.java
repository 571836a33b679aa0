package casebook.commands.diff;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import casebook.io.InvalidInputException;
import casebook.io.SecretMasker;
import casebook.model.Case;
import casebook.model.CaseSelection;
import casebook.model.Release;
import casebook.model.Version;
import casebook.results.Advice;
import casebook.results.Finding;
import casebook.results.Findings;
import casebook.results.ReleaseRecord;
import casebook.results.Results;
import casebook.verify.MatrixCell;
import casebook.verify.ReleaseMatrixRunner;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** What going from one release to another does to each release case of their engine. */
final class UpgradeDiff {
  private final CaseSelection selection;
  private final Release source;
  private final Release target;
  private final Map<String, String> settings;
  private final Map<String, NavigableMap<Version, ReleaseRecord.Cell>> records;

  /** Ignores the records unless {@code settings} is empty: they hold for default settings only. */
  UpgradeDiff(CaseSelection all, Release source, Release target, Map<String, String> settings) {
    if (!source.engine().equals(target.engine())) {
      throw new InvalidInputException(
          source + " and " + target + " are releases of different engines");
    }
    this.selection = all.filterReleaseCases(target.engine());
    this.source = source;
    this.target = target;
    this.settings = Map.copyOf(settings);
    this.records =
        selection.cases().stream()
            .collect(
                toMap(
                    Case::id,
                    testCase ->
                        settings.isEmpty()
                            ? ReleaseRecord.findVerifiedCells(testCase)
                            : new TreeMap<>()));
  }

  /** Returns the cells to measure: each case on each of the two releases that its record lacks. */
  List<ReleaseMatrixRunner.Target> listTargets() {
    return Stream.of(source, target)
        .distinct()
        .flatMap(
            release ->
                findUnrecordedCases(release).stream()
                    .map(testCase -> new ReleaseMatrixRunner.Target(testCase, release)))
        .toList();
  }

  /**
   * Creates the findings from the records and from the cells that {@link #listTargets} requires.
   */
  Findings createFindings(List<MatrixCell> measured) {
    Map<String, Map<Version, ReleaseRecord.Cell>> cells = new HashMap<>();
    records.forEach((id, record) -> cells.put(id, new HashMap<>(record)));
    measured.forEach(
        cell ->
            requireNonNull(cells.get(cell.getCase().id()))
                .put(cell.getRelease().version(), cell.toRecord()));
    List<Finding> findings =
        selection.cases().stream()
            .map(
                testCase ->
                    Finding.ofDiff(
                        testCase,
                        source.version(),
                        target.version(),
                        requireNonNull(cells.get(testCase.id())),
                        settings))
            .sorted(
                comparing((Finding finding) -> requireNonNull(finding.change()))
                    .thenComparing(Finding.SEVERITY_ORDER))
            .toList();
    Map<String, String> facts = new LinkedHashMap<>();
    Stream.of(source, target)
        .forEach(release -> facts.put(release.toString(), describeSource(release)));
    if (!settings.isEmpty()) {
      facts.put(
          "settings", Advice.formatSettings(SecretMasker.ofSettings(settings).mask(settings)));
    }
    return new Findings(
        Results.FORMAT_VERSION,
        "diff",
        source.toString(),
        target.toString(),
        facts,
        findings,
        MatrixCell.getRuns(measured),
        selection.invalid());
  }

  private List<Case> findUnrecordedCases(Release release) {
    return selection.cases().stream()
        .filter(
            testCase -> !requireNonNull(records.get(testCase.id())).containsKey(release.version()))
        .toList();
  }

  private String describeSource(Release release) {
    int runCount = findUnrecordedCases(release).size();
    int recordedCount = selection.cases().size() - runCount;
    if (runCount == 0) {
      return "from the records";
    }
    return recordedCount == 0
        ? "run now"
        : recordedCount + " from the records, " + runCount + " run now";
  }
}
