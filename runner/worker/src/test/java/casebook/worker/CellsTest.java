package casebook.worker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.math.BigDecimal;
import java.sql.Timestamp;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class CellsTest {
  @Test
  void formatsEachType() {
    assertThat(Cells.text(null)).isNull();
    assertThat(Cells.text(new BigDecimal("0.30"))).isEqualTo("0.30");
    assertThat(Cells.text(new BigDecimal("1E-10"))).isEqualTo("0.0000000001");
    assertThat(Cells.text(Arrays.asList(8.0, -0.0, Double.NaN, 0.1f)))
        .isEqualTo("[8.0,-0.0,NaN,0.1]");
    assertThat(Cells.text(LocalDateTime.of(1971, 6, 1, 10, 20))).isEqualTo("1971-06-01 10:20:00");
    assertThat(Cells.text(Timestamp.valueOf("1971-06-01 10:20:30")))
        .isEqualTo("1971-06-01 10:20:30");
    assertThat(Cells.text(LocalDateTime.of(1971, 6, 1, 10, 20, 30, 120_000_000)))
        .isEqualTo("1971-06-01 10:20:30.12");
    assertThat(Cells.text(new byte[] {0x61, (byte) 0xFE, 0x62})).isEqualTo("0x61FE62");
    assertThat(Cells.text(Cells.utf8(new byte[] {0x61, (byte) 0xFE, 0x62}))).isEqualTo("a\\xFEb");
    assertThat(Cells.text(Arrays.asList(7, null, "null"))).isEqualTo("[7,null,\"null\"]");
    assertThat(Cells.text(Cells.struct(List.of(1, "a\"b")))).isEqualTo("(1,\"a\\\"b\")");
    assertThat(Cells.text(Map.of(10, "x", 9, "y"))).isEqualTo("{9:\"y\",10:\"x\"}");
  }

  @Test
  void writesDoublesAsNewerJdksDo() {
    assertThat(Cells.text(Double.valueOf("2e23"))).isEqualTo("2.0E23");
    assertThat(Cells.text(Double.valueOf("1e23"))).isEqualTo("1.0E23");
    assertThat(Cells.text(0.1 + 0.2)).isEqualTo("0.30000000000000004");
    assertThat(Cells.text(Double.MIN_VALUE)).isEqualTo("4.9E-324");
  }

  @Test
  void distinguishesEscapeLikeTextFromAnInvalidByte() {
    assertThat(Cells.text("\\xFE")).isEqualTo("\\x5CxFE");
    assertThat(Cells.text("C:\\temp")).isEqualTo("C:\\temp");
    assertThat(Cells.text("\uD800")).isEqualTo("\\xED\\xA0\\x80");
  }

  @Test
  void snapshotsARowWhenItIsAdded() throws Exception {
    StringBuilder reused = new StringBuilder();
    Iterable<Object> rows =
        () -> Stream.of("a", "b").<Object>map(text -> reused.replace(0, 1, text)).iterator();
    assertThat(Table.of(rows).rows()).containsExactly(List.of("a"), List.of("b"));
  }

  @Property(seed = "1", tries = 500)
  void anyDoubleRoundTrips(@ForAll long bits) {
    double value = Double.longBitsToDouble(bits * 0x9E3779B97F4A7C15L);
    assertThat(Double.valueOf(Cells.text(value))).isEqualTo(Double.valueOf(value));
  }

  @Property(seed = "2", tries = 500)
  void anyBytesCanBeRecoveredFromTheirText(@ForAll @Size(max = 12) byte[] bytes) {
    ByteArrayOutputStream recovered = new ByteArrayOutputStream();
    Pattern.compile("(?s)\\\\x([0-9A-F]{2})|.")
        .matcher(Cells.text(Cells.utf8(bytes)))
        .results()
        .forEach(
            part ->
                recovered.writeBytes(
                    part.group(1) == null
                        ? part.group().getBytes(UTF_8)
                        : HexFormat.of().parseHex(part.group(1))));
    assertThat(recovered.toByteArray()).isEqualTo(bytes);
  }
}
