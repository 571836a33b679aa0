package casebook.model;

/** Reduces Java source to its tokens, so that comments and formatting do not affect a digest. */
final class JavaNormalizer {
  private static final String TEXT_BLOCK_DELIMITER = "\"\"\"";

  private JavaNormalizer() {}

  /**
   * Returns {@code source} without comments, and with a space only where two tokens would merge.
   */
  static String normalize(String source) {
    StringBuilder normalized = new StringBuilder(source.length());
    boolean separated = false;
    int index = 0;
    while (index < source.length()) {
      char character = source.charAt(index);
      int end = skipCommentOrWhitespace(source, index);
      if (end > index) {
        separated = true;
      } else {
        if (separated
            && !normalized.isEmpty()
            && wouldMerge(normalized.charAt(normalized.length() - 1), character)) {
          normalized.append(' ');
        }
        separated = false;
        end = character == '"' || character == '\'' ? findLiteralEnd(source, index) : index + 1;
        normalized.append(source, index, end);
      }
      index = end;
    }
    return normalized.toString();
  }

  private static boolean wouldMerge(char left, char right) {
    return (Character.isJavaIdentifierPart(left) && Character.isJavaIdentifierPart(right))
        || (left == right && (left == '+' || left == '-'));
  }

  private static int skipCommentOrWhitespace(String source, int start) {
    char character = source.charAt(start);
    if (character != '/') {
      return Character.isWhitespace(character) ? start + 1 : start;
    }
    if (source.startsWith("//", start)) {
      int lineEnd = source.indexOf('\n', start);
      return lineEnd < 0 ? source.length() : lineEnd;
    }
    // An unterminated comment stays in the output, as the source no longer compiles.
    int commentEnd = source.startsWith("/*", start) ? source.indexOf("*/", start + 2) : -1;
    return commentEnd < 0 ? start : commentEnd + 2;
  }

  private static int findLiteralEnd(String source, int start) {
    String delimiter =
        source.startsWith(TEXT_BLOCK_DELIMITER, start)
            ? TEXT_BLOCK_DELIMITER
            : source.substring(start, start + 1);
    int index = start + delimiter.length();
    while (index < source.length() && !source.startsWith(delimiter, index)) {
      index += source.charAt(index) == '\\' ? 2 : 1;
    }
    return Math.min(source.length(), index + delimiter.length());
  }
}
