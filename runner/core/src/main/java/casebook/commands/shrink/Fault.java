package casebook.commands.shrink;

import casebook.io.InvalidInputException;
import casebook.model.Observation;
import casebook.table.UserTable;
import java.util.List;
import java.util.Optional;

/** The fault that the user's tables show, and the test of whether other tables show it too. */
sealed interface Fault permits CrashFault, WrongResultFault {
  /**
   * Finds the fault.
   *
   * @throws InvalidInputException with the reason, if there is none to shrink
   */
  static Fault findFault(List<UserTable> tables, ShrinkRunner runner, boolean ordered) {
    return CrashFault.runForCrash(tables, runner) instanceof Observation.Thrown thrown
        ? CrashFault.of(thrown, tables, runner)
        : WrongResultFault.findFault(tables, runner, ordered);
  }

  /** Returns one line for the progress output. */
  String getDescription();

  /** Returns a reproducer if {@code tables} show this fault. */
  Optional<Reproducer> testCandidate(List<UserTable> tables);

  /** Reruns tables that showed the fault, and throws if any run does not show it. */
  Reproducer confirmByRerun(List<UserTable> tables, int runCount);

  static InvalidInputException createNondeterminismError(String evidence) {
    return new InvalidInputException(
        "the fault is nondeterministic: "
            + evidence
            + ". Look for rand(), the clock, or LIMIT, first() or collect_list() without an order");
  }

  static InvalidInputException createRerunError() {
    return createNondeterminismError("the same rows showed it in one run and not in another");
  }
}
