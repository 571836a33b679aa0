package casebook.engine;

import casebook.model.Release;
import casebook.table.UserTable;
import java.util.List;
import java.util.Map;

/** Makes a user's staged files available to a script as a table. */
public interface TableBinder {
  /**
   * Rejects a table that {@code release} cannot read, or would misread.
   *
   * @throws casebook.io.InvalidInputException naming the file and the value
   */
  void checkReadable(UserTable table, Release release);

  /**
   * Returns the statement that defines {@code viewName} over the files of {@code table}.
   *
   * @param directory where the files are, such as {@code table.directory()} or {@code ${data}/t}
   */
  String createDefinition(UserTable table, String viewName, String directory);

  /** Returns the settings of a user's script that starts with the definitions of {@code tables}. */
  Map<String, String> createSettings(List<UserTable> tables);
}
