package casebook.worker.udaf;

import casebook.worker.internal.Response.Cause;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The outcome of one program. The runner decides whether it is correct. */
public final class Execution implements Serializable {
  private static final long serialVersionUID = 1;

  /** The result of the last {@code FINISH}. */
  public final Value result;

  /** How many steps ended without an exception. */
  public final int completedStepCount;

  /** What the next step threw, outermost first; empty if the program ran to its end. */
  public final List<Cause> causes;

  /** With {@link Program.Trace#ALL_STEPS}, every buffer's state after each completed step. */
  public final List<Map<Integer, Value>> states;

  /** With {@link Program.Trace#FINAL_BUFFER}, the buffer from which {@code result} was computed. */
  public final Value finalBuffer;

  Execution(
      Value result,
      int completedStepCount,
      List<Cause> causes,
      List<Map<Integer, Value>> states,
      Value finalBuffer) {
    this.finalBuffer = finalBuffer;
    this.result = result;
    this.completedStepCount = completedStepCount;
    this.causes = new ArrayList<>(causes);
    this.states = new ArrayList<>(states);
  }

  public boolean hasThrown() {
    return !causes.isEmpty();
  }
}
