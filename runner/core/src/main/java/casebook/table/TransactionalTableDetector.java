package casebook.table;

import casebook.io.InvalidInputException;
import casebook.io.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Rejects files that belong to a table with a transaction log. They hold deleted and uncommitted
 * rows, which only the log identifies.
 */
final class TransactionalTableDetector {
  private static final Pattern ICEBERG_METADATA = Pattern.compile(".*\\.metadata\\.json(\\.gz)?");
  private static final Pattern PAIMON_SCHEMA = Pattern.compile("schema-\\d+");
  private static final Pattern HUDI_PARTITION = Pattern.compile("\\.hoodie_partition_metadata.*");
  private static final Pattern ACID_DIRECTORY =
      Pattern.compile("(base_-?\\d{7,}|(delete_)?delta_\\d{7,}_\\d{7,}(_\\d+)?)(_v\\d+)?");
  private static final Pattern ACID_FILE =
      Pattern.compile("bucket_\\d+.*|_orc_acid_version|_metadata_acid|\\d{6}_\\d+.*");

  private final Path tablePath;
  private final Set<Path> checkedDirectories = new HashSet<>();

  /** Creates a detector for the table that the user named as {@code tablePath}. */
  TransactionalTableDetector(Path tablePath) {
    this.tablePath = tablePath;
  }

  /** Checks {@code path} and its ancestors, both as named and with symbolic links resolved. */
  void checkPath(Path path) throws IOException {
    checkAncestors(path.toRealPath());
    checkAncestors(path.toAbsolutePath().normalize());
  }

  /** Checks the outermost directory first, so that an error names the table's root. */
  private void checkAncestors(Path path) throws IOException {
    if (checkedDirectories.contains(path)) {
      return;
    }
    Path parent = path.getParent();
    if (parent != null) {
      checkAncestors(parent);
    }
    if (Files.isDirectory(path)) {
      checkedDirectories.add(path);
      Optional<String> format = detectFormat(path);
      if (format.isPresent()) {
        throw new InvalidInputException(
            "%s: these files belong to the %s table at %s and may hold deleted or uncommitted rows; export that table to Parquet, and pass the export"
                .formatted(tablePath, format.get(), findRoot(path)));
      }
    }
  }

  private static Optional<String> detectFormat(Path directory) throws IOException {
    if (Files.exists(directory.resolve("_delta_log"))) {
      return Optional.of("Delta");
    }
    if (Files.exists(directory.resolve(".hoodie")) || hasEntry(directory, HUDI_PARTITION)) {
      return Optional.of("Hudi");
    }
    if (hasEntry(directory.resolve("schema"), PAIMON_SCHEMA)) {
      return Optional.of("Paimon");
    }
    if (hasEntry(directory.resolve("metadata"), ICEBERG_METADATA)) {
      return Optional.of("Iceberg");
    }
    for (Path delta : listEntries(directory, ACID_DIRECTORY)) {
      if (hasEntry(delta, ACID_FILE)) {
        return Optional.of("Hive ACID");
      }
    }
    return Optional.empty();
  }

  /** Hive keeps its deltas in each partition, so its root is above the {@code key=value} names. */
  private static Path findRoot(Path directory) {
    Path parent = directory.getParent();
    boolean isPartition = TextFiles.getFileName(directory).contains("=");
    return isPartition && parent != null ? findRoot(parent) : directory;
  }

  private static boolean hasEntry(Path directory, Pattern name) throws IOException {
    return !listEntries(directory, name).isEmpty();
  }

  private static List<Path> listEntries(Path directory, Pattern name) throws IOException {
    // An ancestor such as another user's home may be searchable but not readable.
    if (!Files.isDirectory(directory) || !Files.isReadable(directory)) {
      return List.of();
    }
    try (Stream<Path> entries = Files.list(directory)) {
      return entries.filter(entry -> name.matcher(TextFiles.getFileName(entry)).matches()).toList();
    }
  }
}
