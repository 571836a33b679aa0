package casebook.commands.shrink;

import casebook.io.InvalidInputException;
import casebook.judge.Comparison;
import casebook.judge.ResultComparator;
import casebook.model.Observation;
import casebook.model.Observation.Rows;
import casebook.model.Release;
import casebook.table.UserTable;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Rows that differ between two releases by more than rounding. A case asserts the rows of its last
 * statement, so a difference elsewhere is first brought there by a {@link ProbeStatements probe}.
 */
final class WrongResultFault implements Fault {
  private final ShrinkRunner runner;
  private final ResultComparator comparator;
  // A smaller table must differ in one of these. Empty if only whole rows differ.
  private final List<Integer> differingColumns;

  private record ResultPair(Observation failing, Observation fixed) {}

  private WrongResultFault(ShrinkRunner runner, ResultComparator comparator, ResultPair original) {
    this.runner = runner;
    this.comparator = comparator;
    int columnCount =
        Math.min(
            ((Rows) original.failing).columns().size(), ((Rows) original.fixed).columns().size());
    differingColumns =
        IntStream.range(0, columnCount)
            .filter(column -> isColumnDifferent(original, column))
            .boxed()
            .toList();
  }

  /** Finds the difference, and appends a probe to the script of {@code runner} if it needs one. */
  static WrongResultFault findFault(List<UserTable> tables, ShrinkRunner runner, boolean ordered) {
    Release fixed =
        runner
            .getFixedRelease()
            .orElseThrow(
                () ->
                    new InvalidInputException(
                        "the query does not fail on "
                            + runner.getFailingRelease()
                            + "; if its result is wrong, name a release that is right with --fixed"));
    List<String> statements = runner.getStatements();
    ResultPair first = runOnBothReleases(runner, tables, statements);
    if (!(first.failing instanceof Rows failingRows)) {
      throw Fault.createNondeterminismError(
          "the query ran once on " + runner.getFailingRelease() + " and then failed");
    }
    if (first.fixed instanceof Observation.Thrown thrown) {
      throw new InvalidInputException(
          "the query runs on %s but fails on %s; to shrink that failure, swap --failing and --fixed: %s"
              .formatted(runner.getFailingRelease(), fixed, thrown.getRootCause().getSummary()));
    }
    ResultComparator comparator = new ResultComparator(ordered);
    ResultPair second = runOnBothReleases(runner, tables, statements);
    Comparison comparison =
        comparator.compare(
            List.of(first.failing, second.failing), List.of(first.fixed, second.fixed));
    if (!comparison.isDifferent()) {
      throw explainNoDifference(comparison, first, runner);
    }
    boolean hasUnstableRows = false;
    List<List<String>> scripts =
        ProbeStatements.listScripts(
            runner.getRowSelector(),
            statements,
            failingRows,
            (Rows) first.fixed,
            (table, column) ->
                isStableColumn(first.failing, second.failing, table, column)
                    && isStableColumn(first.fixed, second.fixed, table, column));
    for (List<String> probed : scripts) {
      boolean isOriginal = probed.equals(statements);
      ResultPair results = isOriginal ? first : runOnBothReleases(runner, tables, probed);
      if (hasDifferentCells(comparator, results.failing, results.fixed)) {
        if (isReproducible(
            comparator, results, isOriginal ? second : runOnBothReleases(runner, tables, probed))) {
          runner.replaceStatements(probed);
          return new WrongResultFault(runner, comparator, results);
        }
        hasUnstableRows = true;
      }
    }
    throw new InvalidInputException(
        "%s and %s differ (%s), but %s; end the script with a query that returns only the difference"
            .formatted(
                runner.getFailingRelease(),
                fixed,
                String.join("; ", comparison.details()),
                hasUnstableRows
                    ? "a case cannot assert rows that change from run to run"
                    : "not in rows that a case can assert"));
  }

  private static InvalidInputException explainNoDifference(
      Comparison comparison, ResultPair results, ShrinkRunner runner) {
    String releases = runner.getFailingRelease() + " and " + runner.getFixedRelease().orElseThrow();
    String details = String.join("; ", comparison.details());
    return switch (comparison.status()) {
      case NONDETERMINISTIC -> Fault.createNondeterminismError(details);
      case NOT_COMPARED ->
          new InvalidInputException("nothing was compared between " + releases + ": " + details);
      case ROUNDING ->
          new InvalidInputException(
              releases + " differ only by rounding, so there is no fault to shrink: " + details);
      case SAME, SAME_ERROR, DIFFERENT ->
          new InvalidInputException(
              releases
                  + " agree, so there is no fault to shrink"
                  + (new ResultComparator(true)
                          .compare(results.failing, results.fixed)
                          .isDifferent()
                      ? "; only the order of their rows differs, which --ordered counts"
                      : ""));
    };
  }

  @Override
  public String getDescription() {
    return runner.getFailingRelease()
        + " and "
        + runner.getFixedRelease().orElseThrow()
        + " differ";
  }

  @Override
  public Optional<Reproducer> testCandidate(List<UserTable> tables) {
    ResultPair results = runOnBothReleases(runner, tables, runner.getStatements());
    return showsFault(results)
        ? Optional.of(new Reproducer(tables, results.failing, results.fixed))
        : Optional.empty();
  }

  @Override
  public Reproducer confirmByRerun(List<UserTable> tables, int runCount) {
    ResultPair first = runOnBothReleases(runner, tables, runner.getStatements());
    if (!showsFault(first)) {
      throw Fault.createRerunError();
    }
    for (int run = 1; run < runCount; run++) {
      if (!isReproducible(
          comparator, first, runOnBothReleases(runner, tables, runner.getStatements()))) {
        throw Fault.createNondeterminismError("the same rows gave two results");
      }
    }
    return new Reproducer(tables, first.failing, first.fixed);
  }

  private boolean showsFault(ResultPair results) {
    return hasDifferentCells(comparator, results.failing, results.fixed)
        && (differingColumns.isEmpty()
            || differingColumns.stream().anyMatch(column -> isColumnDifferent(results, column)));
  }

  private boolean isColumnDifferent(ResultPair results, int column) {
    Rows failing = (Rows) results.failing;
    Rows fixed = (Rows) results.fixed;
    return column < Math.min(failing.columns().size(), fixed.columns().size())
        && hasDifferentCells(
            comparator, selectColumn(failing, column), selectColumn(fixed, column));
  }

  /** Whether two runs of one release wrote the same values to a column of {@code tableName}. */
  private static boolean isStableColumn(
      Observation run, Observation rerun, String tableName, int column) {
    Rows table = run instanceof Rows rows ? rows.writtenTables().get(tableName) : null;
    Rows rerunTable = rerun instanceof Rows rows ? rows.writtenTables().get(tableName) : null;
    return table != null
        && rerunTable != null
        && column < Math.min(table.columns().size(), rerunTable.columns().size())
        && !hasDifferentCells(
            new ResultComparator(false),
            selectColumn(table, column),
            selectColumn(rerunTable, column));
  }

  private static Rows selectColumn(Rows table, int column) {
    return new Rows(
        List.of(table.columns().get(column)),
        table.types().stream().skip(column).limit(1).toList(),
        table.rows().stream().map(row -> Collections.singletonList(row.get(column))).toList(),
        Map.of());
  }

  private static boolean isReproducible(
      ResultComparator comparator, ResultPair first, ResultPair rerun) {
    return rerun.failing instanceof Rows
        && rerun.fixed instanceof Rows
        && !hasDifferentCells(comparator, first.failing, rerun.failing)
        && !hasDifferentCells(comparator, first.fixed, rerun.fixed);
  }

  /** Compares what a case asserts: cells, without column names, types or written tables. */
  private static boolean hasDifferentCells(
      ResultComparator comparator, Observation left, Observation right) {
    if (!(left instanceof Rows leftRows && right instanceof Rows rightRows)) {
      return false;
    }
    if (leftRows.columns().size() != rightRows.columns().size()) {
      return !leftRows.rows().equals(rightRows.rows());
    }
    // The types only tell the comparator which cells may differ by rounding.
    List<String> types = leftRows.types();
    return comparator
        .compare(
            new Rows(leftRows.columns(), types, leftRows.rows(), Map.of()),
            new Rows(leftRows.columns(), types, rightRows.rows(), Map.of()))
        .isDifferent();
  }

  private static ResultPair runOnBothReleases(
      ShrinkRunner runner, List<UserTable> tables, List<String> statements) {
    List<Observation> observations = runner.runOnEachRelease(tables, statements);
    return new ResultPair(observations.get(0), observations.get(1));
  }
}
