package casebook.table;

import casebook.table.ColumnType.Kind;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.EnumSet;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Finds the type that holds every value of a column as written. An engine's own inference drops
 * leading zeros and digits, and differs between releases.
 */
final class ColumnTypeInferrer {
  // A postcode or a phone number, not a quantity.
  private static final Pattern CODE_PREFIX = Pattern.compile("\\+|-?0\\d");
  private static final int MIN_DECIMAL_PRECISION = 18;
  static final int DIGITS_EXACT_IN_DOUBLE = 15;

  private final Set<Kind> candidates;
  private boolean hasValue;
  private boolean hasFixedPointValue;
  private boolean hasFloatingPointValue;
  private int integerDigitCount;
  private int scale;

  private ColumnTypeInferrer(Set<Kind> candidates) {
    this.candidates = candidates;
  }

  static ColumnTypeInferrer forCsvCells() {
    return new ColumnTypeInferrer(
        EnumSet.complementOf(EnumSet.of(Kind.STRING, Kind.TINYINT, Kind.SMALLINT, Kind.FLOAT)));
  }

  /** For the numbers and booleans of a JSON field. */
  static ColumnTypeInferrer forJsonLiterals() {
    return new ColumnTypeInferrer(EnumSet.of(Kind.BOOLEAN, Kind.BIGINT, Kind.DOUBLE, Kind.DECIMAL));
  }

  /** Adds a value that is not NULL. */
  void addValue(String text) {
    hasValue = true;
    if (candidates.isEmpty()) {
      return;
    }
    String value = text.strip();
    BigDecimal number = ColumnType.parseNumber(value);
    if (number == null) {
      candidates.removeIf(
          kind -> kind == Kind.DECIMAL || ColumnType.of(kind).normalize(value) == null);
    } else if (CODE_PREFIX.matcher(value).lookingAt()) {
      candidates.clear();
    } else {
      addNumber(value, number);
    }
  }

  /** Whether the type is a DECIMAL whose values may have more digits than a DOUBLE keeps. */
  boolean isLongDecimal() {
    return getType().kind() == Kind.DECIMAL && integerDigitCount + scale > DIGITS_EXACT_IN_DOUBLE;
  }

  /** STRING if there is no value, or if no other type holds them all. */
  ColumnType getType() {
    if (!hasValue || candidates.isEmpty()) {
      return ColumnType.STRING;
    }
    Kind kind = candidates.iterator().next();
    boolean prefersDecimal =
        hasFixedPointValue && !hasFloatingPointValue && candidates.contains(Kind.DECIMAL);
    if (kind == Kind.DECIMAL || (kind == Kind.DOUBLE && prefersDecimal)) {
      int precision = Math.max(MIN_DECIMAL_PRECISION, integerDigitCount + scale);
      return new ColumnType(Kind.DECIMAL, precision, scale);
    }
    return ColumnType.of(kind);
  }

  private void addNumber(String value, BigDecimal number) {
    boolean hasExponent = value.indexOf('e') >= 0 || value.indexOf('E') >= 0;
    boolean isInteger = !hasExponent && value.indexOf('.') < 0;
    int bitCount = isInteger ? number.unscaledValue().bitLength() + 1 : Integer.MAX_VALUE;
    integerDigitCount = Math.max(integerDigitCount, number.precision() - number.scale());
    scale = Math.max(scale, number.scale());
    hasFloatingPointValue |= hasExponent || (number.signum() == 0 && value.startsWith("-"));
    // No program prints a DOUBLE as 1.50, or as an integer of 20 digits.
    hasFixedPointValue |=
        isInteger ? bitCount > Long.SIZE : number.scale() > 1 && value.endsWith("0");
    candidates.removeIf(
        kind ->
            switch (kind) {
              case INT -> bitCount > Integer.SIZE;
              case BIGINT -> bitCount > Long.SIZE;
              case DOUBLE ->
                  (hasExponent
                          || number.precision() > DIGITS_EXACT_IN_DOUBLE
                          || number.scale() > MIN_DECIMAL_PRECISION)
                      && !isExactInDouble(number);
              case DECIMAL -> integerDigitCount + scale > ColumnType.MAX_PRECISION;
              default -> true;
            });
  }

  /** Whether the nearest DOUBLE, printed with as many digits, is {@code number} again. */
  private static boolean isExactInDouble(BigDecimal number) {
    double nearest = number.doubleValue();
    return Double.isFinite(nearest)
        && new BigDecimal(nearest)
                .round(new MathContext(number.stripTrailingZeros().precision()))
                .compareTo(number)
            == 0;
  }
}
