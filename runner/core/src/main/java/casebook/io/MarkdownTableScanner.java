package casebook.io;

import casebook.io.SensitiveKeys.Sensitivity;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the secrets in those columns of a Markdown table whose header is a sensitive key. */
final class MarkdownTableScanner {
  private static final int MIN_SECRET_LENGTH = 6;
  private static final Pattern ROW = Pattern.compile("(?m)^ {0,3}+\\|.*+$");
  private static final Pattern CELL = Pattern.compile("\\|[ `]*+([^|`]*+)");

  private MarkdownTableScanner() {}

  static List<SecretOccurrence> findSecrets(String text) {
    List<SecretOccurrence> occurrences = new ArrayList<>();
    List<String> header = List.of();
    int previousRowEnd = 0;
    for (Matcher row = ROW.matcher(text); row.find(); previousRowEnd = row.end()) {
      List<MatchResult> cells =
          CELL.matcher(text).region(row.start(), row.end()).results().toList();
      if (header.isEmpty() || !text.substring(previousRowEnd, row.start()).matches("\\R")) {
        header = cells.stream().map(cell -> cell.group(1).strip()).toList();
        continue;
      }
      for (int column = 0; column < Math.min(header.size(), cells.size()); column++) {
        String value = cells.get(column).group(1).stripTrailing();
        if (SensitiveKeys.classify(header.get(column)) == Sensitivity.ALWAYS
            && SecretValues.looksGenerated(value, MIN_SECRET_LENGTH)
            && !SecretValues.isPlaceholder(value)) {
          int start = cells.get(column).start(1);
          occurrences.add(new SecretOccurrence(start, start + value.length(), header.get(column)));
        }
      }
    }
    return occurrences;
  }
}
