package casebook.worker.udaf;

import java.io.Serializable;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** A small change to a program's inputs, which shows how sensitive its result is to rounding. */
public final class Perturbation implements Serializable {
  private static final long serialVersionUID = 1;
  private static final int MAX_STEPS = 4;

  /** Smaller integers are often codes or flags, and their rounding error is negligible. */
  private static final long MIN_INTEGER = 100;

  /** Which inputs change. */
  public enum Target {
    NONE,
    /** Each changes by up to 4 ulps. */
    FLOATING_POINT,
    /** Each changes by up to 4. */
    INTEGER
  }

  private final Target target;
  private final int seed;

  public Perturbation(Target target, int seed) {
    this.target = target;
    this.seed = seed;
  }

  /** Equal inputs stay equal. Zero and non-finite values do not change. */
  @Nullable Object apply(@Nullable Object cell) {
    if (target == Target.NONE || !(cell instanceof Number)) {
      return cell;
    }
    Number number = (Number) cell;
    double value = number.doubleValue();
    if (value == 0 || !Double.isFinite(value)) {
      return cell;
    }
    int steps =
        new SplittableRandom(31L * cell.hashCode() + seed).nextInt(-MAX_STEPS, MAX_STEPS + 1);
    if (target == Target.FLOATING_POINT) {
      if (cell instanceof Float) {
        return number.floatValue() + steps * Math.ulp(number.floatValue());
      }
      return cell instanceof Double ? (Object) (value + steps * Math.ulp(value)) : cell;
    }
    if (Math.abs(value) < MIN_INTEGER) {
      return cell;
    }
    // Toward zero, so that it cannot overflow.
    int offset = value > 0 ? -Math.abs(steps) : Math.abs(steps);
    if (cell instanceof Integer) {
      return number.intValue() + offset;
    }
    return cell instanceof Long ? (Object) (number.longValue() + offset) : cell;
  }
}
