package casebook.commands.trial;

import casebook.commands.ExecutionOptions;
import casebook.io.ScratchDirectory;
import casebook.table.TableFinder;
import casebook.table.UserTable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A user's script, tables and settings, as given on the command line.
 *
 * @param tables each {@code NAME=PATH}
 * @param types each {@code TABLE.COLUMN=TYPE}
 * @param heap such as {@code 8g}, or null for the default
 */
public record QueryInput(
    Path file,
    List<String> tables,
    List<String> types,
    Map<String, String> variables,
    Map<String, String> conf,
    @Nullable String heap) {
  /** Validates the tables, and stages them in {@code scratch}. */
  public List<UserTable> stageTables(ScratchDirectory scratch, ExecutionOptions execution)
      throws IOException {
    List<UserTable> stagedTables =
        new TableFinder(scratch::createDirectory, execution.progress()::onMessage)
            .findTables(tables, types);
    for (UserTable table : stagedTables) {
      execution.requireScratchOutside(table.name(), table.origin());
    }
    return stagedTables;
  }

  /** Creates the query for {@code command}, with JVM options that suit {@code stagedTables}. */
  public Query createQuery(String command, List<UserTable> stagedTables) {
    return new Query(command, file, conf, variables, Query.createJvmOptions(stagedTables, heap));
  }
}
