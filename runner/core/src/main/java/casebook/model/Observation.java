package casebook.model;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What one run gave. Only rows and an exception are evidence of the engine's behavior. */
public sealed interface Observation {
  /**
   * The last statement's result, as text; a null cell is NULL.
   *
   * @param types each column's type in the engine's syntax; empty if the driver reports none
   * @param writtenTables the tables that a user's script created or changed, by name
   */
  record Rows(
      List<String> columns,
      List<String> types,
      List<List<@Nullable String>> rows,
      Map<String, Rows> writtenTables)
      implements Observation {
    public Rows(List<String> columns, List<List<@Nullable String>> rows) {
      this(columns, List.of(), rows, Map.of());
    }

    @Override
    public Rows mapText(UnaryOperator<String> change) {
      List<List<@Nullable String>> mappedRows = new ArrayList<>(rows.size());
      for (List<@Nullable String> row : rows) {
        List<@Nullable String> cells = new ArrayList<>(row.size());
        row.forEach(cell -> cells.add(cell == null ? null : change.apply(cell)));
        mappedRows.add(cells);
      }
      Map<String, Rows> mappedTables = new TreeMap<>();
      writtenTables.forEach(
          (name, table) -> mappedTables.put(change.apply(name), table.mapText(change)));
      return new Rows(
          columns.stream().map(change).toList(),
          types.stream().map(change).toList(),
          mappedRows,
          Collections.unmodifiableMap(mappedTables));
    }
  }

  /**
   * An exception.
   *
   * @param inSetUp whether it was thrown before the last statement
   * @param causes the chain, outermost first; never empty
   */
  record Thrown(boolean inSetUp, List<Cause> causes) implements Observation {
    public Cause getRootCause() {
      return causes.get(causes.size() - 1);
    }
  }

  /** A dependency was never published for the release. */
  record Unsupported(String reason) implements Observation {}

  /** The run did not reach an end: no jars, no JDK, no engine start, a crash or a timeout. */
  record NotRun(FailureKind kind, String reason) implements Observation {
    /** Creates a failure whose kind was not recorded. */
    public NotRun(String reason) {
      this(FailureKind.UNKNOWN, reason);
    }
  }

  /** The reply to a {@link Task}; {@code value} is an instance of its reply type. */
  record Reply(Serializable value) implements Observation {}

  /** Whether this is a {@link NotRun} of the given kind. */
  default boolean isFailure(FailureKind kind) {
    return this instanceof NotRun notRun && notRun.kind == kind;
  }

  /** This observation with each text replaced. */
  default Observation mapText(UnaryOperator<String> change) {
    if (this instanceof Thrown thrown) {
      return new Thrown(
          thrown.inSetUp,
          thrown.causes.stream()
              .map(
                  cause ->
                      new Cause(cause.className(), change.apply(cause.message()), cause.frames()))
              .toList());
    }
    return this instanceof NotRun notRun
        ? new NotRun(notRun.kind, change.apply(notRun.reason))
        : this;
  }
}
