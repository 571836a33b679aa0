package casebook.load;

import casebook.io.InvalidInputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Splits a script at each {@code ;} outside strings, quoted names and comments. Comments are
 * removed, because a {@code SET} would read one as part of its value; optimizer hints are kept.
 */
public final class SqlSplitter {
  private static final Pattern DOLLAR_QUOTE =
      Pattern.compile("\\$\\$|(?<![\\p{L}\\w$])\\$[\\p{L}_][\\p{L}\\w]*+\\$");

  private final Path file;
  private final String text;
  private final boolean backslashEscapes;
  private final int[] commentEnds;

  private SqlSplitter(Path file, String text, boolean backslashEscapes) {
    this.file = file;
    this.text = text;
    this.backslashEscapes = backslashEscapes;
    this.commentEnds = findCommentEnds(text);
  }

  public static List<String> split(Path file, String text, boolean backslashEscapes) {
    return new SqlSplitter(file, text, backslashEscapes).splitStatements();
  }

  private List<String> splitStatements() {
    List<String> statements = new ArrayList<>();
    StringBuilder statement = new StringBuilder();
    for (int start = 0; start < text.length(); ) {
      int end = findTokenEnd(start);
      if (text.charAt(start) == ';') {
        statements.add(statement.toString());
        statement.setLength(0);
      } else if (text.startsWith("--", start)
          || (text.startsWith("/*", start) && !text.startsWith("/*+", start))) {
        statement.append(' ');
      } else {
        statement.append(text, start, end);
      }
      start = end;
    }
    statements.add(statement.toString());
    return statements.stream().map(String::strip).filter(sql -> !sql.isEmpty()).toList();
  }

  private int findTokenEnd(int start) {
    char first = text.charAt(start);
    if (first == '\'' || first == '"' || first == '`') {
      return findQuoteEnd(start);
    }
    if (text.startsWith("--", start)) {
      int end = text.indexOf('\n', start);
      return end < 0 ? text.length() : end;
    }
    if (text.startsWith("/*", start)) {
      return findCommentEnd(start);
    }
    return first == '$' ? findDollarQuoteEnd(start) : start + 1;
  }

  /** Skips {@code $$...$$} or {@code $tag$...$tag$}, or else the one character. */
  private int findDollarQuoteEnd(int start) {
    Matcher quote =
        DOLLAR_QUOTE.matcher(text).region(start, text.length()).useTransparentBounds(true);
    if (!quote.lookingAt()) {
      return start + 1;
    }
    String delimiter = quote.group();
    int closing = text.indexOf(delimiter, quote.end());
    if (closing >= 0) {
      return closing + delimiter.length();
    }
    if (delimiter.equals("$$")) {
      return start + 1;
    }
    throw createUnclosedError(start, "the quote " + delimiter);
  }

  private int findQuoteEnd(int start) {
    char quote = text.charAt(start);
    // Spark's r'...' turns escapes off, and the E'...' of PostgreSQL's dialect turns them on.
    boolean escapes =
        quote != '`' && (backslashEscapes ? !hasPrefix(start, 'r') : hasPrefix(start, 'e'));
    int index = start + 1;
    while (index < text.length()) {
      if (text.charAt(index) == quote) {
        return index + 1;
      }
      index += escapes && text.charAt(index) == '\\' ? 2 : 1;
    }
    throw createUnclosedError(start, "the quote " + quote);
  }

  private boolean hasPrefix(int quote, char prefix) {
    return quote > 0
        && Character.toLowerCase(text.charAt(quote - 1)) == prefix
        && (quote == 1 || !Character.isJavaIdentifierPart(text.charAt(quote - 2)));
  }

  /** Comments nest, as in Spark 3; if that leaves one open, it contained a path like a/*. */
  private int findCommentEnd(int start) {
    if (commentEnds[start + 2] > 0) {
      return commentEnds[start + 2];
    }
    int firstEnd = text.indexOf("*/", start + 2);
    if (firstEnd < 0) {
      throw createUnclosedError(start, "the comment /*");
    }
    return firstEnd + 2;
  }

  /**
   * For each index, the end of a nesting comment that is open there, or 0 if it never closes. One
   * backward pass keeps a script of many unbalanced comments linear.
   */
  private static int[] findCommentEnds(String text) {
    int[] ends = new int[text.length() + 1];
    for (int index = text.length() - 1; index >= 0; index--) {
      if (text.startsWith("*/", index)) {
        ends[index] = index + 2;
      } else if (text.startsWith("/*", index)) {
        int innerEnd = ends[index + 2];
        ends[index] = innerEnd == 0 ? 0 : ends[innerEnd];
      } else {
        ends[index] = ends[index + 1];
      }
    }
    return ends;
  }

  private InvalidInputException createUnclosedError(int start, String tokenDescription) {
    int line = 1 + (int) text.chars().limit(start).filter(character -> character == '\n').count();
    return new InvalidInputException(file, line, tokenDescription + " is never closed");
  }
}
