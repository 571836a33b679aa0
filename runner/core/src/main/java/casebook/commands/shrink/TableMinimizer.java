package casebook.commands.shrink;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import casebook.commands.shrink.FailingRowReport.UnreadableFile;
import casebook.commands.trial.Query;
import casebook.engine.RowScanner;
import casebook.io.InvalidInputException;
import casebook.model.Observation;
import casebook.table.IndexSet;
import casebook.table.TableFormat;
import casebook.table.TableLayout;
import casebook.table.UserTable;
import casebook.table.UserTable.Column;
import casebook.table.UserTable.Part;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Minimizes tables by files, then rows, then columns. Each step writes real files and runs the
 * user's script on them, so the smallest reproducer so far is always a valid case.
 */
final class TableMinimizer {
  private static final int CONFIRMATION_RUN_COUNT = 3;

  private final ShrinkRunner runner;
  private final TableSubsetWriter subsetWriter;
  private final Consumer<String> messages;
  private final Fault fault;
  private final List<UserTable> tables;
  private final List<UserTable> originalTables;
  private final List<TableSize> sizes = new ArrayList<>();
  private final Map<UserTable, Optional<TableLayout>> layouts = new HashMap<>();
  // Rows of the first table that are known to cause the crash.
  private IndexSet knownFailingRows = IndexSet.EMPTY;
  private @Nullable Reproducer smallestReproducer;

  /**
   * Reads the tables' schemas and finds the fault.
   *
   * @throws InvalidInputException if a table cannot be read, or there is no fault to shrink
   */
  TableMinimizer(
      ShrinkRunner runner,
      TableSubsetWriter subsetWriter,
      List<UserTable> inputTables,
      boolean ordered,
      Consumer<String> messages) {
    this.runner = runner;
    this.subsetWriter = subsetWriter;
    this.messages = messages;
    List<UserTable> typedTables = new ArrayList<>();
    for (UserTable table : inputTables) {
      List<Column> schema = readSchema(table);
      sizes.add(new TableSize(table.name(), null, schema.stream().map(Column::name).toList()));
      boolean hasInferredTypes = table.schema().isEmpty() && !table.getPartitionColumns().isEmpty();
      typedTables.add(hasInferredTypes ? table.withSchema(schema) : table);
    }
    fault = Fault.findFault(inputTables, runner, ordered);
    messages.accept(fault.getDescription());
    // An engine may infer other types from fewer partitions, so the types are pinned if the fault
    // still reproduces with them.
    originalTables =
        typedTables.equals(inputTables) || fault.testCandidate(typedTables).isPresent()
            ? typedTables
            : inputTables;
    tables = new ArrayList<>(originalTables);
  }

  /** Returns the smallest tables so far that show the fault; empty before the first reduction. */
  Optional<Reproducer> getSmallestReproducer() {
    return Optional.ofNullable(smallestReproducer);
  }

  List<TableSize> getSizes() {
    return List.copyOf(sizes);
  }

  /** Lists the first table's rows and files that crash the query. Call it before minimizing. */
  FailingRowReport listFailingRows() {
    if (!(fault instanceof CrashFault crash)) {
      throw new InvalidInputException(
          "--all lists the rows that crash a query, and this one gives a wrong result instead");
    }
    Optional<FailingRowFinder.Result> result = findFailingRows(crash, tables);
    result.ifPresent(found -> knownFailingRows = found.firstGroup());
    return result.map(FailingRowFinder.Result::report).orElseGet(this::listUnreadableFiles);
  }

  /** Returns tables from which no single row can be removed, after rerunning them. */
  Reproducer minimize() {
    // A reduction of one table may allow another's, so this ends after a round without any.
    Set<Integer> minimalTables = new HashSet<>();
    for (int index = 0; minimalTables.size() < tables.size(); index = (index + 1) % tables.size()) {
      TableSize previousSize = sizes.get(index);
      boolean needsAnotherPass = false;
      if (!minimalTables.contains(index) && minimizeRows(index)) {
        needsAnotherPass =
            minimizeColumns(index) && requireNonNull(sizes.get(index).rowCount()) > 1;
      }
      if (!sizes.get(index).equals(previousSize)) {
        minimalTables.clear();
      }
      if (!needsAnotherPass) {
        minimalTables.add(index);
      }
    }
    Reproducer confirmed = fault.confirmByRerun(List.copyOf(tables), CONFIRMATION_RUN_COUNT);
    smallestReproducer = confirmed;
    if (confirmed.expected() == null) {
      Observation expected = runner.runOnFixedRelease(confirmed.tables()).orElse(null);
      smallestReproducer = new Reproducer(confirmed.tables(), confirmed.symptom(), expected);
    }
    return smallestReproducer;
  }

  /** Opens the table on both releases first, which starts their workers concurrently. */
  private List<Column> readSchema(UserTable table) {
    for (Observation observation : runner.runOnEachRelease(List.of(table), List.of())) {
      if (observation instanceof Observation.Thrown thrown) {
        throw new InvalidInputException(Query.describeReadFailure(table, thrown));
      }
    }
    return runner.getRowSelector().readSchema(table);
  }

  private Optional<FailingRowFinder.Result> findFailingRows(
      CrashFault crash, List<UserTable> searchedTables) {
    return getLayout(searchedTables.get(0))
        .flatMap(
            layout ->
                new FailingRowFinder(runner, subsetWriter, crash, searchedTables, layout)
                    .findRows());
  }

  /** Lists the first table's corrupt files, and the failing rows of its other files. */
  private FailingRowReport listUnreadableFiles() {
    UserTable table = tables.get(0);
    Map<Part, Observation.Thrown> errors =
        new UnreadableFileFinder(runner.getRowSelector(), subsetWriter).findFiles(table);
    List<UnreadableFile> files = new ArrayList<>();
    errors.forEach(
        (part, error) ->
            files.add(
                new UnreadableFile(part.origin().toString(), error.getRootCause().getSummary())));
    List<Part> readableParts =
        table.parts().stream().filter(part -> !errors.containsKey(part)).toList();
    if (readableParts.isEmpty()) {
      return new FailingRowReport(table, List.of(), files, null);
    }
    List<UserTable> remainder = new ArrayList<>(tables);
    remainder.set(0, subsetWriter.linkFiles(table, readableParts));
    Observation remainderResult = runner.runDiscardingResult(remainder);
    if (!(remainderResult instanceof Observation.Thrown thrown) || thrown.inSetUp()) {
      return new FailingRowReport(table, List.of(), files, remainderResult);
    }
    FailingRowReport report =
        findFailingRows(CrashFault.of(thrown, remainder, runner), remainder)
            .orElseThrow(
                () ->
                    new CouldNotRunException(
                        "%s cannot read the rows of `%s`"
                            .formatted(runner.getFailingRelease(), table.name())))
            .report();
    return new FailingRowReport(table, report.rows(), files, report.remainderResult());
  }

  /** Returns false if the fault needs the table's original files. */
  private boolean minimizeRows(int index) {
    if (sizes.get(index).rowCount() == null && !tryFirstFailingRows(index)) {
      minimizeFiles(index);
      boolean reproducesAfterRewrite =
          getLayout(tables.get(index))
              .map(layout -> tryRows(index, layout, layout.getAllRows()))
              .orElse(false);
      if (!reproducesAfterRewrite) {
        fault.confirmByRerun(List.copyOf(tables), 1);
        return false;
      }
    }
    TableLayout layout = getLayout(tables.get(index)).orElse(null);
    if (layout == null) {
      return false;
    }
    DeltaDebugger.minimize(layout.getAllRows(), rows -> tryRows(index, layout, rows));
    if (tables.get(index).parts().size() > 1 && layout.table().format() != TableFormat.CSV) {
      getLayout(tables.get(index))
          .flatMap(subsetWriter::mergeFiles)
          .ifPresent(merged -> tryTable(index, merged, sizes.get(index)));
    }
    return true;
  }

  /** Tries the rows that {@link #listFailingRows} or a single-pass scan finds first. */
  private boolean tryFirstFailingRows(int index) {
    Optional<RowScanner> scanner = runner.getRowSelector().getRowScanner();
    IndexSet rows = knownFailingRows;
    knownFailingRows = IndexSet.EMPTY;
    if (!(fault instanceof CrashFault crash) || (rows.isEmpty() && scanner.isEmpty())) {
      return false;
    }
    TableLayout layout = getLayout(tables.get(index)).orElse(null);
    if (layout == null) {
      return false;
    }
    if (rows.isEmpty()) {
      Set<Long> indexes =
          scanner
              .orElseThrow()
              .findFailingRows(tables, runner.getStatements(), layout, crash.getRootCause(), 1)
              .keySet();
      rows = IndexSet.of(indexes.stream().mapToLong(Long::longValue));
    }
    return !rows.isEmpty() && tryRows(index, layout, rows);
  }

  private void minimizeFiles(int index) {
    UserTable table = tables.get(index);
    List<Part> largestFirst =
        table.parts().stream().sorted(comparing(part -> -part.bytes())).toList();
    DeltaDebugger.minimize(
        IndexSet.range(0, largestFirst.size()),
        kept ->
            !kept.isEmpty()
                && tryTable(
                    index,
                    subsetWriter.linkFiles(table, selectElements(largestFirst, kept)),
                    sizes.get(index)));
  }

  /** Returns whether any column was removed. */
  private boolean minimizeColumns(int index) {
    TableSize size = sizes.get(index);
    List<String> partitionColumns = tables.get(index).getPartitionColumns();
    List<String> columns =
        size.columns().stream().filter(name -> !partitionColumns.contains(name)).toList();
    TableLayout layout = columns.size() > 1 ? getLayout(tables.get(index)).orElse(null) : null;
    if (layout == null) {
      return false;
    }
    Predicate<IndexSet> showsFault =
        kept -> {
          Set<String> droppedColumns = new HashSet<>(columns);
          selectElements(columns, kept).forEach(droppedColumns::remove);
          TableSize candidateSize =
              new TableSize(
                  size.name(),
                  size.rowCount(),
                  size.columns().stream().filter(name -> !droppedColumns.contains(name)).toList());
          return !kept.isEmpty()
              && subsetWriter
                  .dropColumns(layout, droppedColumns)
                  .map(candidate -> tryTable(index, candidate, candidateSize))
                  .orElse(false);
        };
    // The first candidate is the columns whose names occur in the script.
    String script = runner.getScript().text().toLowerCase(Locale.ROOT);
    IndexSet allColumns = IndexSet.range(0, columns.size());
    IndexSet referencedColumns =
        IndexSet.of(
            allColumns.stream()
                .filter(
                    column -> script.contains(columns.get((int) column).toLowerCase(Locale.ROOT))));
    IndexSet start =
        !referencedColumns.equals(allColumns) && showsFault.test(referencedColumns)
            ? referencedColumns
            : allColumns;
    return !DeltaDebugger.minimize(start, showsFault).equals(allColumns);
  }

  private boolean tryRows(int index, TableLayout layout, IndexSet rows) {
    TableSize size =
        new TableSize(sizes.get(index).name(), rows.size(), sizes.get(index).columns());
    return subsetWriter
        .writeRows(layout, rows)
        .map(candidate -> tryTable(index, candidate, size))
        .orElse(false);
  }

  /** Replaces the table at {@code index} with {@code candidate} if that shows the fault. */
  private boolean tryTable(int index, UserTable candidate, TableSize size) {
    List<UserTable> candidateTables = new ArrayList<>(tables);
    UserTable replaced = candidateTables.set(index, candidate);
    Optional<Reproducer> reproducer = fault.testCandidate(List.copyOf(candidateTables));
    if (reproducer.isEmpty()) {
      subsetWriter.deleteSubset(candidate);
      return false;
    }
    smallestReproducer = reproducer.get();
    tables.set(index, candidate);
    sizes.set(index, size);
    // A table with a layout may still be the source of later candidates.
    if (!layouts.containsKey(replaced) && !originalTables.contains(replaced)) {
      subsetWriter.deleteSubset(replaced);
    }
    messages.accept("  " + size.formatSummary(candidate));
    return true;
  }

  private Optional<TableLayout> getLayout(UserTable table) {
    return layouts.computeIfAbsent(table, this::readLayout);
  }

  private Optional<TableLayout> readLayout(UserTable table) {
    try {
      return runner.getRowSelector().readLayout(table);
    } catch (IOException e) {
      throw new UncheckedIOException("cannot count the rows of `" + table.name() + "`: " + e, e);
    }
  }

  private static <T> List<T> selectElements(List<T> elements, IndexSet indexes) {
    return indexes.stream().mapToObj(index -> elements.get((int) index)).toList();
  }
}
