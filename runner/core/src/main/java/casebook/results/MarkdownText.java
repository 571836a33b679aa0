package casebook.results;

import java.util.regex.Pattern;

/**
 * Escapes text from a case or an engine for inline use in Markdown, after other text on its line.
 */
public final class MarkdownText {
  // Only inline markup needs escaping.
  private static final Pattern MARKUP =
      Pattern.compile("[\\\\`*_\\[\\]<>&|~#!$@]|:(?=//|[a-z]\\w*:)|(?<=www)\\.");

  private MarkdownText() {}

  /** Returns {@code raw} on one line, escaped so that it renders literally. */
  public static String of(String raw) {
    return MARKUP
        .matcher(AnswerText.escapeControlCharacters(raw.strip().replaceAll("\\s+", " ")))
        .replaceAll("\\\\$0");
  }
}
