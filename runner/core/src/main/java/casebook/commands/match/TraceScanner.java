package casebook.commands.match;

import casebook.model.Cause;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Assembles stack traces from decoded lines. A line may have any prefix and any number of frames.
 * Text is searched for an exception's class only when a frame follows it, and only once.
 */
final class TraceScanner {
  private static final int MAX_HEADER_LINES = 500;
  private static final int MAX_HEADER_CHARACTERS = 2 << 20;
  private static final int MAX_MESSAGE_CHARACTERS = 1 << 16;
  private static final int MAX_CLASSES_PER_HEADER = 4;
  private static final int MAX_FRAMES = 1024;
  private static final int MAX_FRAME_CHARACTERS = 1024;
  private static final Pattern EXCEPTION_CLASS =
      Pattern.compile(
          "(?<![\\w.$])((?:[a-z_][\\w$]*+\\.){1,20}+[A-Z][\\w$]*+)(?<=Exception|Error|Throwable|Failure)(?:: ?|\\s*+$)");
  // Maven puts a space before the parenthesis. So does prose, which has no source location.
  private static final Pattern SOURCE_LOCATION =
      Pattern.compile(" \\((?:[\\w$]++\\.[a-z]++(?::\\d++)?+|Unknown Source|Native Method)\\)");

  private final Listener listener;
  private final Deque<Line> textLines = new ArrayDeque<>();
  private int textCharacters;
  private @Nullable Header header;
  private final List<String> frames = new ArrayList<>();
  private @Nullable String throwingFrameSuffix;
  private long traceCount;

  interface Listener {
    /**
     * Called for each exception of a finished trace.
     *
     * @param line the number of the line that names the exception's class
     * @param frameSuffix the text after the throwing frame, where Log4j prints its jar
     */
    void acceptException(long line, Cause exception, String frameSuffix);
  }

  private record Line(long number, String text) {}

  /** The classes on one line, with their messages. Spark's "Job aborted" line names two. */
  private record Header(long line, List<Cause> exceptions) {}

  TraceScanner(Listener listener) {
    this.listener = listener;
  }

  /** Returns the number of finished traces; each {@code Caused by} counts. */
  long getTraceCount() {
    return traceCount;
  }

  /** Returns whether the line has a frame. */
  boolean acceptLine(long number, String line) {
    int textStart = 0;
    for (int at = line.indexOf("at "); at >= 0; at = line.indexOf("at ", at + 3)) {
      int end = at < textStart ? -1 : findFrameEnd(line, at);
      if (end >= 0) {
        // Text before a frame is a log prefix, unless the whole trace is on this line.
        if (at - textStart > "a.Error".length()) {
          String text = line.substring(textStart, at);
          if (mayNameException(text)) {
            addText(number, text);
          }
        }
        addFrame(line, at + 3, end);
        textStart = end;
      }
    }
    if (textStart == 0) {
      addText(number, line);
    }
    return textStart > 0;
  }

  /** Reports the current trace, if there is one. */
  void finishTrace() {
    if (header != null) {
      traceCount++;
      List<String> trace = List.copyOf(frames);
      for (Cause exception : header.exceptions) {
        listener.acceptException(
            header.line,
            new Cause(exception.className(), exception.message(), trace),
            throwingFrameSuffix == null ? "" : throwingFrameSuffix);
      }
    }
    header = null;
    throwingFrameSuffix = null;
    frames.clear();
  }

  void finishFile() {
    finishTrace();
    clearText();
  }

  private void addText(long number, String text) {
    textLines.addLast(new Line(number, text));
    textCharacters += text.length();
    while (textLines.size() > MAX_HEADER_LINES || textCharacters > MAX_HEADER_CHARACTERS) {
      textCharacters -= textLines.removeFirst().text.length();
    }
  }

  private void clearText() {
    textLines.clear();
    textCharacters = 0;
  }

  private void addFrame(String line, int start, int end) {
    if (!textLines.isEmpty()) {
      Header next = parseHeader();
      // Text without a class is another thread's output in the middle of the trace.
      if (next != null) {
        finishTrace();
        header = next;
      }
      clearText();
    }
    if (header != null && frames.size() < MAX_FRAMES) {
      String frame = removeModule(line.substring(start, end)).replace(" (", "(");
      frames.add(frame);
      if (throwingFrameSuffix == null && !Cause.isPlatformFrame(frame)) {
        int jarEnd = Math.min(line.length(), end + MAX_FRAME_CHARACTERS);
        throwingFrameSuffix = line.substring(end, jarEnd);
      }
    }
  }

  /** Parses the last line that names an exception's class, and the lines after it. */
  private @Nullable Header parseHeader() {
    Iterator<Line> lines = textLines.descendingIterator();
    Header last = parsePreviousHeader(lines);
    if (last == null || !last.exceptions.get(0).message().isBlank()) {
      return last;
    }
    Header previous = parsePreviousHeader(lines);
    String message = previous == null ? "" : previous.exceptions.get(0).message();
    String className = last.exceptions.get(0).className();
    return LogDialects.findDetachedMessage(message)
        .map(detached -> new Header(last.line, List.of(new Cause(className, detached, List.of()))))
        .orElse(last);
  }

  private static @Nullable Header parsePreviousHeader(Iterator<Line> lines) {
    Deque<String> continuation = new ArrayDeque<>();
    while (lines.hasNext()) {
      Line line = lines.next();
      List<MatchResult> classes = findExceptionClasses(line.text);
      if (!classes.isEmpty()) {
        List<Cause> exceptions = new ArrayList<>();
        for (MatchResult name : classes) {
          String message = joinMessage(line.text.substring(name.end()), continuation);
          exceptions.add(new Cause(name.group(1), message, List.of()));
        }
        return new Header(line.number, exceptions);
      }
      continuation.addFirst(line.text);
    }
    return null;
  }

  /**
   * Returns the last few exception classes in the text, each followed by a message or by nothing.
   */
  static List<MatchResult> findExceptionClasses(String text) {
    if (!mayNameException(text)) {
      return List.of();
    }
    Deque<MatchResult> classes = new ArrayDeque<>();
    for (Matcher name = EXCEPTION_CLASS.matcher(text); name.find(); ) {
      classes.addLast(name.toMatchResult());
      if (classes.size() > MAX_CLASSES_PER_HEADER) {
        classes.removeFirst();
      }
    }
    return List.copyOf(classes);
  }

  private static boolean mayNameException(String text) {
    return text.contains("Exception")
        || text.contains("Error")
        || text.contains("Throwable")
        || text.contains("Failure");
  }

  private static String joinMessage(String firstLine, Deque<String> continuation) {
    StringBuilder message = new StringBuilder(firstLine.stripTrailing());
    for (Iterator<String> lines = continuation.iterator();
        lines.hasNext() && message.length() < MAX_MESSAGE_CHARACTERS; ) {
      message.append('\n').append(lines.next().stripTrailing());
    }
    return message.substring(0, Math.min(message.length(), MAX_MESSAGE_CHARACTERS));
  }

  /** Returns the end of {@code at module/a.B.method(B.java:1)} at index {@code at}, or -1. */
  private static int findFrameEnd(String line, int at) {
    if (at > 0 && Character.isLetter(line.charAt(at - 1))) {
      return -1;
    }
    int limit = Math.min(line.length(), at + MAX_FRAME_CHARACTERS);
    int index = at + 3;
    boolean qualified = false;
    for (; index < limit && line.charAt(index) > ' ' && line.charAt(index) != '('; index++) {
      qualified |= line.charAt(index) == '.';
    }
    if (!qualified || index == limit) {
      return -1;
    }
    if (line.charAt(index) != '(') {
      if (!line.startsWith(" (", index)) {
        return -1;
      }
      Matcher location = SOURCE_LOCATION.matcher(line).region(index, limit);
      return location.lookingAt() ? location.end() : -1;
    }
    int end = index + 1;
    while (end < limit && line.charAt(end) != ')' && line.charAt(end) != '(') {
      end++;
    }
    // A paste may cut the last frame inside its source location.
    return end < limit && line.charAt(end) == ')' ? end + 1 : index;
  }

  private static String removeModule(String frame) {
    int open = frame.indexOf('(');
    return frame.substring(frame.lastIndexOf('/', open < 0 ? frame.length() : open) + 1);
  }
}
