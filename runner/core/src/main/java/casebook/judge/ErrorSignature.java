package casebook.judge;

import static java.util.Objects.requireNonNullElse;

import casebook.model.Cause;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What identifies an error across releases. A rewording that it does not recognise counts as a
 * different error.
 *
 * @param className without its package
 * @param method the method that threw
 * @param code Spark's error condition, such as {@code DIVIDE_BY_ZERO}, or empty
 * @param text the message's first line, without the code, positions and run-specific identifiers
 */
record ErrorSignature(String className, String method, String code, String text) {
  // Some releases of DuckDB's JDBC driver put these before the error itself.
  private static final Pattern WRAPPER =
      Pattern.compile("^(?:java\\.sql\\.SQLException: |.*closed pending query result\\s+Error: )+");
  private static final Pattern CODE = Pattern.compile("^\\[([A-Z][A-Z0-9_.]+)] ?");
  // The message is all that identifies an error with one of these codes.
  private static final Pattern GENERIC_CODE =
      Pattern.compile("USER_RAISED_EXCEPTION|INTERNAL_ERROR.*");
  private static final Pattern VOLATILE_TEXT =
      Pattern.compile(
          String.join(
              "|",
              "SQLSTATE: \\w+",
              "\\(?line \\d+,? pos \\d+\\)?",
              "^line \\d+:\\d+: ",
              "(?<=[\\w;])@\\p{XDigit}{5,8}\\b",
              "(?<=\\w)#\\d+L?",
              "\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12}"));
  // The JVM writes the messages of these, differently in each JDK.
  private static final Pattern JVM_EXCEPTION =
      Pattern.compile("(NullPointer|\\w*IndexOutOfBounds|ClassCast|NegativeArraySize)Exception");
  // Each pattern matches the wordings of one common error.
  private static final List<Pattern> KNOWN_ERRORS =
      Stream.of(
              "syntax error|(mismatched|extraneous|no viable alternative at) input",
              "cannot resolve .* given input columns|column .*(cannot be resolved|does not exist|not found)",
              "table or view .*(not found|cannot be found)|table with name .* does not exist",
              "undefined function|cannot resolve (function|routine)|function with name .* does not exist",
              "(divide|division|/) by zero")
          .map(regex -> Pattern.compile(regex, Pattern.CASE_INSENSITIVE))
          .toList();
  private static final Pattern SENTENCE_END = Pattern.compile("[.!?;] ");
  // A quoted value or name, an unquoted name, or a number.
  private static final Pattern ARGUMENT =
      Pattern.compile(
          "(?<!\\w)['\"`]++([^'\"`]*)['\"`]+|((?:(?<=not found: |function: |with name )\\w[\\w.]*)|-?\\b\\d[\\d.]*)");

  static ErrorSignature of(Cause cause) {
    String line =
        WRAPPER.matcher(cause.message().strip()).replaceFirst("").lines().findFirst().orElse("");
    Matcher code = CODE.matcher(line);
    return new ErrorSignature(
        cause.className().replaceFirst(".*\\.", ""),
        cause.findThrowingFrame().orElse("").replaceFirst("\\(.*", ""),
        code.find() && !GENERIC_CODE.matcher(code.group(1)).matches() ? code.group(1) : "",
        VOLATILE_TEXT
            .matcher(code.replaceFirst(""))
            .replaceAll("")
            .replaceFirst("(?<![\\s.;])[\\s.;]++$", ""));
  }

  boolean matches(ErrorSignature other) {
    if (JVM_EXCEPTION.matcher(className).matches()) {
      return className.equals(other.className) && method.equals(other.method);
    }
    if (text.isEmpty() || className.equals("AssertionError")) {
      return equals(other);
    }
    if (isSameKind(other)) {
      List<String> arguments = getArguments();
      List<String> otherArguments = other.getArguments();
      int count = Math.min(arguments.size(), otherArguments.size());
      return arguments.subList(0, count).equals(otherArguments.subList(0, count));
    }
    return (code.isEmpty() || other.code.isEmpty())
        && (className.endsWith(other.className) || other.className.endsWith(className))
        && (startsWithTextOf(other) || other.startsWithTextOf(this));
  }

  private boolean isSameKind(ErrorSignature other) {
    return (!code.isEmpty() && code.equals(other.code))
        || KNOWN_ERRORS.stream()
            .anyMatch(error -> error.matcher(text).find() && error.matcher(other.text).find());
  }

  /** Whether this text is the other's, possibly followed by more sentences. */
  private boolean startsWithTextOf(ErrorSignature other) {
    return (text + ". ").startsWith(other.text + ". ");
  }

  /** Returns the names and values in the first sentence. Later sentences hold advice. */
  private List<String> getArguments() {
    return ARGUMENT
        .matcher(SENTENCE_END.split(text.replace("`.`", "."), 2)[0])
        .results()
        .map(match -> requireNonNullElse(match.group(1), match.group(2)))
        .toList();
  }
}
