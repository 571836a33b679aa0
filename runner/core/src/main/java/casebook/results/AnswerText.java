package casebook.results;

import static java.util.Objects.requireNonNull;

import casebook.model.Cause;
import casebook.model.Observation;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Answers and observations as plain text, for terminals, records and test failures. */
public final class AnswerText {
  private static final int MAX_ROWS = 20;
  private static final int MAX_BRIEF_LENGTH = 160;
  private static final int MAX_COLUMN_WIDTH = 60;
  private static final Pattern UNQUOTED_CELL =
      Pattern.compile("(?!null$)[^\\s\\[\\]{},\"']([^\\[\\]{},\"']*[^\\s\\[\\]{},\"'])?");
  private static final Pattern CONTROL_CHARACTER = Pattern.compile("[\\p{Cc}&&[^\\n]]");

  private AnswerText() {}

  /** Formats a row as in a case file. Quotes distinguish the string {@code "null"} from NULL. */
  public static String formatRow(List<@Nullable String> cells) {
    StringJoiner text = new StringJoiner(", ", "[", "]");
    for (String cell : cells) {
      text.add(cell == null ? "null" : quoteIfNeeded(cell));
    }
    return escapeControlCharacters(text.toString()).replace("\n", "\\n");
  }

  private static String quoteIfNeeded(String cell) {
    return UNQUOTED_CELL.matcher(cell).matches() ? cell : "'" + cell.replace("'", "''") + "'";
  }

  /** Escapes control characters, so that a terminal does not interpret an engine's text. */
  public static String escapeControlCharacters(String text) {
    return CONTROL_CHARACTER
        .matcher(text)
        .replaceAll(
            match -> "\\\\u" + HexFormat.of().withUpperCase().toHexDigits(match.group().charAt(0)));
  }

  public static List<String> formatLines(List<CaseResult.ClaimedAnswer> alternatives) {
    List<String> lines = new ArrayList<>();
    for (CaseResult.ClaimedAnswer claimed : alternatives) {
      if (!lines.isEmpty()) {
        lines.add("or");
      }
      CaseResult.ClaimedError error = claimed.error();
      lines.addAll(
          error == null
              ? formatRows(requireNonNull(claimed.rows()))
              : formatError(error.className(), error.message(), error.frame()));
    }
    return lines;
  }

  public static List<String> formatLines(Observation observation) {
    if (observation instanceof Observation.Rows table) {
      return formatRows(table.rows());
    }
    if (observation instanceof Observation.Thrown thrown) {
      Cause root = thrown.getRootCause();
      List<String> lines = new ArrayList<>(thrown.inSetUp() ? List.of("in set-up:") : List.of());
      lines.addAll(
          formatError(root.className(), root.message(), root.findThrowingFrame().orElse(null)));
      return lines;
    }
    return List.of(
        escapeControlCharacters(
            observation instanceof Observation.NotRun notRun
                ? notRun.reason()
                : ((Observation.Unsupported) observation).reason()));
  }

  /** Formats {@code observation} as one truncated line. */
  public static String formatBrief(Observation observation) {
    String text =
        observation instanceof Observation.Thrown thrown
            ? (thrown.inSetUp() ? "in set-up: " : "")
                + escapeControlCharacters(
                    thrown.getRootCause().getSummary().replaceFirst("^[a-z0-9.]+\\.", ""))
            : String.join(" ", formatLines(observation));
    return truncate(text, MAX_BRIEF_LENGTH);
  }

  /** Truncates {@code text} to {@code limit} code points, ending it with an ellipsis if needed. */
  public static String truncate(String text, int limit) {
    return text.codePointCount(0, text.length()) <= limit
        ? text
        : text.substring(0, text.offsetByCodePoints(0, limit - 3)) + "...";
  }

  /** Formats the expected and actual answers side by side, followed by the log path. */
  public static List<String> formatComparison(CaseResult testCase, RunResult run) {
    List<String> lines = new ArrayList<>();
    if (run.outcome().hasRun()) {
      lines.addAll(
          formatSideBySide(
              addHeading("expected", formatLines(testCase.getClaim(run.role()))),
              addHeading("actual", formatLines(run.toObservation()))));
    }
    if (run.log() != null) {
      lines.add("log: " + run.log());
    }
    return lines;
  }

  /** Formats two columns, or stacks them if {@code left} exceeds the maximum column width. */
  private static List<String> formatSideBySide(List<String> left, List<String> right) {
    int width = left.stream().mapToInt(String::length).max().orElse(0);
    if (width > MAX_COLUMN_WIDTH) {
      return Stream.concat(left.stream(), right.stream()).toList();
    }
    return IntStream.range(0, Math.max(left.size(), right.size()))
        .mapToObj(
            index -> {
              String cell = index < left.size() ? left.get(index) : "";
              return (cell
                      + " ".repeat(width - cell.length())
                      + "  | "
                      + (index < right.size() ? right.get(index) : ""))
                  .stripTrailing();
            })
        .toList();
  }

  private static List<String> addHeading(String heading, List<String> lines) {
    return Stream.concat(Stream.of(heading + ":"), lines.stream().map(line -> "  " + line))
        .toList();
  }

  private static List<String> formatRows(List<List<@Nullable String>> rows) {
    List<String> lines =
        new ArrayList<>(rows.stream().limit(MAX_ROWS).map(AnswerText::formatRow).toList());
    if (rows.isEmpty()) {
      lines.add("no rows");
    } else if (rows.size() > MAX_ROWS) {
      lines.add("and " + (rows.size() - MAX_ROWS) + " more rows");
    }
    return lines;
  }

  private static List<String> formatError(
      String className, @Nullable String message, @Nullable String frame) {
    return Stream.of(
            Stream.of(className),
            Stream.ofNullable(message).flatMap(text -> text.strip().lines().limit(5)),
            Stream.ofNullable(frame).map(text -> "at " + text))
        .flatMap(lines -> lines)
        .map(AnswerText::escapeControlCharacters)
        .toList();
  }
}
