package casebook.engine.spark;

import casebook.engine.LogDialect;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The conventions of Spark's error messages and stack traces. */
final class SparkLogDialect implements LogDialect {
  /** Spark Connect prints the message above this line, and the class and frames below it. */
  private static final String CONNECT_TRACE_MARKER = "JVM stacktrace:";

  private static final String PACKAGE_PREFIX = "org.apache.spark.";
  // Spark prints at most 32 characters before the expression, and "..." if the line has more.
  private static final int MAX_CONTEXT_PREFIX_LENGTH = 32;
  private static final String ELLIPSIS = "...";
  private static final Pattern UNINDENTED_CONTEXT =
      Pattern.compile(
          "position (?<position>[1-9]\\d{0,8}+)\\) ==\\R(?<line>.*+)\\R(?<carets>\\^++)");

  private static final List<String> SHARED_FRAMES =
      List.of(
          "GeneratedClass$",
          "Errors$.",
          "Errors.",
          "SparkException$.",
          "BindReferences$",
          "CodeGenerator$");
  private static final Pattern ERROR_CONDITION = Pattern.compile("\\[[A-Z][A-Z_.]{7,100}+]");
  private static final Pattern DATAFRAME_CALL =
      Pattern.compile("\"(\\w{1,100}+)\" was called from");
  private static final Pattern CALL_SUFFIX =
      Pattern.compile("\\s*+\\(\\)(?:\\s*+(?:filter|over)\\s*+(?:\\(\\)|\\w++)){0,2}");

  @Override
  public List<String> listStartupPrefixes() {
    // The last one is the banner of the shells.
    return List.of(
        "Running Spark version", "Using Spark version", "Spark version:", "_\\   version");
  }

  @Override
  public List<String> listJarPrefixes() {
    return List.of("spark-core_", "spark-sql_", "spark-catalyst_", "spark-unsafe_");
  }

  @Override
  public boolean isEngineClass(String className) {
    return className.startsWith(PACKAGE_PREFIX);
  }

  /** PySpark reports SparkArithmeticException as ArithmeticException. */
  @Override
  public String toClientClassName(String simpleName) {
    return simpleName.replaceFirst("^Spark(?!Exception)", "");
  }

  @Override
  public Optional<String> findDetachedMessage(String text) {
    int markerIndex = text.lastIndexOf(CONNECT_TRACE_MARKER);
    return markerIndex < 0 ? Optional.empty() : Optional.of(text.substring(0, markerIndex));
  }

  @Override
  public String getTraceAdvice() {
    return "PySpark and Spark Connect print the trace with spark.sql.pyspark.jvmStacktrace.enabled=true";
  }

  /** Whether the frame is generated code or an error factory, where unrelated faults all throw. */
  @Override
  public boolean isSharedFrame(String frame) {
    return frame.startsWith(PACKAGE_PREFIX) && SHARED_FRAMES.stream().anyMatch(frame::contains);
  }

  /** Whether the frame is the driver's, under a message that quotes an executor's exception. */
  @Override
  public boolean isRethrowFrame(String frame) {
    return frame.startsWith("org.apache.spark.scheduler.DAGScheduler");
  }

  /** Whether a line such as "[DIVIDE_BY_ZERO] ..." may be an exception of {@code className}. */
  @Override
  public boolean hasErrorCode(String line, String className) {
    return className.startsWith(PACKAGE_PREFIX) && ERROR_CONDITION.matcher(line).find();
  }

  /** Compares {@code function} with the expression that the message's query context points to. */
  @Override
  public ContextMatch compareQueryContext(String message, String function) {
    Matcher dataFrameCall = DATAFRAME_CALL.matcher(message);
    if (dataFrameCall.find()) {
      return dataFrameCall.group(1).equalsIgnoreCase(function)
          ? ContextMatch.SAME_FUNCTION
          : ContextMatch.OTHER_EXPRESSION;
    }
    int contextStart = message.indexOf("== SQL");
    if (contextStart < 0) {
      return ContextMatch.UNKNOWN;
    }
    String context = message.substring(contextStart).toLowerCase(Locale.ROOT);
    String name = function.toLowerCase(Locale.ROOT);
    String textWithoutArguments = removeArguments(extractUnderlinedText(context)).strip();
    if (isCallTo(name, textWithoutArguments)
        || isCallTo(name, removeArguments(extractTextAtPosition(context)))) {
      return ContextMatch.SAME_FUNCTION;
    }
    // A paste that collapses whitespace moves the carets, which usually leaves no outline.
    return context.contains("^") && !(textWithoutArguments.isEmpty() && context.contains(name))
        ? ContextMatch.OTHER_EXPRESSION
        : ContextMatch.UNKNOWN;
  }

  private static boolean isCallTo(String function, String textWithoutArguments) {
    return textWithoutArguments.startsWith(function)
        && CALL_SUFFIX.matcher(textWithoutArguments.substring(function.length())).matches();
  }

  /** Locates the expression by the header's position, if the carets have lost their indentation. */
  private static String extractTextAtPosition(String context) {
    Matcher matcher = UNINDENTED_CONTEXT.matcher(context);
    if (!matcher.find()) {
      return "";
    }
    int column = Integer.parseInt(matcher.group("position")) - 1;
    int start =
        column < MAX_CONTEXT_PREFIX_LENGTH ? column : ELLIPSIS.length() + MAX_CONTEXT_PREFIX_LENGTH;
    int end = start + matcher.group("carets").length();
    String line = matcher.group("line");
    return end <= line.length() ? line.substring(start, end) : "";
  }

  private static String extractUnderlinedText(String context) {
    StringBuilder underlined = new StringBuilder();
    String previous = "";
    for (String line : context.lines().toList()) {
      int start = line.indexOf('^');
      if (line.endsWith("^") && line.substring(start).chars().allMatch(c -> c == '^')) {
        if (start < previous.length()) {
          underlined.append(previous, start, Math.min(line.length(), previous.length()));
          underlined.append(' ');
        }
      } else if (line.isBlank() && !underlined.isEmpty()) {
        break;
      }
      previous = line;
    }
    return underlined.toString();
  }

  /** Turns {@code f(a, g(b)) / c} into {@code f() / c}; empty if the parentheses are unbalanced. */
  private static String removeArguments(String expression) {
    StringBuilder textWithoutArguments = new StringBuilder();
    int depth = 0;
    for (int index = 0; index < expression.length() && depth >= 0; index++) {
      char character = expression.charAt(index);
      depth -= character == ')' ? 1 : 0;
      if (depth == 0) {
        textWithoutArguments.append(character);
      }
      depth += character == '(' ? 1 : 0;
    }
    return depth == 0 ? textWithoutArguments.toString() : "";
  }
}
