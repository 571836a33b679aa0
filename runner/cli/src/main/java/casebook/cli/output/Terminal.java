package casebook.cli.output;

import casebook.io.Json;
import casebook.io.SecretMasker;
import casebook.judge.Outcome;
import casebook.judge.Verdict;
import casebook.model.CaseSelection;
import casebook.results.AnswerText;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jline.utils.WCWidth;

/**
 * Standard output and error: color and a status line on a terminal, plain lines in a pipe. Secrets
 * are masked in all that it prints.
 */
public final class Terminal {
  private static final int COLUMN_GAP = 2;
  private static final String ESCAPE = "\u001B[";

  /** A semantic text style. The text must be unambiguous without its color. */
  public enum Style {
    GOOD("32"),
    BAD("31"),
    DOUBTFUL("33"),
    STRONG("1"),
    FAINT("2");

    private final String code;

    Style(String code) {
      this.code = code;
    }

    public static Style of(Verdict verdict) {
      return verdict.isDisagreement() ? BAD : verdict == Verdict.CONFIRMED ? GOOD : DOUBTFUL;
    }

    public static Style of(Outcome outcome) {
      return switch (outcome) {
        case SYMPTOM -> BAD;
        case CORRECT -> GOOD;
        case OTHER, COULD_NOT_RUN -> DOUBTFUL;
        case UNSUPPORTED -> FAINT;
      };
    }
  }

  private final PrintWriter out;
  private final PrintWriter err;
  private final boolean color;
  private final boolean live;
  private boolean json;
  private boolean closed;
  private String status = "";
  private volatile SecretMasker masker = SecretMasker.create();

  public Terminal(Writer out, Writer err, boolean color, boolean live) {
    this.out = new PrintWriter(out, true);
    this.err = new PrintWriter(err, true);
    this.color = color;
    this.live = live;
  }

  public static String formatCount(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  public static String formatSeconds(long millis) {
    return String.format(Locale.ROOT, "%.1f s", millis / 1000.0);
  }

  public static String pad(Object text, int width) {
    return text + " ".repeat(Math.max(0, width - getDisplayWidth(text.toString())));
  }

  /** Returns the number of terminal columns that {@code text} occupies. */
  public static int getDisplayWidth(String text) {
    return text.codePoints().map(codePoint -> Math.max(0, WCWidth.wcwidth(codePoint))).sum();
  }

  /** Returns the width of a column that holds {@code cells}, including the gap after it. */
  public static int computeColumnWidth(Stream<String> cells) {
    return cells.mapToInt(Terminal::getDisplayWidth).max().orElse(0) + COLUMN_GAP;
  }

  /** Quotes {@code value} as one POSIX shell word. */
  public static String quoteShellWord(Object value) {
    String text = value.toString();
    return text.matches("[\\w./:@+-]+") ? text : "'" + text.replace("'", "'\\''") + "'";
  }

  public PrintWriter out() {
    return out;
  }

  public PrintWriter err() {
    return err;
  }

  public boolean hasColour() {
    return color && !json;
  }

  public boolean isLive() {
    return live;
  }

  /** Masks the secrets of {@code added} in all later output. */
  public synchronized void addSecrets(SecretMasker added) {
    masker = masker.merge(added.withoutCommonWords());
  }

  /** Redirects all later human-readable output to standard error. */
  public void reserveOutputForJson() {
    json = true;
  }

  /** Masks and escapes {@code text}, and applies {@code style} if color is enabled. */
  public String applyStyle(Style style, Object text) {
    String printable = AnswerText.escapeControlCharacters(masker.mask(text.toString()));
    return hasColour() ? ESCAPE + style.code + "m" + printable + ESCAPE + "0m" : printable;
  }

  public void printLine(String text) {
    print(json ? err : out, masker.mask(text));
  }

  public void printLines(String indent, List<String> lines) {
    lines.forEach(
        text -> printLine((indent + AnswerText.escapeControlCharacters(text)).stripTrailing()));
  }

  /** Prints labels and values in two columns, and omits empty values. */
  public void printProperties(Map<String, String> properties) {
    List<Map.Entry<String, String>> nonEmpty =
        properties.entrySet().stream().filter(property -> !property.getValue().isEmpty()).toList();
    int width = computeColumnWidth(nonEmpty.stream().map(Map.Entry::getKey));
    nonEmpty.forEach(
        property ->
            printLine(
                "  "
                    + applyStyle(Style.FAINT, pad(property.getKey(), width))
                    + AnswerText.escapeControlCharacters(property.getValue())));
  }

  /** Prints the document, if {@code --json} is set. */
  public void printJson(Object document) {
    if (json) {
      print(out, Json.write(document, masker::mask));
    }
  }

  public void printNote(String text) {
    print(err, AnswerText.escapeControlCharacters(masker.mask(text)));
  }

  public void printError(String text) {
    printNote("error: " + text);
  }

  public void printStackTrace(Throwable thrown) {
    StringWriter trace = new StringWriter();
    thrown.printStackTrace(new PrintWriter(trace));
    print(err, masker.mask(trace.toString().stripTrailing()));
  }

  public CaseSelection reportInvalid(CaseSelection selection) {
    selection.invalid().forEach(invalid -> printError(invalid.message()));
    return selection;
  }

  /** Replaces the status line, which stays below all other output. */
  synchronized void showStatus(String text) {
    if (live && !closed && !(text.isEmpty() && status.isEmpty())) {
      // Wrapping is off while it is drawn, so that it is one line at any width.
      err.print("\r" + ESCAPE + "K" + ESCAPE + "?7l" + masker.mask(text) + ESCAPE + "?7h");
      err.flush();
      status = text;
    }
  }

  /** Clears and disables the status line, and flushes both streams. */
  public synchronized void close() {
    showStatus("");
    closed = true;
    out.flush();
    err.flush();
  }

  private synchronized void print(PrintWriter stream, String text) {
    String previousStatus = status;
    showStatus("");
    stream.println(text);
    showStatus(previousStatus);
  }
}
