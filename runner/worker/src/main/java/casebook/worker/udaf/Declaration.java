package casebook.worker.udaf;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/** The properties that an aggregate's class declares. */
public final class Declaration implements Serializable {
  private static final long serialVersionUID = 1;

  public final Contract contract;
  public final List<Column> arguments;

  /** Whether any number of further arguments, of any type, may follow. */
  public final boolean variadic;

  /** Whether the class declares itself nondeterministic. */
  public final boolean nondeterministic;

  /** Whether a running window frame computes a result from a buffer and then adds rows to it. */
  public final boolean runningWindows;

  public Declaration(
      Contract contract,
      List<Column> arguments,
      boolean variadic,
      boolean nondeterministic,
      boolean runningWindows) {
    this.runningWindows = runningWindows;
    this.contract = contract;
    this.arguments = new ArrayList<>(arguments);
    this.variadic = variadic;
    this.nondeterministic = nondeterministic;
  }
}
