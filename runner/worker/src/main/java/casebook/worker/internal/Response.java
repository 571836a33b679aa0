package casebook.worker.internal;

import casebook.worker.Table;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a worker saw in one run: a table or an exception. It contains no outcome or verdict. */
public final class Response implements Serializable {
  public static final String FILE = "response";
  private static final long serialVersionUID = 1;

  /** How far the run had come when it ended. */
  public enum Stage {
    START,
    SET_UP,
    OBSERVE
  }

  public final Stage stage;
  public final @Nullable Table table;

  /** The reply to a task; if it is set, there is no table. */
  public final @Nullable Serializable reply;

  /** The names of the tables that a user's script wrote, parallel to {@link #writtenTables}. */
  public final List<String> writtenTableNames;

  public final List<Table> writtenTables;

  /** The exception and its causes, outermost first; empty when there is a table. */
  public final List<Cause> causes;

  /** False when the run left something behind that could change the next one. */
  public final boolean reusable;

  Response(
      Stage stage,
      @Nullable Table table,
      @Nullable Serializable reply,
      Map<String, Table> writtenTables,
      List<Cause> causes,
      boolean reusable) {
    this.stage = stage;
    this.table = table;
    this.reply = reply;
    // The runner's deserialization filter allows ArrayList and no Map.
    this.writtenTableNames = new ArrayList<>(writtenTables.keySet());
    this.writtenTables = new ArrayList<>(writtenTables.values());
    this.causes = causes;
    this.reusable = reusable;
  }

  /** One exception as text, so that the runner needs none of the engine's classes. */
  public static final class Cause implements Serializable {
    private static final long serialVersionUID = 1;

    public final String className;
    public final String message;
    public final List<String> frames = new ArrayList<>();

    private Cause(Throwable thrown) {
      className = thrown.getClass().getName();
      message = Objects.toString(thrown.getMessage(), "");
      for (StackTraceElement frame : thrown.getStackTrace()) {
        // Rebuilt without the module and loader names that only newer JDKs print.
        frames.add(
            new StackTraceElement(
                    frame.getClassName(),
                    frame.getMethodName(),
                    frame.getFileName(),
                    frame.getLineNumber())
                .toString());
      }
    }

    public static List<Cause> getCauseChain(Throwable thrown) {
      List<Cause> causes = new ArrayList<>();
      Set<Throwable> seen = Collections.newSetFromMap(new IdentityHashMap<>());
      for (Throwable next = thrown; next != null && seen.add(next); next = next.getCause()) {
        causes.add(new Cause(next));
      }
      return causes;
    }
  }
}
