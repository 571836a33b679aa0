package casebook.worker;

import java.io.Serializable;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One run's view of an engine. A driver overrides the methods that its engine has a use for. */
public interface Session {
  /** Applies the run's settings. If this throws, the release refused them: a set-up failure. */
  default void configure() throws Exception {}

  /** Runs one SQL statement to its end, and returns anything that {@link #collect} accepts. */
  default @Nullable Object execute(String statement) throws Exception {
    throw new UnsupportedOperationException("this engine runs Java scripts only, not SQL");
  }

  /**
   * Executes a command's typed request, and returns its reply or anything that {@link #collect}
   * accepts.
   */
  default @Nullable Object executeTask(Serializable request) throws Exception {
    throw new UnsupportedOperationException(
        "this driver has no task " + request.getClass().getName());
  }

  /** Objects that a Java script may request, each by declaring a parameter of its type. */
  default List<Object> arguments() throws Exception {
    return Collections.emptyList();
  }

  /** Reads a result in full. Override it for the engine's own result types. */
  default Table collect(@Nullable Object result) throws Exception {
    return Table.of(result);
  }

  /**
   * Reads every table or path that the script created or changed. It is called after the last
   * statement succeeds, and only if {@link Context#isUserScript}. A key must be the same on every
   * release and run, so it holds no scratch path.
   */
  default Map<String, Table> collectWrittenTables() throws Exception {
    return Collections.emptyMap();
  }

  /** Undoes the run. If this throws, the observation is kept and the worker is not reused. */
  default void close() throws Exception {}

  /**
   * A user's script needs access that could change files outside its scratch directory. Anywhere in
   * a cause chain, it makes the run {@code could-not-run}, with its message as the reason.
   */
  final class WriteRefusedException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public WriteRefusedException(String message) {
      super(message);
    }
  }
}
