package casebook.io;

import java.util.regex.Pattern;

/** Predicates on the text of a candidate secret. Each takes time linear in its argument. */
final class SecretValues {
  private static final Pattern PLACEHOLDER =
      Pattern.compile(
          "(?i:true|false|null|none)|\\s*+|\\?|%s|\\.\\.\\.|\\*{3,}+(?:\\(redacted\\)?)?"
              + "|\\$\\{[^}]*+}|\\$[A-Z_]++|\\{\\{[^}]*+}}|<[a-zA-Z _-]++>"
              + "|(?:org|com|io|net|java)\\.[a-z0-9.]++(?<=\\.)[A-Z][\\w$]*+");
  private static final Pattern COMMON_WORD = Pattern.compile("[A-Za-z][a-z]{0,7}|[A-Z]{1,7}");
  private static final Pattern SHORT_NUMBER = Pattern.compile("[\\d.]{1,7}[a-z]{0,2}");

  private SecretValues() {}

  /** Whether {@code value} is a boolean, a class name, a variable reference or a mask. */
  static boolean isPlaceholder(String value) {
    return PLACEHOLDER.matcher(value).matches();
  }

  /** Whether {@code value} is a word or a number that ordinary text may contain by chance. */
  static boolean isCommon(String value) {
    return COMMON_WORD.matcher(value).matches() || SHORT_NUMBER.matcher(value).matches();
  }

  /**
   * Whether {@code value} has at least {@code minLength} characters and no whitespace, and mixes
   * letters with digits or has the irregular capitalization of a generated key.
   */
  static boolean looksGenerated(String value, int minLength) {
    if (value.length() < minLength || value.chars().anyMatch(Character::isWhitespace)) {
      return false;
    }
    long upperCaseCount = value.chars().filter(Character::isUpperCase).count();
    long lowerCaseCount = value.chars().filter(Character::isLowerCase).count();
    return value.chars().anyMatch(Character::isDigit)
        ? upperCaseCount + lowerCaseCount > 0
        : lowerCaseCount > 0 && upperCaseCount >= 4 && upperCaseCount * 4 >= lowerCaseCount;
  }
}
