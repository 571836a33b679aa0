package casebook.io;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The ASCII letters and digits of a text after its escapes are decoded. A secret has the same
 * normal form when it is escaped for JSON, Java, XML or a URL, or wrapped over several lines.
 */
final class NormalizedText {
  private static final Pattern ESCAPE =
      Pattern.compile(
          "(?:%(?:25)?|\\\\x)(\\p{XDigit}{2})|\\\\u(\\p{XDigit}{4})|&#x(\\p{XDigit}{1,5});"
              + "|&#(\\d{1,6});|&(?:amp|lt|gt|quot|apos);|\\\\[\\\\nrt]");
  private static final int DECIMAL_GROUP = 4;

  private final StringBuilder characters = new StringBuilder();
  private final int[] starts;
  private final int[] ends;

  NormalizedText(String text) {
    starts = new int[text.length()];
    ends = new int[text.length()];
    Matcher escape = ESCAPE.matcher(text);
    int index = 0;
    while (index < text.length()) {
      int character = text.charAt(index);
      int end = index + 1;
      if ("%\\&".indexOf(character) >= 0 && escape.region(index, text.length()).lookingAt()) {
        character = decodeEscape(escape);
        end = escape.end();
      }
      if (character < 128 && Character.isLetterOrDigit(character)) {
        starts[characters.length()] = index;
        ends[characters.length()] = end;
        characters.append((char) character);
      }
      index = end;
    }
  }

  CharSequence getCharacters() {
    return characters;
  }

  /** Maps a non-empty range of the normal form to the original text. */
  SecretOccurrence toOriginalRange(int start, int end) {
    return new SecretOccurrence(starts[start], ends[end - 1], "");
  }

  private static int decodeEscape(Matcher escape) {
    for (int group = 1; group <= escape.groupCount(); group++) {
      if (escape.group(group) != null) {
        return Integer.parseInt(escape.group(group), group == DECIMAL_GROUP ? 10 : 16);
      }
    }
    return ' ';
  }
}
