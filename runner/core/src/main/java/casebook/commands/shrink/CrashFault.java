package casebook.commands.shrink;

import casebook.io.InvalidInputException;
import casebook.model.Cause;
import casebook.model.Observation;
import casebook.table.UserTable;
import java.util.List;
import java.util.Optional;

/** An exception from the script's last statement on the failing release. */
final class CrashFault implements Fault {
  // For larger tables, the result is computed but not collected.
  private static final long MAX_COLLECTED_BYTES = 4L << 20;

  private final ShrinkRunner runner;
  private final Observation.Thrown crash;
  private final CrashMatcher matcher;

  private CrashFault(ShrinkRunner runner, Observation.Thrown crash) {
    this.runner = runner;
    this.crash = crash;
    this.matcher = createMatcher(crash);
  }

  /** Rejects an exception that no row causes. */
  static CrashFault of(Observation.Thrown thrown, List<UserTable> tables, ShrinkRunner runner) {
    if (thrown.inSetUp()) {
      throw new InvalidInputException(
          "a statement before the last fails on %s; end the script with the one that shows the fault: %s"
              .formatted(runner.getFailingRelease(), thrown.getRootCause().getSummary()));
    }
    if (runner.getRowSelector().isAnalysisError(thrown)
        && runner
            .runOnFixedRelease(tables)
            .map(Observation.Thrown.class::isInstance)
            .orElse(true)) {
      throw new InvalidInputException(
          "%s refuses the query itself, whatever the rows: %s"
              .formatted(runner.getFailingRelease(), thrown.getRootCause().getSummary()));
    }
    return new CrashFault(runner, thrown);
  }

  /** Runs the script on the failing release. The rows of a large result are not collected. */
  static Observation runForCrash(List<UserTable> tables, ShrinkRunner runner) {
    if (tables.stream().mapToLong(UserTable::getByteCount).sum() > MAX_COLLECTED_BYTES) {
      return runner.runDiscardingResult(tables);
    }
    return runner
        .runUserScript(tables, runner.getStatements())
        .orElseGet(() -> runner.runDiscardingResult(tables));
  }

  Cause getRootCause() {
    return crash.getRootCause();
  }

  /** Whether {@code observation} is this crash, on any value. */
  boolean isSameKind(Observation observation) {
    return matcher.isSameKind(observation);
  }

  CrashMatcher createMatcher(Observation.Thrown thrown) {
    return new CrashMatcher(thrown, String.join("\n", runner.getStatements()));
  }

  @Override
  public String getDescription() {
    return runner.getFailingRelease() + " throws " + crash.getRootCause().getSummary();
  }

  @Override
  public Optional<Reproducer> testCandidate(List<UserTable> tables) {
    Observation observation = runForCrash(tables, runner);
    return matcher.acceptCandidate(observation)
        ? Optional.of(new Reproducer(tables, observation, null))
        : Optional.empty();
  }

  @Override
  public Reproducer confirmByRerun(List<UserTable> tables, int runCount) {
    Observation observation = crash;
    for (int run = 0; run < runCount; run++) {
      observation = runForCrash(tables, runner);
      // Of several failing tasks, any may report its value first.
      if (!matcher.isSameKind(observation)) {
        throw Fault.createRerunError();
      }
    }
    return new Reproducer(tables, observation, null);
  }
}
