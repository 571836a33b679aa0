package casebook.judge;

import casebook.judge.Comparison.Status;
import casebook.model.Observation;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Compares the observations of two sides of a user's script: column names and types, rows, written
 * tables and errors. Observations must not be masked, or two different secrets would be equal.
 */
public final class ResultComparator {
  private final boolean ordered;
  private final boolean compareTypes;

  /**
   * @param ordered whether the last statement's rows must be in the same order
   */
  public ResultComparator(boolean ordered) {
    this(ordered, true);
  }

  /**
   * @param compareTypes false for two different engines, which name the same type differently
   */
  public ResultComparator(boolean ordered, boolean compareTypes) {
    this.ordered = ordered;
    this.compareTypes = compareTypes;
  }

  /** Compares one run of each side, which cannot reveal nondeterminism. */
  public Comparison compare(Observation left, Observation right) {
    return compare(List.of(left), List.of(right));
  }

  /** Compares two sides, given one or more runs of each. Runs that did not finish are ignored. */
  public Comparison compare(List<Observation> leftRuns, List<Observation> rightRuns) {
    Sides<Observation> runs =
        new Sides<>(
            leftRuns.stream().filter(ResultComparator::isFinished).toList(),
            rightRuns.stream().filter(ResultComparator::isFinished).toList());
    if (runs.left().isEmpty() || runs.right().isEmpty()) {
      return Comparison.of(Status.NOT_COMPARED, "a release could not run");
    }
    if (runs.stream().allMatch(Observation.Rows.class::isInstance)) {
      return compareResults(runs.map(Observation.Rows.class::cast));
    }
    if (runs.stream().allMatch(Observation.Thrown.class::isInstance)) {
      return compareErrors(runs.map(Observation.Thrown.class::cast));
    }
    return runs.map(Observation.Rows.class::isInstance).isStablyDifferent()
        ? Comparison.of(Status.DIFFERENT, "the script fails on one release only")
        : Comparison.of(
            Status.NONDETERMINISTIC,
            "the script fails in some runs of a release and not in others");
  }

  /** Whether a run returned rows or threw an exception. */
  public static boolean isFinished(Observation observation) {
    return observation instanceof Observation.Rows || observation instanceof Observation.Thrown;
  }

  /** Whether two exceptions report one error at the same stage, possibly in two wordings. */
  public static boolean isSameError(Observation.Thrown left, Observation.Thrown right) {
    return left.inSetUp() == right.inSetUp()
        && ErrorSignature.of(left.getRootCause()).matches(ErrorSignature.of(right.getRootCause()));
  }

  private static Comparison compareErrors(Sides<Observation.Thrown> errors) {
    Observation.Thrown left = errors.getFirstLeft();
    Observation.Thrown right = errors.getFirstRight();
    boolean same = isSameError(left, right);
    String wording =
        left.getRootCause().getSummary().equals(right.getRootCause().getSummary())
            ? ""
            : ", worded differently";
    String detail = same ? "the same error" + wording : "different errors";
    if (errors.stream().allMatch(Observation.Thrown::inSetUp)) {
      return Comparison.of(
          Status.NOT_COMPARED,
          "the script fails in set-up, before its last statement, with " + detail);
    }
    if (!errors.isStable(ResultComparator::isSameError)) {
      return Comparison.of(Status.NONDETERMINISTIC, "the error changes from run to run");
    }
    return Comparison.of(
        same ? Status.SAME_ERROR : Status.DIFFERENT, "the script fails with " + detail);
  }

  private Comparison compareResults(Sides<Observation.Rows> results) {
    Comparison comparison =
        Comparison.combine(
            Stream.concat(
                    Stream.of(
                        new TableComparator(results, "result", ordered).compare(compareTypes)),
                    results.stream()
                        .flatMap(result -> result.writtenTables().keySet().stream())
                        .distinct()
                        .sorted()
                        .map(name -> compareWrittenTable(results, name)))
                .toList());
    return comparison.status() == Status.NOT_COMPARED
        ? Comparison.of(Status.NOT_COMPARED, "the script returns no rows and writes none")
        : comparison;
  }

  private Comparison compareWrittenTable(Sides<Observation.Rows> results, String name) {
    String label = "table `" + name + "`";
    Sides<Boolean> written = results.map(result -> result.writtenTables().containsKey(name));
    if (written.isStablyDifferent()) {
      return Comparison.of(Status.DIFFERENT, label + ": written on one release only");
    }
    if (!written.isStable(Object::equals)) {
      return Comparison.of(
          Status.NONDETERMINISTIC,
          "the names of written tables change from run to run, so some were not compared");
    }
    Sides<Observation.Rows> tables =
        results.map(result -> Objects.requireNonNull(result.writtenTables().get(name)));
    return new TableComparator(tables, label, false).compare(compareTypes);
  }
}
