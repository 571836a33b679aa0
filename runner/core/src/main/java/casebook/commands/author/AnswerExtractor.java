package casebook.commands.author;

import casebook.model.Answer;
import casebook.model.Cause;
import casebook.model.Observation;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Derives the answer that a case asserts from the observation of a run. */
public final class AnswerExtractor {
  private static final int MAX_MESSAGE_LENGTH = 120;
  // Expression ids, identity hashes, UUIDs, task numbers and paths change from run to run.
  private static final Pattern VOLATILE_TEXT =
      Pattern.compile(
          "#\\d|@\\p{XDigit}{4}|\\p{XDigit}{8}-\\p{XDigit}{4}-|(?i:task|stage) \\d|file:/|(?<![\\w}/])/\\w+/");

  private AnswerExtractor() {}

  /**
   * Returns the rows or, for an error, its root cause: the class, a prefix of the message and the
   * throwing frame.
   *
   * @throws IllegalArgumentException if the run did not reach its last statement
   */
  public static Answer extractAnswer(Observation observation) {
    if (observation instanceof Observation.Rows table) {
      return new Answer.Rows(table.rows());
    }
    if (!(observation instanceof Observation.Thrown thrown) || thrown.inSetUp()) {
      throw new IllegalArgumentException("the run did not reach its last statement");
    }
    Cause rootCause = thrown.getRootCause();
    return new Answer.Thrown(
        rootCause.className(),
        getStablePrefix(rootCause.message()),
        rootCause
            .findThrowingFrame()
            .or(() -> rootCause.frames().stream().findFirst())
            .map(AnswerExtractor::getClassAndMethod)
            .orElse(null));
  }

  private static @Nullable String getStablePrefix(String message) {
    String line = message.strip().lines().findFirst().orElse("");
    Matcher volatileText = VOLATILE_TEXT.matcher(line);
    String prefix = volatileText.find() ? line.substring(0, volatileText.start()) : line;
    int length = Math.min(MAX_MESSAGE_LENGTH, prefix.codePointCount(0, prefix.length()));
    prefix = prefix.substring(0, prefix.offsetByCodePoints(0, length)).strip();
    return prefix.isEmpty() ? null : prefix;
  }

  /** Omits the package, the file and the line number, which change between releases. */
  private static String getClassAndMethod(String frame) {
    String method = frame.replaceFirst("\\(.*", "");
    return method.substring(method.lastIndexOf('.', method.lastIndexOf('.') - 1) + 1);
  }
}
