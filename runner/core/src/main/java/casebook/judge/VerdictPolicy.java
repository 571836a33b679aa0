package casebook.judge;

import casebook.model.Side;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/** Derives a case's verdict from the outcomes of its sides. */
public final class VerdictPolicy {
  private VerdictPolicy() {}

  /** Returns the verdict of one side. A flaky side is never confirmed, whatever its outcome. */
  public static Verdict judgeSide(Side.Role role, Outcome outcome, boolean flaky) {
    return flaky ? Verdict.FLAKY : Judge.judgeVerdict(role, outcome);
  }

  /**
   * Returns the side whose verdict is the case's: the first with the verdict of highest precedence.
   *
   * @param sides not empty, in the case's order
   */
  public static <T> T findDecidingSide(List<T> sides, Function<T, Verdict> getVerdict) {
    return Collections.min(sides, Comparator.comparing(getVerdict));
  }
}
