package casebook.commands.shrink;

import static casebook.commands.shrink.FailingRowReport.MAX_ROW_COUNT;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import casebook.commands.shrink.FailingRowReport.FailingRow;
import casebook.engine.RowScanner;
import casebook.io.InvalidInputException;
import casebook.io.csv.CsvFile;
import casebook.model.Observation;
import casebook.table.IndexSet;
import casebook.table.JsonRowParser;
import casebook.table.TableFormat;
import casebook.table.TableLayout;
import casebook.table.UserTable;
import casebook.table.UserTable.Part;
import casebook.worker.Cells;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Finds every row of a table that crashes the query. If the engine has a {@link RowScanner}, one
 * pass finds the rows that do so alone. Delta debugging finds the others, one group at a time.
 */
final class FailingRowFinder {
  private final ShrinkRunner runner;
  private final TableSubsetWriter subsetWriter;
  private final CrashFault fault;
  private final List<UserTable> tables;
  private final TableLayout layout;
  private final Optional<RowScanner> scanner;
  private final SortedMap<Long, List<@Nullable String>> cellsByRowIndex = new TreeMap<>();
  private final Map<Long, Integer> groupsByRowIndex = new HashMap<>();

  /** The report, and a set of rows that causes the crash; the set is empty if there is none. */
  record Result(FailingRowReport report, IndexSet firstGroup) {}

  /** The subset writer could not copy rows, because a file is corrupt. */
  private static final class UnreadableRowsException extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  FailingRowFinder(
      ShrinkRunner runner,
      TableSubsetWriter subsetWriter,
      CrashFault fault,
      List<UserTable> tables,
      TableLayout layout) {
    this.runner = runner;
    this.subsetWriter = subsetWriter;
    this.fault = fault;
    this.tables = tables;
    this.layout = layout;
    scanner = runner.getRowSelector().getRowScanner();
  }

  /** Returns the failing rows; empty if some cannot be read, because a file is corrupt. */
  Optional<Result> findRows() {
    try {
      return Optional.of(searchTable());
    } catch (UnreadableRowsException e) {
      return Optional.empty();
    }
  }

  private Result searchTable() {
    scanner.ifPresent(
        present ->
            cellsByRowIndex.putAll(
                present.findFailingRows(
                    tables,
                    runner.getStatements(),
                    layout,
                    fault.getRootCause(),
                    MAX_ROW_COUNT + 1)));
    IndexSet scannedRows =
        IndexSet.of(cellsByRowIndex.keySet().stream().mapToLong(Long::longValue));
    IndexSet firstGroup = scannedRows.slice(0, 1);
    if (cellsByRowIndex.size() > MAX_ROW_COUNT) {
      return createResult(locateRows().subList(0, MAX_ROW_COUNT), null, firstGroup);
    }
    IndexSet remainder = layout.getAllRows().minus(scannedRows);
    Observation remainderResult = runOnRows(remainder);
    int groupCount = 0;
    while (fault.isSameKind(remainderResult)) {
      CrashMatcher matcher = fault.createMatcher((Observation.Thrown) remainderResult);
      IndexSet group =
          DeltaDebugger.minimize(remainder, rows -> matcher.acceptCandidate(runOnRows(rows)));
      if (group.isEmpty()) {
        break;
      }
      if (!fault.isSameKind(runOnRows(group))) {
        throw Fault.createRerunError();
      }
      List<List<@Nullable String>> cells = readRows(group);
      long[] rowIndexes = group.stream().toArray();
      groupCount += rowIndexes.length > 1 ? 1 : 0;
      for (int index = 0; index < rowIndexes.length; index++) {
        cellsByRowIndex.put(rowIndexes[index], cells.get(index));
        if (rowIndexes.length > 1) {
          groupsByRowIndex.put(rowIndexes[index], groupCount);
        }
      }
      firstGroup = firstGroup.isEmpty() ? group : firstGroup;
      remainder = remainder.minus(group);
      remainderResult = runOnRows(remainder);
    }
    if (cellsByRowIndex.isEmpty() && !fault.isSameKind(remainderResult)) {
      throw new InvalidInputException(
          "the crash depends on how the files are read, not on single rows; without --all,"
              + " `shrink` finds the files");
    }
    return createResult(locateRows(), remainderResult, firstGroup);
  }

  private Result createResult(
      List<FailingRow> rows, @Nullable Observation remainderResult, IndexSet firstGroup) {
    return new Result(
        new FailingRowReport(layout.table(), rows, List.of(), remainderResult), firstGroup);
  }

  private Observation runOnRows(IndexSet rows) {
    return scanner
        .flatMap(present -> present.runOnRows(tables, runner.getStatements(), layout, rows))
        .orElseGet(() -> withSubset(rows, this::runOnSubset));
  }

  private Observation runOnSubset(UserTable subset) {
    return runner.runDiscardingResult(
        tables.stream().map(table -> table.equals(layout.table()) ? subset : table).toList());
  }

  private List<List<@Nullable String>> readRows(IndexSet rows) {
    if (scanner.isPresent()) {
      return scanner.get().readRows(layout, rows).orElseThrow(UnreadableRowsException::new);
    }
    String query =
        "SELECT * FROM " + runner.getRowSelector().quoteIdentifier(layout.table().name());
    Optional<Observation> observation =
        withSubset(rows, subset -> runner.runUserScript(List.of(subset), List.of(query)));
    if (observation.orElse(null) instanceof Observation.Rows result
        && result.rows().size() == rows.size()) {
      return result.rows();
    }
    throw new UnreadableRowsException();
  }

  private <T> T withSubset(IndexSet rows, Function<UserTable, T> action) {
    UserTable subset =
        subsetWriter.writeRows(layout, rows).orElseThrow(UnreadableRowsException::new);
    try {
      return action.apply(subset);
    } finally {
      subsetWriter.deleteSubset(subset);
    }
  }

  /**
   * Locates the rows in the user's own files, whose line numbers differ from the staged copies'.
   */
  private List<FailingRow> locateRows() {
    Map<Part, Long> fileStarts = new HashMap<>();
    cellsByRowIndex.keySet().stream()
        .map(layout::getSplit)
        .forEach(split -> fileStarts.put(split.part(), split.fileStart()));
    Map<Long, CsvFile.Row> sourceRows = new HashMap<>();
    fileStarts.forEach(
        (part, fileStart) -> {
          AtomicLong nextRowIndex = new AtomicLong(fileStart);
          forEachSourceRow(
              part.origin(),
              row -> {
                long rowIndex = nextRowIndex.getAndIncrement();
                if (cellsByRowIndex.containsKey(rowIndex)) {
                  sourceRows.put(rowIndex, row);
                }
              });
        });
    List<FailingRow> rows = new ArrayList<>();
    cellsByRowIndex.forEach(
        (rowIndex, cells) -> {
          TableLayout.Split split = layout.getSplit(rowIndex);
          CsvFile.Row source = sourceRows.get(rowIndex);
          rows.add(
              new FailingRow(
                  split.part().origin().toString(),
                  source == null ? rowIndex - split.fileStart() + 1 : source.line(),
                  source == null || source.cells().isEmpty()
                      ? cells
                      : source.cells().stream().map(FailingRowFinder::formatRawCell).toList(),
                  groupsByRowIndex.get(rowIndex)));
        });
    return rows;
  }

  /** Visits the rows of a CSV file, or those of a JSON file without their cells. */
  private void forEachSourceRow(Path file, Consumer<CsvFile.Row> action) {
    if (layout.table().format() == TableFormat.CSV) {
      CsvFile.open(file).forEachRawRow(action);
    } else if (layout.table().format() == TableFormat.JSON) {
      try {
        JsonRowParser.forEachRow(
            file,
            parser -> {
              action.accept(new CsvFile.Row(parser.currentTokenLocation().getLineNr(), List.of()));
              parser.skipChildren();
            });
      } catch (IOException e) {
        throw new UncheckedIOException("cannot read " + file + ": " + e, e);
      }
    }
  }

  private static @Nullable String formatRawCell(@Nullable String bytes) {
    return bytes == null ? null : Cells.text(Cells.utf8(bytes.getBytes(ISO_8859_1)));
  }
}
