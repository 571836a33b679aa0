package casebook.worker;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/**
 * Writes numbers. Floating-point values get the fewest digits that read back as the same value, in
 * Java's layout; before JDK 19, {@code Double.toString} sometimes gives more.
 */
final class NumberText {
  private NumberText() {}

  static String of(Number number) {
    if (number instanceof BigDecimal) {
      return ((BigDecimal) number).toPlainString();
    }
    String text = number.toString();
    boolean isFloat = number instanceof Float;
    double value = number.doubleValue();
    if (!(isFloat || number instanceof Double) || !Double.isFinite(value) || value == 0) {
      return text;
    }
    // Decimals of this precision map to distinct normal values, so no shorter one round-trips.
    int uniqueDigits = isFloat ? 6 : 15;
    boolean isNormal = Math.abs(value) >= (isFloat ? Float.MIN_NORMAL : Double.MIN_NORMAL);
    if (isNormal && new BigDecimal(text).precision() <= uniqueDigits) {
      return text;
    }
    BigDecimal exact = new BigDecimal(value);
    // For the same reason, a shorter match is also found at uniqueDigits, with trailing zeros.
    for (int digits = isNormal ? uniqueDigits : 2; ; digits++) {
      BigDecimal rounded = exact.round(new MathContext(digits, RoundingMode.HALF_EVEN));
      String candidate = rounded.toString();
      if ((isFloat ? Float.parseFloat(candidate) : Double.parseDouble(candidate)) == value) {
        return formatLikeJava(rounded.stripTrailingZeros());
      }
    }
  }

  private static String formatLikeJava(BigDecimal value) {
    int exponent = value.precision() - value.scale() - 1;
    return exponent >= -3 && exponent < 7
        ? formatWithDecimalPoint(value)
        : formatWithDecimalPoint(value.movePointLeft(exponent)) + "E" + exponent;
  }

  private static String formatWithDecimalPoint(BigDecimal value) {
    BigDecimal stripped = value.stripTrailingZeros();
    return stripped.setScale(Math.max(1, stripped.scale())).toPlainString();
  }
}
