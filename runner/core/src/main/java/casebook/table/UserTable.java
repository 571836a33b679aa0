package casebook.table;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A staged table: a scratch directory of files, or of links to the user's files, with plain names.
 * No path of the user's is written into SQL or read as a glob.
 *
 * @param origin the file or directory that the user named
 * @param delimiter the delimiter of a CSV table; unused for other formats
 * @param schema all columns, or none if the files define them
 * @param partitionSchema the columns of the {@code key=value} directories, outermost first
 */
public record UserTable(
    String name,
    TableFormat format,
    Path origin,
    Path directory,
    List<Part> parts,
    char delimiter,
    List<Column> schema,
    List<PartitionColumn> partitionSchema,
    List<SpecialValue> specialValues) {
  /** The CSV cell for NULL in a row of NULLs, which would otherwise be a blank line. */
  public static final String CSV_NULL_MARKER = "\\N";

  /** The partition value that represents NULL. */
  public static final String NULL_PARTITION = "__HIVE_DEFAULT_PARTITION__";

  /**
   * One file.
   *
   * @param name its path relative to the table's directory, with any partition directories
   * @param origin the user's file, for messages
   */
  public record Part(String name, Path origin, long bytes) {}

  /** A column, or a field of a struct. */
  public record Column(String name, DataType type) {
    /** A column whose type an engine reported as {@code nativeType}. */
    public Column(String name, String nativeType) {
      this(name, new DataType.NativeType(nativeType));
    }
  }

  /**
   * A column whose values are in directory names.
   *
   * @param overridesInference whether the user declared the type, or inference could change a value
   * @param isInFiles whether the CSV or JSON files have a column of that name too
   */
  public record PartitionColumn(
      String name, DataType type, boolean overridesInference, boolean isInFiles) {}

  /** Sets the schema. A partition column that overrides inference keeps its own type. */
  public UserTable withSchema(List<Column> columns) {
    List<Column> typedColumns =
        columns.stream()
            .map(
                column ->
                    findPartitionColumn(column.name)
                        .filter(PartitionColumn::overridesInference)
                        .map(partition -> new Column(column.name, partition.type))
                        .orElse(column))
            .toList();
    return new UserTable(
        name,
        format,
        origin,
        directory,
        parts,
        delimiter,
        typedColumns,
        partitionSchema,
        specialValues);
  }

  public UserTable withParts(Path newDirectory, List<Part> newParts) {
    return new UserTable(
        name,
        format,
        origin,
        newDirectory,
        newParts,
        delimiter,
        schema,
        partitionSchema,
        specialValues);
  }

  /** Returns the same files as a table of lines. */
  public UserTable asText() {
    return new UserTable(
        name,
        TableFormat.TEXT,
        origin,
        directory,
        parts,
        delimiter,
        List.of(),
        partitionSchema,
        List.of());
  }

  /** Returns the name of the part at {@code index}. Names sort in the order of their indexes. */
  public static String formatPartName(
      Path partition, int index, int partCount, TableFormat format) {
    String number = String.valueOf(index + 1);
    String padding = "0".repeat(String.valueOf(partCount).length() - number.length());
    return partition.resolve("part-" + padding + number + format.getExtension()).toString();
  }

  /** Returns the staged files of {@code tables}. */
  public static List<Path> listFiles(List<UserTable> tables) {
    return tables.stream()
        .flatMap(table -> table.parts.stream().map(part -> table.directory.resolve(part.name)))
        .toList();
  }

  public long getByteCount() {
    return parts.stream().mapToLong(Part::bytes).sum();
  }

  /** Returns the keys of the {@code key=value} directories of the current parts. */
  public List<String> getPartitionColumns() {
    return parts.stream()
        .flatMap(part -> Stream.of(part.name.split("/", -1)))
        .filter(segment -> segment.contains("="))
        .map(segment -> segment.substring(0, segment.indexOf('=')))
        .distinct()
        .toList();
  }

  public Optional<PartitionColumn> findPartitionColumn(String columnName) {
    return partitionSchema.stream()
        .filter(column -> column.name.equalsIgnoreCase(columnName))
        .findFirst();
  }

  public List<SpecialValue> findSpecialValues(SpecialValue.Kind kind) {
    return specialValues.stream().filter(value -> value.kind() == kind).toList();
  }

  /** Returns the option that reads {@code columnName} as text, for error messages. */
  public String formatStringOption(String columnName) {
    return DeclaredTypes.formatStringOption(name, columnName);
  }
}
