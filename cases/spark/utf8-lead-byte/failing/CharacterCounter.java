/** Counts the characters of UTF-8 text without decoding it. */
public class CharacterCounter {
  /** The width of a character in bytes, by its lead byte minus 0xC0. */
  private static final int[] WIDTHS = {
    2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, // 0xC0 to 0xCF
    2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, // 0xD0 to 0xDF
    3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, // 0xE0 to 0xEF
    4, 4, 4, 4, 4, 4, 4, 4, 5, 5, 5, 5, 6, 6 // 0xF0 to 0xFD
  };

  public static int count(byte[] text) {
    int characters = 0;
    for (int offset = 0; offset < text.length; offset += width(text[offset] & 0xFF)) {
      characters++;
    }
    return characters;
  }

  private static int width(int lead) {
    return lead < 0xC0 ? 1 : WIDTHS[lead - 0xC0];
  }
}
