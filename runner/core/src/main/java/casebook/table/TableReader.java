package casebook.table;

import casebook.table.UserTable.Column;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Prepares the files of one table for an engine: {@link #scanFile} is called for every file, and
 * then {@link #stageFile}. The defaults are for formats that need no conversion.
 */
interface TableReader {
  /** Validates a file and collects the types of its values. */
  default void scanFile(Path file) throws IOException {}

  /** The columns, or none if the format defines them. Call it once, after the last scan. */
  default List<Column> resolveSchema() {
    return List.of();
  }

  /** Whether {@link #stageFile} writes an uncompressed copy of {@code file}, not a link. */
  default boolean isCopied(Path file) {
    return false;
  }

  default void stageFile(Path file, Path target) throws IOException {
    Files.createSymbolicLink(target, file.toRealPath());
  }

  /** Returns the delimiter of the staged files, if they are CSV. */
  default char getDelimiter() {
    return ',';
  }
}
