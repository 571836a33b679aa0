package casebook.commands.shrink;

import static java.util.stream.Collectors.joining;

import casebook.engine.RowSelector;
import casebook.judge.ResultComparator;
import casebook.model.Observation.Rows;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Statements that return, as rows, a difference in a written table or in the result's schema. */
final class ProbeStatements {
  private ProbeStatements() {}

  /**
   * Returns {@code statements}, and then {@code statements} with each probe that may apply.
   *
   * @param isStableColumn whether a column of a written table, by the table's name and the column's
   *     index, is the same in every run of a release
   */
  static List<List<String>> listScripts(
      RowSelector selector,
      List<String> statements,
      Rows failing,
      Rows fixed,
      BiPredicate<String, Integer> isStableColumn) {
    List<List<String>> scripts = new ArrayList<>(List.of(statements));
    new TreeMap<>(failing.writtenTables())
        .forEach(
            (name, table) -> {
              Rows fixedTable = fixed.writtenTables().get(name);
              if (fixedTable == null
                  || !new ResultComparator(false).compare(table, fixedTable).isDifferent()) {
                return;
              }
              List<String> stableColumns =
                  IntStream.range(0, table.columns().size())
                      .filter(column -> isStableColumn.test(name, column))
                      .mapToObj(table.columns()::get)
                      .toList();
              String selectList =
                  stableColumns.isEmpty() || stableColumns.equals(table.columns())
                      ? "*"
                      : stableColumns.stream()
                          .map(selector::quoteIdentifier)
                          .collect(joining(", "));
              for (String relation : selector.listRelations(name)) {
                scripts.add(
                    concat(statements, List.of("SELECT " + selectList + " FROM " + relation)));
                if (!hasSameSchema(table, fixedTable)) {
                  scripts.add(
                      concat(
                          statements,
                          selector.createDescribeStatements("SELECT * FROM " + relation)));
                }
              }
            });
    if (!hasSameSchema(failing, fixed)) {
      int lastIndex = statements.size() - 1;
      scripts.add(
          concat(
              statements.subList(0, lastIndex),
              selector.createDescribeStatements(statements.get(lastIndex))));
    }
    return scripts;
  }

  private static boolean hasSameSchema(Rows left, Rows right) {
    return left.columns().equals(right.columns()) && left.types().equals(right.types());
  }

  private static List<String> concat(List<String> statements, List<String> probe) {
    return Stream.concat(statements.stream(), probe.stream()).toList();
  }
}
