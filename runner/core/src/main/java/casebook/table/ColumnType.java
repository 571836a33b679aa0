package casebook.table;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The scalar type of a column of a CSV or JSON table. {@link #toString} is its name in SQL.
 *
 * @param precision 0 unless the type is a DECIMAL
 */
record ColumnType(Kind kind, int precision, int scale) implements DataType {
  static final int MAX_PRECISION = 38;
  static final ColumnType STRING = of(Kind.STRING);
  static final Pattern NUMBER =
      Pattern.compile("[-+]?(\\d++\\.?+\\d*+|\\.\\d++)([eE][-+]?\\d{1,4})?");
  static final Pattern NON_FINITE = Pattern.compile("NaN|nan|[-+]?(Inf|inf|Infinity)");

  private static final Pattern DECIMAL_NAME = Pattern.compile("DECIMAL\\((\\d\\d?),(\\d\\d?)\\)");
  private static final Pattern INTEGER = Pattern.compile("[-+]?\\d{1,40}");
  private static final Pattern DATE_TIME =
      Pattern.compile(
          "(\\d{4}-\\d\\d-\\d\\d)(?:([T ])(\\d\\d:\\d\\d)(:\\d\\d(?:\\.\\d{1,6})?)?(Z|[-+]\\d\\d:\\d\\d)?)?");
  private static final int MAX_NUMBER_LENGTH = 400;

  enum Kind {
    STRING,
    BOOLEAN,
    TINYINT,
    SMALLINT,
    INT,
    BIGINT,
    FLOAT,
    DOUBLE,
    DECIMAL,
    DATE,
    TIMESTAMP
  }

  static ColumnType of(Kind kind) {
    return new ColumnType(kind, 0, 0);
  }

  /** Parses {@code name}, or returns empty if it is not a scalar type. */
  static Optional<ColumnType> parseName(String name) {
    String canonical = name.replace(" ", "").toUpperCase(Locale.ROOT);
    Matcher decimal = DECIMAL_NAME.matcher(canonical);
    if (decimal.matches()) {
      int precision = Integer.parseInt(decimal.group(1));
      int scale = Integer.parseInt(decimal.group(2));
      return precision >= Math.max(1, scale) && precision <= MAX_PRECISION
          ? Optional.of(new ColumnType(Kind.DECIMAL, precision, scale))
          : Optional.empty();
    }
    for (Kind kind : Kind.values()) {
      if (kind != Kind.DECIMAL && kind.name().equals(canonical)) {
        return Optional.of(of(kind));
      }
    }
    return Optional.empty();
  }

  /** Parses {@code text}, or returns null if it is not a finite number. */
  static @Nullable BigDecimal parseNumber(String text) {
    return text.length() <= MAX_NUMBER_LENGTH && NUMBER.matcher(text).matches()
        ? new BigDecimal(text)
        : null;
  }

  /**
   * Returns the representation of {@code text} that every engine parses, or null if it is not a
   * value of this type.
   */
  @Nullable String normalize(String text) {
    String value = text.strip();
    return switch (kind) {
      case STRING -> text;
      case BOOLEAN ->
          value.equalsIgnoreCase("true") || value.equalsIgnoreCase("false")
              ? value.toLowerCase(Locale.ROOT)
              : null;
      case TINYINT -> normalizeInteger(value, Byte.SIZE);
      case SMALLINT -> normalizeInteger(value, Short.SIZE);
      case INT -> normalizeInteger(value, Integer.SIZE);
      case BIGINT -> normalizeInteger(value, Long.SIZE);
      case FLOAT, DOUBLE -> normalizeFloatingPoint(value);
      case DECIMAL -> normalizeDecimal(value);
      case DATE, TIMESTAMP -> normalizeDateTime(value);
    };
  }

  private static @Nullable String normalizeInteger(String value, int bitCount) {
    BigInteger number = INTEGER.matcher(value).matches() ? new BigInteger(value) : null;
    return number != null && number.bitLength() < bitCount ? number.toString() : null;
  }

  private @Nullable String normalizeFloatingPoint(String value) {
    if (NON_FINITE.matcher(value).matches()) {
      String sign = value.startsWith("-") ? "-" : "";
      return value.equalsIgnoreCase("NaN") ? "NaN" : sign + "Infinity";
    }
    return parseNumber(value) != null
            && Double.isFinite(
                kind == Kind.FLOAT ? Float.parseFloat(value) : Double.parseDouble(value))
        ? value
        : null;
  }

  private @Nullable String normalizeDecimal(String value) {
    BigDecimal number = parseNumber(value);
    if (number == null) {
      return null;
    }
    BigDecimal stripped = number.stripTrailingZeros();
    return number.signum() == 0
            || (stripped.scale() <= scale
                && stripped.precision() - stripped.scale() <= precision - scale)
        ? number.toPlainString()
        : null;
  }

  private @Nullable String normalizeDateTime(String value) {
    Matcher parts = DATE_TIME.matcher(value);
    if (!parts.matches() || (kind == Kind.DATE && parts.group(2) != null)) {
      return null;
    }
    String time =
        Objects.toString(parts.group(3), "00:00") + Objects.toString(parts.group(4), ":00");
    String offset = Objects.toString(parts.group(5), "");
    try {
      LocalDate date = LocalDate.parse(parts.group(1));
      var unused =
          date.atTime(LocalTime.parse(time))
              .atOffset(ZoneOffset.of(offset.isEmpty() ? "Z" : offset));
      return kind == Kind.DATE
          ? value
          : parts.group(1) + Objects.toString(parts.group(2), " ") + time + offset;
    } catch (DateTimeException outOfRange) {
      return null;
    }
  }

  @Override
  public String toString() {
    return kind == Kind.DECIMAL ? "DECIMAL(" + precision + "," + scale + ")" : kind.name();
  }
}
