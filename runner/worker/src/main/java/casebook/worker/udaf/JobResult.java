package casebook.worker.udaf;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The reply to a job: an execution for each program, or the reason why the class is unsupported.
 */
public final class JobResult implements Serializable {
  private static final long serialVersionUID = 1;

  public final @Nullable Declaration declaration;
  public final List<Execution> executions;
  public final @Nullable String unsupportedReason;

  JobResult(
      @Nullable Declaration declaration,
      List<Execution> executions,
      @Nullable String unsupportedReason) {
    this.declaration = declaration;
    this.executions = new ArrayList<>(executions);
    this.unsupportedReason = unsupportedReason;
  }
}
