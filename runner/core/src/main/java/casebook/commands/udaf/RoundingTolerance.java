package casebook.commands.udaf;

import casebook.worker.udaf.Perturbation.Target;
import java.util.List;
import java.util.Set;

/**
 * Computes how far a number in a result may be from the single pass's because of rounding. Every
 * bound scales with the data, so values near 1e-14 are checked as strictly as values near 1.
 *
 * @param rowCount the number of rows in the group
 * @param inputValues the finite numbers in those rows
 * @param inputMagnitude the largest absolute value among them, or 1 if there are none
 * @param inputEpsilon the machine epsilon of the least precise input column
 */
record RoundingTolerance(
    int rowCount, Set<Double> inputValues, double inputMagnitude, double inputEpsilon) {
  static final double DOUBLE_EPSILON = Math.ulp(1d);
  static final double FLOAT_EPSILON = Math.ulp(1f);

  /** The sampled passes underestimate the worst case by up to this factor. */
  private static final int SAFETY_FACTOR = 16;

  private static final int MAX_ULPS = 64;
  private static final int MAX_DOUBLE_ULPS = 1024;
  private static final double MAX_RELATIVE_ERROR = 1e-5;
  private static final double MAX_INTEGER_CONVERSION_ERROR = 1e-2;

  /**
   * The same number in the result of another single pass.
   *
   * @param deviation its absolute difference from the expected number
   * @param perturbed the inputs that were changed for that pass; none if only the row order was
   */
  record Sample(double value, double deviation, Target perturbed) {}

  static RoundingTolerance of(int rowCount, Set<Double> inputValues, double inputEpsilon) {
    return new RoundingTolerance(
        rowCount,
        inputValues,
        inputValues.stream().mapToDouble(Math::abs).max().orElse(1),
        inputEpsilon);
  }

  /** Returns the error that regrouping the additions can cause even if all single passes agree. */
  double getMinimum(double actual, double expected, double epsilon) {
    if (actual == 0 || expected == 0) {
      // An exact zero has no relative error. The square keeps a small variance significant.
      double scale = Math.min(inputMagnitude, inputMagnitude * inputMagnitude);
      return MAX_ULPS * Math.min(epsilon * scale, Math.sqrt(epsilon));
    }
    int ulps = rowCount + (epsilon == DOUBLE_EPSILON ? MAX_DOUBLE_ULPS : MAX_ULPS);
    return ulps * epsilon * Math.abs(expected);
  }

  /** Returns the error that {@code samples} show, ignoring differences too large for rounding. */
  double getMeasured(double expected, List<Sample> samples) {
    return SAFETY_FACTOR
        * samples.stream()
            .mapToDouble(sample -> getRoundingError(expected, sample))
            .max()
            .orElse(0);
  }

  private double getRoundingError(double expected, Sample sample) {
    if (sample.perturbed == Target.INTEGER) {
      // An integer cannot change by one ulp of a double, so the effect of a step of 1 is scaled
      // down.
      double error = sample.deviation * DOUBLE_EPSILON * inputMagnitude;
      return error <= MAX_INTEGER_CONVERSION_ERROR * Math.max(1, Math.abs(expected)) ? error : 0;
    }
    return isRoundingError(expected, sample) ? sample.deviation : 0;
  }

  private boolean isRoundingError(double expected, Sample sample) {
    // first(), last() and max_by() return an input unchanged, however close two inputs are.
    if (inputValues.contains(expected) && inputValues.contains(sample.value)) {
      return false;
    }
    double sensitivity =
        sample.perturbed == Target.FLOATING_POINT
            ? Math.max(1, inputMagnitude) * rowCount // A sum of squares may cancel.
            : Math.max(1, Math.sqrt(Math.abs(expected)));
    return sample.deviation
        <= Math.max(
            MAX_RELATIVE_ERROR * Math.abs(expected),
            MAX_ULPS * inputEpsilon * inputMagnitude * sensitivity);
  }
}
