package casebook.engine.duckdb;

import static casebook.engine.duckdb.DuckDbTableBinder.quoteString;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import casebook.engine.RowSelector;
import casebook.engine.ScriptRunner;
import casebook.io.InvalidInputException;
import casebook.model.Observation;
import casebook.table.IndexSet;
import casebook.table.TableFormat;
import casebook.table.TableLayout;
import casebook.table.TextRows;
import casebook.table.UserTable;
import casebook.table.UserTable.Column;
import casebook.table.UserTable.Part;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Selects Parquet rows with SQL, and the rows of other formats as text. Each file is one split. */
final class DuckDbRowSelector implements RowSelector {
  private static final String ROW_INDEX = "casebook_row_index";
  private static final Map<String, String> FILE_ACCESS = Map.of("enable_external_access", "true");
  // JDBC reports every error as SQLException, so only DuckDB's message has the error type.
  private static final Pattern ANALYSIS_ERROR =
      Pattern.compile("(?:java\\.sql\\.SQLException: )*+(?:Binder|Catalog|Parser) Error: ");

  private final ScriptRunner runner;

  DuckDbRowSelector(ScriptRunner runner) {
    this.runner = runner;
  }

  @Override
  public List<Column> readSchema(UserTable table) {
    List<String> statements = List.of("DESCRIBE " + quoteIdentifier(table.name()));
    Observation observation = runner.runUserScript(List.of(table), statements).orElseThrow();
    if (observation instanceof Observation.Thrown thrown) {
      throw new InvalidInputException(
          "cannot read the schema of `%s`: %s"
              .formatted(table.name(), thrown.getRootCause().getSummary()));
    }
    return ((Observation.Rows) observation)
        .rows().stream()
            .map(row -> new Column(requireNonNull(row.get(0)), requireNonNull(row.get(1))))
            .toList();
  }

  @Override
  public Optional<TableLayout> readLayout(UserTable table) throws IOException {
    List<TableLayout.SplitSize> sizes = new ArrayList<>();
    for (Part part : table.parts()) {
      if (table.format() != TableFormat.PARQUET) {
        sizes.add(new TableLayout.SplitSize(part, TextRows.countRows(table, part)));
        continue;
      }
      String query = "SELECT count(*) FROM " + formatParquetReader(table, part);
      if (!(runner.runInternalScript(List.of(query), FILE_ACCESS)
          instanceof Observation.Rows result)) {
        return Optional.empty();
      }
      long rowCount = Long.parseLong(requireNonNull(result.rows().get(0).get(0)));
      sizes.add(new TableLayout.SplitSize(part, rowCount));
    }
    return Optional.of(TableLayout.of(table, sizes));
  }

  @Override
  public boolean writeRows(
      TableLayout layout,
      IndexSet rows,
      Set<String> droppedColumns,
      boolean mergeFiles,
      Path directory)
      throws IOException {
    UserTable table = layout.table();
    List<String> statements = new ArrayList<>();
    for (TableLayout.Split split : layout.selectSplits(rows)) {
      Path target = directory.resolve(split.part().name());
      Files.createDirectories(requireNonNull(target.getParent()));
      if (table.format() == TableFormat.PARQUET) {
        statements.add(createCopyStatement(table, split, rows, droppedColumns, target));
      } else {
        TextRows.copyLines(table, split, rows, directory);
      }
    }
    return statements.isEmpty()
        || runner.runInternalScript(statements, FILE_ACCESS) instanceof Observation.Rows;
  }

  /** The JDBC driver computes a whole result first, so one that is too large has not crashed. */
  @Override
  public Observation runDiscardingResult(List<UserTable> tables, List<String> statements) {
    return runner
        .runUserScript(tables, statements)
        .filter(Observation.Thrown.class::isInstance)
        .orElse(new Observation.Rows(List.of(), List.of()));
  }

  @Override
  public boolean isAnalysisError(Observation.Thrown thrown) {
    return ANALYSIS_ERROR.matcher(thrown.getRootCause().message()).lookingAt();
  }

  @Override
  public String quoteIdentifier(String name) {
    return DuckDbTableBinder.quoteIdentifier(name);
  }

  /** DuckDB selects the reader for a path by its extension. */
  @Override
  public List<String> listRelations(String writtenTableName) {
    return List.of(
        writtenTableName.contains("/")
            ? quoteString(writtenTableName)
            : Stream.of(writtenTableName.split("\\.", -1))
                .map(this::quoteIdentifier)
                .collect(joining(".")));
  }

  @Override
  public List<String> createDescribeStatements(String query) {
    return List.of("SELECT column_name, column_type FROM (DESCRIBE " + query + "\n)");
  }

  private String createCopyStatement(
      UserTable table,
      TableLayout.Split split,
      IndexSet rows,
      Set<String> droppedColumns,
      Path target) {
    String excludedColumns =
        Stream.concat(Stream.of(ROW_INDEX), droppedColumns.stream())
            .map(this::quoteIdentifier)
            .collect(joining(", "));
    StringJoiner condition = new StringJoiner(" OR ").setEmptyValue("false");
    long[] bounds = split.filterRows(rows).streamBounds().toArray();
    for (int index = 0; index < bounds.length; index += 2) {
      condition.add(ROW_INDEX + " BETWEEN " + bounds[index] + " AND " + (bounds[index + 1] - 1));
    }
    return "COPY (SELECT * EXCLUDE (%s) FROM (SELECT *, row_number() OVER () - 1 + %s AS %s FROM %s) WHERE %s) TO %s (FORMAT parquet)"
        .formatted(
            excludedColumns,
            split.start(),
            ROW_INDEX,
            formatParquetReader(table, split.part()),
            condition,
            quoteString(target.toString()));
  }

  private static String formatParquetReader(UserTable table, Part part) {
    // A partition value may contain glob characters, which a character class makes literal.
    String path = table.directory().resolve(part.name()).toString().replaceAll("[*?\\[]", "[$0]");
    return "read_parquet(" + quoteString(path) + ", hive_partitioning = false)";
  }
}
