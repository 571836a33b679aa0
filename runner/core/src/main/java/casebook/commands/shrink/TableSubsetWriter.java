package casebook.commands.shrink;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import casebook.engine.RowSelector;
import casebook.io.ScratchDirectory;
import casebook.table.CsvCopyWriter;
import casebook.table.IndexSet;
import casebook.table.TableFinder;
import casebook.table.TableFormat;
import casebook.table.TableLayout;
import casebook.table.UserTable;
import casebook.table.UserTable.Part;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Writes a subset of a table to a new scratch directory, in the same format. An empty result means
 * that the failing release cannot read or write the rows.
 */
final class TableSubsetWriter {
  private final RowSelector selector;
  private final ScratchDirectory scratch;

  TableSubsetWriter(RowSelector selector, ScratchDirectory scratch) {
    this.selector = selector;
    this.scratch = scratch;
  }

  /** Returns a table of symbolic links to {@code parts}. */
  UserTable linkFiles(UserTable table, List<Part> parts) {
    Path directory = scratch.createDirectory();
    try {
      for (Part part : parts) {
        Files.createSymbolicLink(
            createParents(directory.resolve(part.name())),
            table.directory().resolve(part.name()).toRealPath());
      }
    } catch (IOException e) {
      throw new UncheckedIOException("cannot link the files of `" + table.name() + "`: " + e, e);
    }
    return table.withParts(directory, parts.stream().sorted(comparing(Part::name)).toList());
  }

  Optional<UserTable> writeRows(TableLayout layout, IndexSet rows) {
    return writeSubset(layout, rows, Set.of(), false);
  }

  Optional<UserTable> dropColumns(TableLayout layout, Set<String> droppedColumns) {
    return writeSubset(layout, layout.getAllRows(), droppedColumns, false);
  }

  Optional<UserTable> mergeFiles(TableLayout layout) {
    return writeSubset(layout, layout.getAllRows(), Set.of(), true);
  }

  /** Deletes a table that this writer returned. */
  void deleteSubset(UserTable subset) {
    scratch.remove(subset.directory());
  }

  private Optional<UserTable> writeSubset(
      TableLayout layout, IndexSet rows, Set<String> droppedColumns, boolean mergeFiles) {
    UserTable table = layout.table();
    Path temporaryDirectory = scratch.createDirectory();
    try {
      Path outputDirectory = temporaryDirectory.resolve("files");
      if (table.format() == TableFormat.CSV) {
        copyCsvRows(layout, rows, droppedColumns, outputDirectory);
      } else if (!selector.writeRows(layout, rows, droppedColumns, mergeFiles, outputDirectory)) {
        return Optional.empty();
      }
      return Optional.of(collectFiles(table, outputDirectory, droppedColumns));
    } catch (IOException e) {
      throw new UncheckedIOException("cannot write rows of `" + table.name() + "`: " + e, e);
    } finally {
      scratch.remove(temporaryDirectory);
    }
  }

  /** Copies CSV without the engine, whose reader may replace invalid bytes. */
  private static void copyCsvRows(
      TableLayout layout, IndexSet rows, Set<String> droppedColumns, Path outputDirectory)
      throws IOException {
    for (TableLayout.Split split : layout.selectSplits(rows)) {
      Path target = outputDirectory.resolve(split.part().name());
      if (!Files.exists(target)) {
        AtomicLong nextRowIndex = new AtomicLong(split.fileStart());
        CsvCopyWriter.writeSubset(
            layout.table(),
            split.part(),
            createParents(target),
            row -> rows.contains(nextRowIndex.getAndIncrement()),
            column -> !droppedColumns.contains(column));
      }
    }
  }

  /** Moves the data files to numbered names, without the engine's marker and checksum files. */
  private UserTable collectFiles(UserTable table, Path outputDirectory, Set<String> droppedColumns)
      throws IOException {
    Path directory = scratch.createDirectory();
    List<Path> files = TableFinder.listDataFiles(outputDirectory);
    List<Part> parts = new ArrayList<>();
    for (Path file : files) {
      Path partition = TableFinder.getPartitionPath(outputDirectory, file);
      String name =
          UserTable.formatPartName(partition, parts.size(), files.size(), table.format())
              + TableFormat.getCompressionSuffix(file);
      Path target = createParents(directory.resolve(name));
      if (table.format() == TableFormat.JSON && !droppedColumns.isEmpty()) {
        JsonLines.copyWithoutFields(droppedColumns, file, target);
      } else {
        Files.move(file, target);
      }
      parts.add(new Part(name, target, Files.size(target)));
    }
    return table
        .withParts(directory, parts)
        .withSchema(
            table.schema().stream()
                .filter(column -> !droppedColumns.contains(column.name()))
                .toList());
  }

  private static Path createParents(Path file) throws IOException {
    Files.createDirectories(requireNonNull(file.getParent()));
    return file;
  }
}
