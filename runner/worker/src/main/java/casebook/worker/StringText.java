package casebook.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.util.regex.Pattern;

/**
 * Writes strings so that no two read the same: an invalid byte is {@code \xFE}, half a surrogate
 * pair is its three bytes, and a real backslash that would read as such an escape is {@code \x5C}.
 */
final class StringText {
  private static final Pattern AMBIGUOUS_BACKSLASH = Pattern.compile("\\\\(?=x[0-9A-F]{2})");
  private static final String HEX_DIGITS = "0123456789ABCDEF";

  private StringText() {}

  static String of(String value, boolean quoted) {
    return quote(escape(value, quoted), quoted);
  }

  static String of(byte[] bytes, boolean quoted) {
    CharsetDecoder decoder = UTF_8.newDecoder();
    ByteBuffer input = ByteBuffer.wrap(bytes);
    char[] valid = new char[bytes.length];
    StringBuilder text = new StringBuilder();
    while (input.hasRemaining()) {
      CharBuffer output = CharBuffer.wrap(valid);
      CoderResult result = decoder.decode(input, output, true);
      text.append(escape(new String(valid, 0, output.position()), quoted));
      if (result.isError()) {
        appendHex(text.append("\\x"), input.get());
      }
    }
    return quote(text.toString(), quoted);
  }

  static void appendHex(StringBuilder text, int value) {
    text.append(HEX_DIGITS.charAt(value >> 4 & 0xF)).append(HEX_DIGITS.charAt(value & 0xF));
  }

  private static String escape(String value, boolean quoted) {
    String escaped =
        quoted
            ? value.replace("\\", "\\\\").replace("\"", "\\\"")
            : AMBIGUOUS_BACKSLASH.matcher(value).replaceAll("\\\\x5C");
    StringBuilder text = new StringBuilder(escaped.length());
    for (int index = 0; index < escaped.length(); ) {
      int codePoint = escaped.codePointAt(index);
      index += Character.charCount(codePoint);
      if (codePoint >= Character.MIN_SURROGATE && codePoint <= Character.MAX_SURROGATE) {
        appendHex(text.append("\\xED\\x"), 0x80 | (codePoint >> 6 & 0x3F));
        appendHex(text.append("\\x"), 0x80 | (codePoint & 0x3F));
      } else {
        text.appendCodePoint(codePoint);
      }
    }
    return text.toString();
  }

  private static String quote(String text, boolean quoted) {
    return quoted ? '"' + text + '"' : text;
  }
}
