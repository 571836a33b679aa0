package casebook.worker;

import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.sql.Blob;
import java.sql.Date;
import java.sql.SQLException;
import java.sql.Struct;
import java.sql.Timestamp;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.TemporalAccessor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Calendar;
import java.util.GregorianCalendar;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Turns values into the text that cases are written in, the same on every release and JDK. */
public final class Cells {
  private Cells() {}

  /** Marks bytes as a string, so that they read as UTF-8 with invalid bytes kept, not as hex. */
  public static Object utf8(byte[] bytes) {
    return new Utf8(bytes.clone());
  }

  /** Marks values as the fields of a struct, so that they read as {@code (1,"a")}. */
  public static Object struct(Iterable<?> fields) {
    return new Composite(joinValues(fields, "(", ")"));
  }

  /** A map given as two lists, so that duplicate keys are preserved. */
  public static Object map(List<?> keys, List<?> values) {
    List<Integer> order = new ArrayList<>();
    for (int index = 0; index < keys.size(); index++) {
      order.add(index);
    }
    order.sort((left, right) -> compareKeys(keys.get(left), keys.get(right)));
    StringJoiner text = new StringJoiner(",", "{", "}");
    for (int index : order) {
      text.add(formatNested(keys.get(index)) + ":" + formatNested(values.get(index)));
    }
    return new Composite(text.toString());
  }

  /** The text of a cell, or null for NULL. */
  public static @Nullable String text(@Nullable Object value) {
    return value == null ? null : formatValue(value, false);
  }

  /** The elements of a collection or array; null for other values, bytes and paths included. */
  public static @Nullable Iterable<?> elements(@Nullable Object value) {
    if (value instanceof Iterable && !(value instanceof Path)) {
      return (Iterable<?>) value;
    }
    if (value == null || !value.getClass().isArray() || value instanceof byte[]) {
      return null;
    }
    List<@Nullable Object> elements = new ArrayList<>();
    for (int index = 0; index < Array.getLength(value); index++) {
      elements.add(Array.get(value, index));
    }
    return elements;
  }

  private static String formatNested(@Nullable Object value) {
    return value == null ? "null" : formatValue(value, true);
  }

  private static String formatValue(Object value, boolean quoted) {
    if (value instanceof Utf8) {
      return StringText.of(((Utf8) value).bytes, quoted);
    }
    if (value instanceof CharSequence || value instanceof Character) {
      return StringText.of(value.toString(), quoted);
    }
    if (value instanceof Number) {
      return NumberText.of((Number) value);
    }
    if (value instanceof byte[]) {
      return formatHex(ByteBuffer.wrap((byte[]) value));
    }
    if (value instanceof ByteBuffer) {
      return formatHex(((ByteBuffer) value).duplicate());
    }
    if (value instanceof Map) {
      Map<?, ?> map = (Map<?, ?>) value;
      return map(new ArrayList<>(map.keySet()), new ArrayList<>(map.values())).toString();
    }
    Iterable<?> elements = elements(value);
    if (elements != null) {
      return joinValues(elements, "[", "]");
    }
    String time = formatTemporal(value);
    return time != null ? time : formatJdbcValue(value);
  }

  private static @Nullable String formatTemporal(Object value) {
    if (value instanceof Timestamp || value instanceof Date) {
      // Its own text keeps days of the Julian calendar, which java.time rejects.
      return withEra(value.toString().replaceFirst("\\.0$", ""), (java.util.Date) value);
    }
    if (value instanceof Instant
        || value instanceof OffsetDateTime
        || value instanceof ZonedDateTime) {
      Instant instant = Instant.from((TemporalAccessor) value);
      return formatTemporal(LocalDateTime.ofInstant(instant, ZoneId.systemDefault()));
    }
    if (value instanceof LocalDateTime) {
      LocalDateTime dateTime = (LocalDateTime) value;
      return dateTime.toLocalDate() + " " + formatTemporal(dateTime.toLocalTime());
    }
    return value instanceof LocalTime
        ? DateTimeFormatter.ISO_LOCAL_TIME.format((LocalTime) value)
        : null;
  }

  /** Numbers a year BC as ISO 8601 does. In java.sql's text, 44 BC and AD 44 are both 0044. */
  @SuppressWarnings("JavaUtilDate")
  private static String withEra(String text, java.util.Date value) {
    if (value.getTime() >= 0) {
      return text;
    }
    Calendar calendar = new GregorianCalendar();
    calendar.setTime(value);
    if (calendar.get(Calendar.ERA) == GregorianCalendar.AD) {
      return text;
    }
    int year = calendar.get(Calendar.YEAR) - 1;
    return String.format(Locale.ROOT, year == 0 ? "%04d" : "-%04d", year)
        + text.substring(text.indexOf('-', 1));
  }

  private static String formatJdbcValue(Object value) {
    try {
      if (value instanceof java.sql.Array) {
        return formatNested(((java.sql.Array) value).getArray());
      }
      if (value instanceof Struct) {
        return joinValues(Arrays.asList(((Struct) value).getAttributes()), "(", ")");
      }
      if (value instanceof Blob) {
        Blob blob = (Blob) value;
        return blob.length() == 0
            ? "0x"
            : formatNested(blob.getBytes(1, Math.toIntExact(blob.length())));
      }
      return value.toString();
    } catch (SQLException e) {
      throw new IllegalStateException("cannot read a " + value.getClass().getName(), e);
    }
  }

  private static String joinValues(Iterable<?> values, String open, String close) {
    StringJoiner text = new StringJoiner(",", open, close);
    for (Object value : values) {
      text.add(formatNested(value));
    }
    return text.toString();
  }

  private static String formatHex(ByteBuffer bytes) {
    StringBuilder text = new StringBuilder("0x");
    while (bytes.hasRemaining()) {
      StringText.appendHex(text, bytes.get());
    }
    return text.toString();
  }

  private static int compareKeys(@Nullable Object left, @Nullable Object right) {
    if (left instanceof Number && right instanceof Number) {
      int order = Double.compare(((Number) left).doubleValue(), ((Number) right).doubleValue());
      if (order != 0) {
        return order;
      }
    }
    return String.valueOf(text(left)).compareTo(String.valueOf(text(right)));
  }

  private static final class Utf8 {
    private final byte[] bytes;

    Utf8(byte[] bytes) {
      this.bytes = bytes;
    }

    @Override
    public String toString() {
      return StringText.of(bytes, false);
    }
  }

  private static final class Composite {
    private final String text;

    Composite(String text) {
      this.text = text;
    }

    @Override
    public String toString() {
      return text;
    }
  }
}
