package casebook.corpus;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tries the two counters of {@code utf8-lead-byte} on every byte. */
class LeadByteTest {
  @TempDir Path classes;

  @Test
  void failingCounterThrowsOnlyOnTheTwoOutOfBoundsBytes() throws Exception {
    Method count = loadCounter("failing");
    List<Integer> throwing = new ArrayList<>();
    for (int leadByte = 0; leadByte < 256; leadByte++) {
      try {
        count.invoke(null, createText(leadByte));
      } catch (InvocationTargetException e) {
        assertThat(e).hasCauseInstanceOf(ArrayIndexOutOfBoundsException.class);
        throwing.add(leadByte);
      }
    }
    assertThat(throwing).containsExactly(0xFE, 0xFF);
  }

  @Test
  void theFixedCounterAgreesWithTheJdksDecoderOnEveryByte() throws Exception {
    Method count = loadCounter("fixed");
    for (int leadByte = 0; leadByte < 256; leadByte++) {
      assertThat(count.invoke(null, createText(leadByte)))
          .as("lead byte %02X", leadByte)
          .isEqualTo((int) new String(createText(leadByte), UTF_8).codePoints().count());
    }
  }

  /** A character that starts with this byte, or the byte alone if none does, and then letters. */
  private static byte[] createText(int leadByte) {
    byte[] start =
        IntStream.iterate(0x80, point -> point <= Character.MAX_CODE_POINT, point -> point + 0x40)
            .mapToObj(point -> Character.toString(point).getBytes(UTF_8))
            .filter(bytes -> Byte.toUnsignedInt(bytes[0]) == leadByte)
            .findFirst()
            .orElse(new byte[] {(byte) leadByte});
    return ByteBuffer.allocate(start.length + 6).put(start).put("abcdef".getBytes(UTF_8)).array();
  }

  private Method loadCounter(String side) throws Exception {
    Path source =
        Path.of(
            System.getProperty("casebook.home"),
            "cases/spark/utf8-lead-byte",
            side,
            "CharacterCounter.java");
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-proc:none", "-d", classes.toString(), source.toString()))
        .isZero();
    try (URLClassLoader loader = new URLClassLoader(new URL[] {classes.toUri().toURL()})) {
      return loader.loadClass("CharacterCounter").getMethod("count", byte[].class);
    }
  }
}
