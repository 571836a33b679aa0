package casebook.engine.spark;

import static casebook.worker.rows.RowTask.SELECTION_VIEW;
import static casebook.worker.rows.RowTask.SOURCE_VIEW;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import casebook.engine.RowScanner;
import casebook.engine.RowSelector;
import casebook.engine.ScriptRunner;
import casebook.io.InvalidInputException;
import casebook.io.TextFiles;
import casebook.model.Cause;
import casebook.model.Observation;
import casebook.model.Script;
import casebook.model.Task;
import casebook.table.IndexSet;
import casebook.table.TableFormat;
import casebook.table.TableLayout;
import casebook.table.UserTable;
import casebook.table.UserTable.Column;
import casebook.table.UserTable.Part;
import casebook.worker.rows.RowOperation;
import casebook.worker.rows.RowReply;
import casebook.worker.rows.RowSelection;
import casebook.worker.rows.RowTask;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Counts, selects and writes a table's rows through {@code fixtures/drivers/spark-rows}. Only row
 * indexes and the reported rows pass between the runner and the worker.
 */
final class SparkRowSelector implements RowSelector, RowScanner {
  static final RowSelector.Factory FACTORY =
      new RowSelector.Factory() {
        @Override
        public RowSelector create(ScriptRunner runner) {
          return new SparkRowSelector(runner);
        }

        @Override
        public Optional<String> getDriverExtension() {
          return Optional.of("spark-rows");
        }
      };

  private static final Script HANDLER = Script.inDriver("casebook.drivers.rows.RowTaskHandler");
  private static final String JSON_SCHEMA_VIEW = "casebook_json";
  private static final String RESULT_VIEW = "casebook_result";
  private static final List<String> FILE_FORMATS = List.of("parquet", "orc", "json", "csv");
  private static final String SPLIT_BYTES = String.valueOf(16 << 20);
  // An open cost of a whole partition puts each split in its own. An adaptive plan hides stages.
  private static final Map<String, String> SPLIT_SETTINGS =
      Map.of(
          "spark.sql.files.maxPartitionBytes", SPLIT_BYTES,
          "spark.sql.files.openCostInBytes", SPLIT_BYTES,
          "spark.sql.adaptive.enabled", "false");

  private final ScriptRunner runner;
  private final SparkTableBinder binder = new SparkTableBinder();

  private SparkRowSelector(ScriptRunner runner) {
    this.runner = runner;
  }

  @Override
  public List<Column> readSchema(UserTable table) {
    Observation observation = runOnSource(table, null, new RowOperation.ReadSchema(), Map.of());
    if (observation instanceof Observation.Thrown thrown) {
      throw new InvalidInputException(
          "cannot read the schema of `%s`: %s"
              .formatted(table.name(), thrown.getRootCause().getSummary()));
    }
    RowReply.Schema schema = (RowReply.Schema) ((Observation.Reply) observation).value();
    return IntStream.range(0, schema.columnNames.length)
        .mapToObj(index -> new Column(schema.columnNames[index], schema.columnTypes[index]))
        .toList();
  }

  @Override
  public Optional<TableLayout> readLayout(UserTable table) {
    Observation observation =
        runOnSource(getSource(table), null, new RowOperation.CountRows(), SPLIT_SETTINGS);
    if (!(observation instanceof Observation.Reply reply)) {
      return Optional.empty();
    }
    RowReply.Splits splits = (RowReply.Splits) reply.value();
    Map<String, Part> partsByFileName =
        table.parts().stream()
            .collect(toMap(part -> TextFiles.getFileName(Path.of(part.name())), part -> part));
    List<TableLayout.SplitSize> sizes = new ArrayList<>();
    for (int index = 0; index < splits.fileNames.length; index++) {
      Part part = requireNonNull(partsByFileName.get(splits.fileNames[index]));
      sizes.add(new TableLayout.SplitSize(part, splits.rowCounts[index]));
    }
    return Optional.of(TableLayout.of(table, sizes));
  }

  @Override
  public boolean writeRows(
      TableLayout layout,
      IndexSet rows,
      Set<String> droppedColumns,
      boolean mergeFiles,
      Path directory) {
    UserTable source = getSource(layout.table());
    RowOperation operation =
        new RowOperation.WriteRows(
            source.format().name().toLowerCase(Locale.ROOT),
            directory.toString(),
            source.getPartitionColumns(),
            source.format().isColumnar() ? droppedColumns : Set.of(),
            mergeFiles);
    Map<String, String> settings = new TreeMap<>(SPLIT_SETTINGS);
    settings.put(SparkWriteGuard.OUTPUT_DIRECTORY, directory.toString());
    return runOnSource(source, createSelection(layout, rows, null), operation, settings)
        instanceof Observation.Rows;
  }

  @Override
  public Observation runDiscardingResult(List<UserTable> tables, List<String> statements) {
    List<String> definitions =
        tables.stream().map(table -> createDefinition(table, table.name())).toList();
    RowOperation operation = new RowOperation.RunQuery(getQuery(statements));
    return runTask(new RowTask(definitions, null, getSetUp(statements), operation), Map.of());
  }

  @Override
  public Optional<RowScanner> getRowScanner() {
    return Optional.of(this);
  }

  @Override
  public boolean isAnalysisError(Observation.Thrown thrown) {
    return thrown.causes().get(0).className().matches(".*(Analysis|Parse)Exception");
  }

  @Override
  public String quoteIdentifier(String name) {
    return "`" + name.replace("`", "``") + "`";
  }

  /** The name is an identifier or a path, and does not identify the format. */
  @Override
  public List<String> listRelations(String writtenTableName) {
    String identifier =
        Stream.of(writtenTableName.split("\\.", -1))
            .map(this::quoteIdentifier)
            .collect(joining("."));
    return Stream.concat(
            writtenTableName.contains("/") ? Stream.empty() : Stream.of(identifier),
            FILE_FORMATS.stream().map(format -> format + "." + quoteIdentifier(writtenTableName)))
        .toList();
  }

  /** Spark 2 has no DESCRIBE QUERY. */
  @Override
  public List<String> createDescribeStatements(String query) {
    return List.of(
        "CREATE TEMPORARY VIEW " + RESULT_VIEW + " AS " + query, "DESCRIBE " + RESULT_VIEW);
  }

  @Override
  public Optional<List<List<@Nullable String>>> readRows(TableLayout layout, IndexSet rows) {
    RowSelection selection = createSelection(layout, rows, null);
    return getRows(
        runOnSource(
            getSource(layout.table()), selection, new RowOperation.ReadRows(), SPLIT_SETTINGS));
  }

  @Override
  public Optional<Observation> runOnRows(
      List<UserTable> tables, List<String> statements, TableLayout layout, IndexSet rows) {
    // Spark parses a JSON file and a JSON line differently, so only a file is evidence.
    if (layout.table().format() == TableFormat.JSON) {
      return Optional.empty();
    }
    RowOperation operation = new RowOperation.RunQuery(getQuery(statements));
    return Optional.of(
        runTask(createScriptTask(tables, statements, layout, rows, operation), SPLIT_SETTINGS));
  }

  /** Finds no rows if the crash occurs after a shuffle. */
  @Override
  public SortedMap<Long, List<@Nullable String>> findFailingRows(
      List<UserTable> tables, List<String> statements, TableLayout layout, Cause crash, int limit) {
    SortedMap<Long, List<@Nullable String>> failingRows = new TreeMap<>();
    UserTable table = layout.table();
    if (table.format() == TableFormat.JSON && !table.getPartitionColumns().isEmpty()) {
      return failingRows; // Lines that are parsed outside the scan have no partition values.
    }
    // Generated classes are numbered by their position in the plan.
    String frame =
        crash.findThrowingFrame().orElse("").replaceFirst("\\$(GeneratedIterator|Specific).*", "");
    boolean firstRowOnly = limit == 1;
    RowOperation operation =
        new RowOperation.FindFailingRows(
            getQuery(statements), crash.className(), frame, firstRowOnly);
    Map<String, String> settings = new TreeMap<>(SPLIT_SETTINGS);
    IndexSet pendingRows = layout.getAllRows();
    while (!pendingRows.isEmpty() && failingRows.size() < limit) {
      RowTask task = createScriptTask(tables, statements, layout, pendingRows, operation);
      IndexSet skippedRows = IndexSet.EMPTY;
      for (List<@Nullable String> row : getRows(runTask(task, settings)).orElse(List.of())) {
        long rowIndex = Long.parseLong(requireNonNull(row.get(0)));
        if (Boolean.parseBoolean(row.get(1))) {
          failingRows.put(rowIndex, row.subList(2, row.size()));
        } else {
          long splitEnd = layout.getSplit(rowIndex - 1).end();
          skippedRows = skippedRows.union(IndexSet.range(rowIndex, splitEnd));
        }
      }
      pendingRows = firstRowOnly ? IndexSet.EMPTY : pendingRows.intersect(skippedRows);
      // A stage that throws leaks its pages, so smaller pages let a task survive more crashes.
      settings.put("spark.buffer.pageSize", "64k");
    }
    return failingRows;
  }

  /** Creates a task that runs the script with only {@code rows} in the table of {@code layout}. */
  private RowTask createScriptTask(
      List<UserTable> tables,
      List<String> statements,
      TableLayout layout,
      IndexSet rows,
      RowOperation operation) {
    UserTable table = layout.table();
    List<String> definitions = new ArrayList<>();
    tables.stream()
        .filter(other -> !other.name().equals(table.name()))
        .forEach(other -> definitions.add(createDefinition(other, other.name())));
    boolean isJson = table.format() == TableFormat.JSON;
    if (isJson) {
      definitions.add(createDefinition(table, JSON_SCHEMA_VIEW));
    }
    definitions.add(createDefinition(getSource(table), SOURCE_VIEW));
    List<String> setUp = new ArrayList<>(getSetUp(statements));
    setUp.add(0, SparkTableBinder.createAlias(table.name(), SELECTION_VIEW));
    RowSelection selection = createSelection(layout, rows, isJson ? JSON_SCHEMA_VIEW : null);
    return new RowTask(definitions, selection, setUp, operation);
  }

  private Observation runOnSource(
      UserTable source,
      @Nullable RowSelection selection,
      RowOperation operation,
      Map<String, String> settings) {
    List<String> definitions = List.of(createDefinition(source, SOURCE_VIEW));
    return runTask(new RowTask(definitions, selection, List.of(), operation), settings);
  }

  private Observation runTask(RowTask task, Map<String, String> settings) {
    return runner.runTask(HANDLER, new Task(task, RowReply.class), settings);
  }

  private String createDefinition(UserTable table, String viewName) {
    return binder.createDefinition(table, viewName, table.directory().toString());
  }

  private static RowSelection createSelection(
      TableLayout layout, IndexSet rows, @Nullable String jsonSchemaView) {
    return new RowSelection(
        layout.splits().stream().mapToLong(TableLayout.Split::getRowCount).toArray(),
        rows.streamBounds().toArray(),
        jsonSchemaView);
  }

  /** JSON is selected and written as lines of text, which preserves its bytes. */
  private static UserTable getSource(UserTable table) {
    return table.format() == TableFormat.JSON ? table.asText() : table;
  }

  private static List<String> getSetUp(List<String> statements) {
    return statements.subList(0, statements.size() - 1);
  }

  private static String getQuery(List<String> statements) {
    return statements.get(statements.size() - 1);
  }

  private static Optional<List<List<@Nullable String>>> getRows(Observation observation) {
    return observation instanceof Observation.Rows table
        ? Optional.of(table.rows())
        : Optional.empty();
  }
}
