package casebook.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import casebook.io.InvalidInputException;
import casebook.io.TextFiles;
import casebook.table.UserTable.Column;
import casebook.table.UserTable.Part;
import casebook.table.UserTable.PartitionColumn;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Resolves {@code NAME=PATH} to a table. It never modifies the user's files. */
public final class TableFinder {
  private static final Pattern NAME = Pattern.compile("[\\p{L}_][\\p{L}\\p{N}_]*");
  private static final int SAMPLE_BYTES = 4096;

  private final Supplier<Path> directoryFactory;
  private final Consumer<String> messageConsumer;

  /**
   * @param directoryFactory creates an empty scratch directory for each table
   * @param messageConsumer receives messages about how a file was read
   */
  public TableFinder(Supplier<Path> directoryFactory, Consumer<String> messageConsumer) {
    this.directoryFactory = directoryFactory;
    this.messageConsumer = messageConsumer;
  }

  /**
   * Stages the tables in the scratch directory.
   *
   * @param tableArguments each {@code NAME=PATH}
   * @param typeArguments each {@code TABLE.COLUMN=TYPE}
   */
  public List<UserTable> findTables(List<String> tableArguments, List<String> typeArguments) {
    Map<String, String> paths = new LinkedHashMap<>();
    for (String argument : tableArguments) {
      String[] parts = argument.split("=", 2);
      if (parts.length < 2 || parts[1].isEmpty() || !NAME.matcher(parts[0]).matches()) {
        throw new InvalidInputException(
            "--table takes NAME=PATH, with a name of letters, digits and _, not `"
                + argument
                + "`");
      }
      if (paths.keySet().stream().anyMatch(parts[0]::equalsIgnoreCase)) {
        throw new InvalidInputException("two tables are named `" + parts[0] + "`");
      }
      paths.put(parts[0], parts[1]);
    }
    Map<String, DeclaredTypes> types = DeclaredTypes.parse(typeArguments, paths.keySet());
    List<UserTable> tables = new ArrayList<>();
    paths.forEach(
        (name, path) -> {
          try {
            tables.add(stageTable(name, Path.of(path), requireNonNull(types.get(name))));
          } catch (IOException | InvalidPathException e) {
            throw new InvalidInputException(path + ": cannot be read: " + e);
          }
        });
    return List.copyOf(tables);
  }

  private UserTable stageTable(String name, Path path, DeclaredTypes types) throws IOException {
    List<Path> files = listTableFiles(path);
    TableFormat format = TableFormat.of(files.get(0));
    SpecialValueCollector specialValues = new SpecialValueCollector();
    TableReader reader = createReader(path, format, types, specialValues);
    for (Path file : files) {
      checkFile(file, format, files.get(0));
      reader.scanFile(file);
    }
    List<Column> schema = new ArrayList<>(reader.resolveSchema());
    List<PartitionColumn> partitionSchema =
        PartitionTypes.inferColumns(path, files, schema, types, specialValues);
    if (format == TableFormat.CSV || format == TableFormat.JSON) {
      checkColumnNames(path, schema);
      partitionSchema.stream()
          .filter(column -> !column.isInFiles())
          .forEach(column -> schema.add(new Column(column.name(), column.type())));
      types.checkColumns(schema.stream().map(Column::name).toList());
    } else {
      checkOnlyPartitionTypes(path, format, types, partitionSchema);
    }
    Path directory = directoryFactory.get();
    List<Part> parts = new ArrayList<>();
    for (Path file : files) {
      String partName =
          UserTable.formatPartName(getPartitionPath(path, file), parts.size(), files.size(), format)
              + (reader.isCopied(file) ? "" : TableFormat.getCompressionSuffix(file));
      Path target = directory.resolve(partName);
      Files.createDirectories(requireNonNull(target.getParent()));
      reader.stageFile(file, target);
      parts.add(new Part(partName, file, Files.size(target)));
    }
    return new UserTable(
        name,
        format,
        path,
        directory,
        parts,
        reader.getDelimiter(),
        schema,
        partitionSchema,
        specialValues.getValues());
  }

  private TableReader createReader(
      Path path, TableFormat format, DeclaredTypes types, SpecialValueCollector specialValues) {
    return switch (format) {
      case CSV -> new CsvTableReader(types, specialValues, messageConsumer);
      case JSON -> new JsonTableReader(path, types, specialValues);
      case PARQUET, ORC, TEXT -> new TableReader() {};
    };
  }

  private static void checkOnlyPartitionTypes(
      Path path, TableFormat format, DeclaredTypes types, List<PartitionColumn> partitionSchema) {
    for (String name : types.getColumnNames()) {
      if (partitionSchema.stream().noneMatch(column -> column.name().equalsIgnoreCase(name))) {
        throw new InvalidInputException(
            "--type is for CSV and JSON columns and partition columns, but %s is %s and has no partition column `%s`; use CAST in the script"
                .formatted(path, format, name));
      }
    }
  }

  private static void checkColumnNames(Path path, List<Column> schema) {
    if (schema.isEmpty()) {
      throw new InvalidInputException(path + ": no row has a field, so the table has no column");
    }
    Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    for (Column column : schema) {
      if (!names.add(column.name())) {
        throw new InvalidInputException(
            "%s: each column needs a name of its own, but two are named `%s`"
                .formatted(path, column.name()));
      }
    }
  }

  /**
   * Lists the data files in {@code directory}. As in Hadoop, a path segment that starts with . or _
   * is hidden.
   */
  public static List<Path> listDataFiles(Path directory) {
    return TextFiles.walk(directory, Integer.MAX_VALUE).stream()
        .filter(Files::isRegularFile)
        .filter(
            file ->
                splitPath(directory.relativize(file))
                    .noneMatch(name -> name.startsWith(".") || name.matches("_[^=]*")))
        .toList();
  }

  /** The {@code key=value} directories between a table's directory and one of its files. */
  public static Path getPartitionPath(Path table, Path file) {
    return splitPath(table.relativize(file).resolveSibling(""))
        .filter(name -> name.contains("="))
        .map(Path::of)
        .reduce(Path.of(""), Path::resolve);
  }

  private static Stream<String> splitPath(Path path) {
    return IntStream.range(0, path.getNameCount())
        .mapToObj(index -> path.getName(index).toString());
  }

  private static List<Path> listTableFiles(Path path) throws IOException {
    boolean isFile = Files.isRegularFile(path);
    if (!isFile && !Files.isDirectory(path)) {
      throw new InvalidInputException(
          path.toString().matches("\\w+:/.*")
              ? "--table takes the path of a mounted file or directory, not a URL"
              : path + ": no such file or directory");
    }
    TransactionalTableDetector detector = new TransactionalTableDetector(path);
    detector.checkPath(path);
    List<Path> files = isFile ? List.of(path) : listDataFiles(path);
    for (Path file : files) {
      detector.checkPath(file);
    }
    List<Path> committedFiles = StreamingSinkLog.filterCommitted(path, files);
    if (committedFiles.isEmpty()) {
      throw new InvalidInputException(path + ": the directory holds no data file");
    }
    return committedFiles;
  }

  private static void checkFile(Path file, TableFormat format, Path firstFile) throws IOException {
    if (!Files.isReadable(file)) {
      throw new InvalidInputException(file + ": no permission to read it");
    }
    if (TableFormat.of(file) != format) {
      throw new InvalidInputException(
          "a table has one format, but %s is %s and %s is %s"
              .formatted(firstFile, format, file, TableFormat.of(file)));
    }
    boolean compressed = !TableFormat.getCompressionSuffix(file).isEmpty();
    if (compressed && (format == TableFormat.CSV || format.isColumnar())) {
      throw new InvalidInputException(
          file + ": decompress it first; only JSON and text may be compressed");
    }
    if (!compressed && format == TableFormat.TEXT) {
      try (InputStream input = Files.newInputStream(file)) {
        String start = new String(input.readNBytes(SAMPLE_BYTES), UTF_8);
        if (start.startsWith("\uFFFD\uFFFD") && start.contains("\0")) {
          throw new InvalidInputException(file + ": this is UTF-16; save it as UTF-8");
        }
      }
    }
  }
}
