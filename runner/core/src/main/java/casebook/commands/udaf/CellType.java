package casebook.commands.udaf;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.format.DateTimeParseException;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A type that a CSV cell can have. */
enum CellType {
  STRING(text -> text),
  VARCHAR(text -> text),
  CHAR(text -> text),
  BINARY(text -> text.getBytes(UTF_8)),
  BOOLEAN(CellType::parseBoolean),
  TINYINT(Byte::valueOf),
  SMALLINT(Short::valueOf),
  INT(Integer::valueOf),
  BIGINT(Long::valueOf),
  FLOAT(text -> Float.valueOf(requireFloatingPoint(text))),
  DOUBLE(text -> Double.valueOf(requireFloatingPoint(text))),
  DECIMAL(BigDecimal::new),
  DATE(LocalDate::parse),
  DATETIME(CellType::parseDateTime),
  TIMESTAMP(CellType::parseDateTime);

  private static final Pattern TYPE_SYNTAX = Pattern.compile("([a-z]+)(\\(\\d+(?:,(\\d+))?\\))?");
  private static final Pattern FLOATING_POINT =
      Pattern.compile("[-+]?((\\d++\\.?\\d*+|\\.\\d+)([eE][-+]?\\d{1,3})?|Infinity)|NaN");

  @SuppressWarnings("ImmutableEnumChecker") // The parsers hold no state.
  private final Function<String, Object> parser;

  CellType(Function<String, Object> parser) {
    this.parser = parser;
  }

  /** Parses a type name such as {@code bigint} or {@code decimal(10,2)}. */
  static Optional<CellType> findByName(String type) {
    Matcher matcher = TYPE_SYNTAX.matcher(type);
    return matcher.matches()
        ? Stream.of(values()).filter(known -> known.toString().equals(matcher.group(1))).findFirst()
        : Optional.empty();
  }

  boolean isText() {
    return compareTo(BINARY) <= 0;
  }

  /** Returns empty if {@code text} is not a valid value of this type. */
  Optional<Object> parse(String text) {
    try {
      return Optional.of(parser.apply(isText() ? text : text.strip()));
    } catch (IllegalArgumentException | DateTimeParseException e) {
      return Optional.empty();
    }
  }

  /** Returns an example value for an error message. */
  String getExample() {
    return switch (this) {
      case BOOLEAN -> "true or false";
      case FLOAT, DOUBLE, DECIMAL -> "1234.5";
      case DATE -> "2024-02-01";
      case DATETIME, TIMESTAMP -> "2024-02-01 10:20:30";
      default -> "12, within the type's range";
    };
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }

  static boolean isFloatingPoint(String text) {
    return FLOATING_POINT.matcher(text).matches();
  }

  private static String requireFloatingPoint(String text) {
    if (!isFloatingPoint(text)) {
      throw new NumberFormatException(text);
    }
    return text;
  }

  private static Object parseBoolean(String text) {
    if (!text.matches("(?i)true|false")) {
      throw new IllegalArgumentException(text);
    }
    return Boolean.valueOf(text);
  }

  private static Object parseDateTime(String text) {
    return LocalDateTime.parse(text.replace(' ', 'T'));
  }
}
