package casebook.engine;

import casebook.model.Observation;
import casebook.model.Script;
import casebook.model.Task;
import casebook.table.UserTable;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Executes the runs of a {@link RowSelector} on the failing release. Each method throws if its run
 * does not finish, so an observation is rows, an exception or a reply.
 */
public interface ScriptRunner {
  /** Runs {@code statements} as a user's script. Empty if the result exceeds the size limit. */
  Optional<Observation> runUserScript(List<UserTable> tables, List<String> statements);

  /**
   * Runs generated statements without the write guard and the user's settings. They must contain no
   * SQL of the user's, and write only to the scratch directory.
   */
  Observation runInternalScript(List<String> statements, Map<String, String> settings);

  /** Sends {@code task} to a class of the driver extension, under the write guard. */
  Observation runTask(Script handler, Task task, Map<String, String> settings);
}
