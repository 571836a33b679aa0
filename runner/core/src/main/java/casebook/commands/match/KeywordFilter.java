package casebook.commands.match;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/**
 * Tests whether a line contains any of many keywords, in one pass.
 *
 * <p>An occurrence of a keyword covers one 4-gram that starts at a multiple of four, so only those
 * are hashed. The cost for a line does not depend on the number of keywords.
 */
final class KeywordFilter {
  static final int MIN_KEYWORD_LENGTH = 7;

  private static final int GRAM_LENGTH = 4;
  private static final int HASH_BITS = 16;
  private static final VarHandle GRAM_VIEW =
      MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

  private final boolean[] occupiedBuckets = new boolean[1 << HASH_BITS];
  private final @Nullable Gram[] firstGrams = new Gram[1 << HASH_BITS];
  private byte[] buffer = new byte[0];

  private record Gram(String keyword, int offset, @Nullable Gram nextInBucket) {}

  /** Ignores the keywords that are shorter than {@link #MIN_KEYWORD_LENGTH}. */
  KeywordFilter(Collection<String> keywords) {
    for (String keyword : keywords.stream().distinct().toList()) {
      fillBuffer(keyword);
      for (int offset = 0;
          offset < GRAM_LENGTH && keyword.length() >= MIN_KEYWORD_LENGTH;
          offset++) {
        int bucket = hashGram(offset);
        occupiedBuckets[bucket] = true;
        firstGrams[bucket] = new Gram(keyword, offset, firstGrams[bucket]);
      }
    }
  }

  boolean containsKeyword(String line) {
    fillBuffer(line);
    for (int index = 0; index + GRAM_LENGTH <= line.length(); index += GRAM_LENGTH) {
      int bucket = hashGram(index);
      if (occupiedBuckets[bucket]) {
        for (Gram gram = firstGrams[bucket]; gram != null; gram = gram.nextInBucket) {
          if (line.startsWith(gram.keyword, index - gram.offset)) {
            return true;
          }
        }
      }
    }
    return false;
  }

  /** Copies the low byte of each character, so that one load reads a whole 4-gram. */
  @SuppressWarnings("deprecation") // The overloads with a charset allocate, and shift indexes.
  private void fillBuffer(String text) {
    if (buffer.length < text.length()) {
      buffer = new byte[2 * text.length()];
    }
    text.getBytes(0, text.length(), buffer, 0);
  }

  private int hashGram(int index) {
    return ((int) GRAM_VIEW.get(buffer, index) * 0x9E3779B1) >>> (Integer.SIZE - HASH_BITS);
  }
}
