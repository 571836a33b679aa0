package casebook.commands.match;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A symptom's message, with wildcards for the parts that vary between jobs: numbers, quoted values
 * and identifiers. Every wildcard has a maximum length, so a search takes linear time.
 */
final class MessagePattern {
  private static final String VARIABLE_PARTS =
      "(?<number>\\d++)(?!\\w*+#)|(?<quoted>`[^`]*+`|(?<!\\w)'[^']*+'|\"[^\"]*+\")"
          // Spark prints a column as name#id.
          + "|(?<!\\w)\\w++(?=#)";

  private final Pattern exact;
  private final Pattern similar;
  private final String longestLiteral;

  /**
   * Compiles a symptom message.
   *
   * @param names identifiers in {@code message} that any other identifier may replace
   */
  MessagePattern(String message, List<String> names) {
    Pattern variableParts =
        Pattern.compile(
            VARIABLE_PARTS
                + names.stream()
                    .map(name -> "|\\b" + Pattern.quote(name) + "\\b")
                    .collect(joining()));
    StringBuilder regex = new StringBuilder();
    int end = 0;
    for (Matcher part = variableParts.matcher(message); part.find(); end = part.end()) {
      regex
          .append(Pattern.quote(message.substring(end, part.start())))
          .append(toWildcard(part, message));
    }
    similar = Pattern.compile(regex + Pattern.quote(message.substring(end)));
    exact =
        Pattern.compile(
            (Character.isDigit(message.charAt(0)) ? "(?<!\\d)" : "")
                + Pattern.quote(message)
                + (Character.isDigit(message.charAt(message.length() - 1)) ? "(?!\\d)" : ""));
    longestLiteral =
        variableParts
            .splitAsStream(message)
            .flatMap(String::lines)
            .max(comparingInt(String::length))
            .orElse("");
  }

  boolean matchesExactly(String message) {
    return exact.matcher(message).find();
  }

  boolean matchesSimilar(String message) {
    return message.contains(longestLiteral) && similar.matcher(message).find();
  }

  /** Returns the longest text on one line that every similar message contains. */
  String getLongestLiteral() {
    return longestLiteral;
  }

  private static String toWildcard(Matcher part, String message) {
    if (part.group("number") != null) {
      return "\\d{1,40}+";
    }
    if (part.group("quoted") != null) {
      char quote = part.group().charAt(0);
      return quote + "[^" + quote + "]{0,1000}+" + quote;
    }
    // An identifier extends to the character that follows it in the symptom.
    return part.end() == message.length()
        ? "."
        : "[^\\x{%x}\\n]{1,128}+".formatted(message.codePointAt(part.end()));
  }
}
