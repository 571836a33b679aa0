package casebook.cli.output;

import casebook.commands.trial.ReleaseAnswer;
import casebook.commands.trial.TrialResult;
import casebook.judge.Comparison.Status;
import casebook.model.Observation;
import casebook.results.AnswerText;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** Formats the conclusion of {@code try}: the status, its details, and what was compared. */
final class TrialSummary {
  private TrialSummary() {}

  /**
   * @param hasMarks whether a printed row is marked as differing
   */
  static List<String> format(TrialResult result, boolean hasMarks) {
    List<ReleaseAnswer> finished =
        result.answers().stream().filter(answer -> answer.result().outcome().hasRun()).toList();
    long answerCount =
        result.groups().stream().filter(group -> group.get(0).result().outcome().hasRun()).count();
    int notRunCount = result.answers().size() - finished.size();
    Status status = result.comparison().status();
    String releases = Terminal.formatCount(finished.size(), "release");
    String headline =
        switch (status) {
          case NOT_COMPARED -> "Nothing was compared.";
          case SAME -> releases + " agree.";
          case SAME_ERROR -> releases + " fail with the same error. No rows were compared.";
          case ROUNDING -> releases + " differ only by floating-point rounding.";
          case NONDETERMINISTIC ->
              "The script is nondeterministic. No stable difference was found between "
                  + releases
                  + ".";
          case DIFFERENT -> releases + " gave " + answerCount + " different answers.";
        };
    List<String> lines = new ArrayList<>();
    lines.add(
        headline
            + (hasMarks ? " " + AnswerFormatter.MARK + "marks the rows that differ." : "")
            + (notRunCount > 0
                ? " " + Terminal.formatCount(notRunCount, "release") + " could not run."
                : ""));
    result.getMaskedDetails().forEach(detail -> lines.add("  " + detail));
    if ((status == Status.SAME || status == Status.ROUNDING)
        && finished.get(0).observation() instanceof Observation.Rows rows) {
      boolean isOneEngine =
          finished.stream().map(answer -> answer.result().engine()).distinct().count() == 1;
      lines.add(finished.get(0).masker().mask(describeCompared(rows, isOneEngine)));
    }
    return lines.stream().map(AnswerText::escapeControlCharacters).toList();
  }

  private static String describeCompared(Observation.Rows result, boolean isOneEngine) {
    StringJoiner text =
        new StringJoiner(
            "; ", "Compared: ", isOneEngine ? "." : ". Types are not compared between engines.");
    if (!result.columns().isEmpty() || !result.rows().isEmpty()) {
      text.add("the result (" + describeSize(result) + ")");
    }
    result
        .writtenTables()
        .forEach((name, table) -> text.add("table `" + name + "` (" + describeSize(table) + ")"));
    return text.toString();
  }

  private static String describeSize(Observation.Rows table) {
    if (ReleaseAnswer.isChecksum(table)) {
      return "by checksum";
    }
    int columnCount = table.rows().isEmpty() ? table.columns().size() : table.rows().get(0).size();
    return Terminal.formatCount(table.rows().size(), "row")
        + ", "
        + Terminal.formatCount(columnCount, "column");
  }
}
