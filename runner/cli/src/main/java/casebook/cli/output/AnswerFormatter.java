package casebook.cli.output;

import casebook.commands.trial.ReleaseAnswer;
import casebook.commands.trial.RowDiff;
import casebook.io.SecretMasker;
import casebook.model.Observation;
import casebook.results.AnswerText;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Formats one of several answers as masked lines, and marks the rows that the others lack. */
final class AnswerFormatter {
  static final String MARK = "* ";
  private static final String INDENT = "  ";
  private static final int MAX_ROWS = 20;
  private static final int MAX_CONTEXT_ROWS = 3;

  private final List<Observation.Rows> results;
  private final boolean ordered;

  AnswerFormatter(List<ReleaseAnswer> answers, boolean ordered) {
    this.results =
        answers.stream()
            .map(ReleaseAnswer::observation)
            .filter(Observation.Rows.class::isInstance)
            .map(Observation.Rows.class::cast)
            .toList();
    this.ordered = ordered;
  }

  List<String> format(ReleaseAnswer answer) {
    if (!(answer.observation() instanceof Observation.Rows result)) {
      return Stream.concat(
              answer.result().outcome().hasRun() ? Stream.empty() : Stream.of("could not run:"),
              AnswerText.formatLines(answer.result().toObservation()).stream()
                  .flatMap(String::lines))
          .map(line -> INDENT + line)
          .toList();
    }
    SecretMasker masker = answer.masker();
    List<String> lines = new ArrayList<>();
    boolean endsWithWrite =
        result.columns().isEmpty() && result.rows().isEmpty() && !result.writtenTables().isEmpty();
    if (!endsWithWrite) {
      RowDiff diff =
          RowDiff.of(result.rows(), results.stream().map(Observation.Rows::rows).toList(), ordered);
      lines.addAll(formatTable(result, diff, masker));
    }
    result
        .writtenTables()
        .forEach(
            (name, table) -> {
              RowDiff diff =
                  RowDiff.of(
                      table.rows(),
                      results.stream().map(other -> getWrittenRows(other, name)).toList(),
                      false);
              if (endsWithWrite || !diff.differing().isEmpty()) {
                lines.add(formatLine("table " + name + ":", masker));
                lines.addAll(formatTable(table, diff, masker));
              }
            });
    return lines;
  }

  private static List<List<@Nullable String>> getWrittenRows(Observation.Rows result, String name) {
    Observation.Rows table = result.writtenTables().get(name);
    return table == null ? List.of() : table.rows();
  }

  private static List<String> formatTable(
      Observation.Rows table, RowDiff diff, SecretMasker masker) {
    int rowCount = table.rows().size();
    List<String> lines = new ArrayList<>();
    lines.add(formatLine(String.join(", ", table.columns()), masker));
    diff.shared().stream()
        .limit(rowCount > MAX_ROWS && !diff.differing().isEmpty() ? MAX_CONTEXT_ROWS : MAX_ROWS)
        .forEach(row -> lines.add(INDENT + formatRow(row, masker)));
    diff.differing().stream()
        .limit(MAX_ROWS)
        .forEach(row -> lines.add(MARK + formatRow(row, masker)));
    int shownCount = lines.size() - 1;
    lines.add(
        INDENT
            + Terminal.formatCount(rowCount, "row")
            + (diff.differing().isEmpty() ? "" : ", " + diff.differing().size() + " differing")
            + (shownCount < rowCount ? ", " + shownCount + " shown" : ""));
    return lines;
  }

  private static String formatLine(String text, SecretMasker masker) {
    return INDENT + AnswerText.escapeControlCharacters(masker.mask(text)).replace('\n', ' ');
  }

  private static String formatRow(List<@Nullable String> row, SecretMasker masker) {
    return AnswerText.formatRow(
        new Observation.Rows(List.of(), List.of(row)).mapText(masker::mask).rows().get(0));
  }
}
