package casebook.io;

import java.util.BitSet;

/** The comments and the quoted literals of SQL or Java source text. */
public final class SourceRegions {
  private final BitSet comments = new BitSet();
  private final BitSet literals = new BitSet();

  private SourceRegions(String text, String lineComment) {
    int index = 0;
    while (index < text.length()) {
      int end = index + 1;
      if (text.startsWith(lineComment, index)) {
        end = skipPast(text, "\n", index);
        comments.set(index, end);
      } else if (text.startsWith("/*", index)) {
        end = skipPast(text, "*/", index + 2);
        comments.set(index, end);
      } else if (text.startsWith("\"\"\"", index)) {
        end = skipPast(text, "\"\"\"", index + 3);
        literals.set(index, end);
      } else if (text.charAt(index) == '"' || text.charAt(index) == '\'') {
        while (end < text.length() && text.charAt(end) != text.charAt(index)) {
          end += text.charAt(end) == '\\' ? 2 : 1;
        }
        literals.set(index, ++end);
      }
      index = end;
    }
  }

  public static SourceRegions ofSql(String text) {
    return new SourceRegions(text, "--");
  }

  public static SourceRegions ofJava(String text) {
    return new SourceRegions(text, "//");
  }

  public boolean isInComment(int index) {
    return comments.get(index);
  }

  public boolean isInLiteral(int index) {
    return literals.get(index);
  }

  private static int skipPast(String text, String terminator, int start) {
    int found = text.indexOf(terminator, start);
    return found < 0 ? text.length() : found + terminator.length();
  }
}
