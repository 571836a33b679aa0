package casebook.commands.shrink;

import casebook.engine.RowSelector;
import casebook.model.Observation;
import casebook.table.UserTable;
import casebook.table.UserTable.Part;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Finds, by bisection, the files of a table that the failing release cannot read to their end. */
final class UnreadableFileFinder {
  private final RowSelector selector;
  private final TableSubsetWriter subsetWriter;

  UnreadableFileFinder(RowSelector selector, TableSubsetWriter subsetWriter) {
    this.selector = selector;
    this.subsetWriter = subsetWriter;
  }

  /** Returns each unreadable file with its error, in the table's order. */
  Map<Part, Observation.Thrown> findFiles(UserTable table) {
    Map<Part, Observation.Thrown> errors = new LinkedHashMap<>();
    bisectFiles(table, table.parts(), errors);
    return errors;
  }

  private void bisectFiles(
      UserTable table, List<Part> parts, Map<Part, Observation.Thrown> errors) {
    UserTable subset = subsetWriter.linkFiles(table, parts);
    Observation observation =
        selector.runDiscardingResult(
            List.of(subset), List.of("SELECT * FROM " + selector.quoteIdentifier(table.name())));
    subsetWriter.deleteSubset(subset);
    if (!(observation instanceof Observation.Thrown thrown)) {
      return;
    }
    if (parts.size() == 1) {
      Part part = parts.get(0);
      String stagedPath = subset.directory().resolve(part.name()).toString();
      errors.put(
          part,
          (Observation.Thrown)
              thrown.mapText(text -> text.replace(stagedPath, part.origin() + "")));
    } else {
      bisectFiles(table, parts.subList(0, parts.size() / 2), errors);
      bisectFiles(table, parts.subList(parts.size() / 2, parts.size()), errors);
    }
  }
}
