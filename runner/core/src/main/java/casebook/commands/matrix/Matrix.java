package casebook.commands.matrix;

import static java.util.Objects.requireNonNull;

import casebook.judge.Outcome;
import casebook.model.Case;
import casebook.model.Release;
import casebook.model.RunSpec;
import casebook.model.Shard;
import casebook.model.Version;
import casebook.plan.ShardPlanner;
import casebook.results.ExitStatus;
import casebook.results.ReleaseRecord;
import casebook.results.ReturnedBug;
import casebook.verify.MatrixCell;
import casebook.verify.ReleaseMatrixRunner;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** Measures release cases over many releases, and compares each cell with the case's record. */
public final class Matrix {
  private final ReleaseMatrixRunner runner;

  /**
   * One case's cells, oldest release first.
   *
   * @param recorded the case's record before this matrix; empty if it had none or a stale one
   */
  record Row(
      Case testCase,
      NavigableMap<Version, MatrixCell> cells,
      NavigableMap<Version, ReleaseRecord.Cell> recorded) {
    /** The cells that contradict the record. A release that it lacks contradicts nothing. */
    List<MatrixCell> findChangedCells() {
      return cells.values().stream().filter(this::contradictsRecord).toList();
    }

    /** Returns the new releases that have the symptom, although their predecessor does not. */
    List<ReturnedBug> findReturnedBugs() {
      return ReturnedBug.find(testCase, recorded, collectMeasuredCells());
    }

    /** Returns every cell of this row in the form of a record's cell. */
    NavigableMap<Version, ReleaseRecord.Cell> collectMeasuredCells() {
      NavigableMap<Version, ReleaseRecord.Cell> measured = new TreeMap<>();
      cells.forEach((version, cell) -> measured.put(version, cell.toRecord()));
      return measured;
    }

    /** Returns the record, updated with this row's conclusive cells. */
    private NavigableMap<Version, ReleaseRecord.Cell> mergeCells() {
      NavigableMap<Version, ReleaseRecord.Cell> merged = new TreeMap<>(recorded);
      merged.putAll(collectConclusiveCells());
      return merged;
    }

    ExitStatus getExitStatus() {
      if (!findChangedCells().isEmpty()
          || !findReturnedBugs().isEmpty()
          || cells.values().stream().anyMatch(MatrixCell::isFlaky)) {
        return ExitStatus.DISAGREED;
      }
      return cells.values().stream().allMatch(MatrixCell::isConclusive)
          ? ExitStatus.OK
          : ExitStatus.COULD_NOT_RUN;
    }

    void updateRecord() {
      ReleaseRecord.update(testCase, collectConclusiveCells());
    }

    private NavigableMap<Version, ReleaseRecord.Cell> collectConclusiveCells() {
      NavigableMap<Version, ReleaseRecord.Cell> conclusive = collectMeasuredCells();
      conclusive.values().removeIf(cell -> !cell.isConclusive());
      return conclusive;
    }

    private boolean contradictsRecord(MatrixCell cell) {
      ReleaseRecord.Cell recordedCell = recorded.get(cell.getRelease().version());
      return recordedCell != null && recordedCell.isContradictedBy(cell.toRecord());
    }

    /** Returns the cells that need an isolated rerun before they are reported or recorded. */
    private Stream<MatrixCell> findUnconfirmedCells(boolean recording) {
      NavigableMap<Version, ReleaseRecord.Cell> executedCells = mergeCells();
      List<String> returnedVersions =
          findReturnedBugs().stream().map(ReturnedBug::version).toList();
      executedCells.values().removeIf(cell -> !cell.outcome().hasRun());
      return cells.values().stream()
          .filter(
              cell -> cell.failing().attempts().size() == 1 && cell.failing().needsIsolatedRerun())
          .filter(
              cell -> {
                Version version = cell.getRelease().version();
                boolean isBoundary =
                    Stream.of(executedCells.lowerEntry(version), executedCells.higherEntry(version))
                        .anyMatch(
                            adjacent ->
                                adjacent != null
                                    && adjacent.getValue().outcome() != cell.getOutcome());
                return contradictsRecord(cell)
                    || returnedVersions.contains(version.text())
                    || cell.getOutcome() == Outcome.COULD_NOT_RUN
                    || (recording
                        && !recorded.containsKey(version)
                        && (isBoundary || cell.getOutcome() == Outcome.OTHER));
              });
    }
  }

  Matrix(ReleaseMatrixRunner runner) {
    this.runner = runner;
  }

  /** The engine's known releases, and the two that the case names. */
  public static List<Release> listReleases(Case testCase) {
    return Stream.concat(
            testCase.getEngine().releases().stream(),
            Stream.of(testCase.getFailingSide(), testCase.getFixedSide())
                .map(side -> side.release().version()))
        .distinct()
        .sorted()
        .map(testCase.getEngine()::getRelease)
        .toList();
  }

  /** Each release case on those of its given releases that are of its engine. */
  public static List<ReleaseMatrixRunner.Target> listTargets(
      List<Case> cases, Function<Case, List<Release>> releases) {
    return cases.stream()
        .filter(Case::isReleaseCase)
        .flatMap(
            testCase ->
                releases.apply(testCase).stream()
                    .filter(release -> release.engine().equals(testCase.getEngine()))
                    .map(release -> new ReleaseMatrixRunner.Target(testCase, release)))
        .toList();
  }

  /** Those of the targets that are a shard's. */
  public static List<ReleaseMatrixRunner.Target> select(
      Shard shard, List<ReleaseMatrixRunner.Target> targets) {
    Map<Release, Shard> shards =
        ShardPlanner.assignReleases(
            targets.stream()
                .map(
                    target ->
                        new RunSpec(
                            target.testCase().id(),
                            target.testCase().getFailingSide().withRelease(target.release())))
                .toList(),
            shard.count());
    return targets.stream().filter(target -> shard.equals(shards.get(target.release()))).toList();
  }

  /**
   * A row for each case among the targets.
   *
   * @param recording whether the cells will be recorded, so that boundaries and {@code other} need
   *     reruns
   */
  List<Row> measure(List<ReleaseMatrixRunner.Target> targets, boolean recording) {
    Map<String, Row> rows = new LinkedHashMap<>();
    targets.forEach(
        target ->
            rows.computeIfAbsent(
                target.testCase().id(),
                id ->
                    new Row(
                        target.testCase(),
                        new TreeMap<>(),
                        ReleaseRecord.readCells(target.testCase()))));
    // A rerun that changes a cell moves a range boundary, which then needs a rerun too.
    for (List<MatrixCell> cells = runner.measure(targets);
        !cells.isEmpty();
        cells =
            runner.confirm(
                rows.values().stream()
                    .flatMap(row -> row.findUnconfirmedCells(recording))
                    .toList())) {
      cells.forEach(
          cell ->
              requireNonNull(rows.get(cell.getCase().id()))
                  .cells()
                  .put(cell.getRelease().version(), cell));
    }
    return List.copyOf(rows.values());
  }
}
