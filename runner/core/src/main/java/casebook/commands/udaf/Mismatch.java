package casebook.commands.udaf;

import casebook.model.Cause;
import casebook.worker.udaf.Execution;
import java.util.Optional;

/**
 * A schedule whose outcome differs from that of a single pass over the same rows.
 *
 * @param expected the single pass, in the schedule's row order
 */
record Mismatch(Schedule schedule, Fault.Kind kind, Execution actual, Execution expected) {
  /** Returns the identity of the fault, which shrinking must preserve. */
  String getSignature() {
    return kind + findRootCause().map(Cause::className).orElse("");
  }

  /** Returns the root cause, if the schedule threw. */
  Optional<Cause> findRootCause() {
    return actual.causes.stream()
        .reduce((outer, inner) -> inner)
        .map(root -> new Cause(root.className, root.message, root.frames));
  }
}
