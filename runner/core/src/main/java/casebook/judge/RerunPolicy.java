package casebook.judge;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Decides when a run is repeated in a new JVM, and what its attempts prove. A rerun is not a retry:
 * it never replaces an outcome unless it also shows that another case caused that outcome.
 */
public final class RerunPolicy {
  /** How often a run is repeated in a new JVM after its first isolated rerun disagrees. */
  public static final int ISOLATED_REPEAT_COUNT = 2;

  /** What the attempts of one run prove together. */
  public enum Stability {
    /** Every attempt has the same outcome. */
    STABLE,
    /** The first outcome depends on earlier runs in its worker, so the isolated outcome counts. */
    LEAK,
    /** The outcome varies, and no earlier run explains that. */
    FLAKY
  }

  private RerunPolicy() {}

  /**
   * Returns whether an isolated rerun can add evidence to {@code outcome}.
   *
   * @param hasPreviousRuns whether the run's worker had executed other runs before it
   */
  public static boolean needsIsolatedRerun(
      Outcome outcome, boolean flaky, boolean hasPreviousRuns) {
    return !flaky && (outcome.hasRun() || (outcome == Outcome.COULD_NOT_RUN && hasPreviousRuns));
  }

  /** Classifies the outcomes of {@code --repeat}, of which there is at least one. */
  public static Stability classifyRepeats(List<Outcome> outcomes) {
    return outcomes.stream().allMatch(outcomes.get(0)::equals) ? Stability.STABLE : Stability.FLAKY;
  }

  /**
   * Classifies a run by its first outcome and that of its isolated rerun. Each supplier is called
   * at most once, and only if the result depends on it.
   *
   * @param isolatedRepeats gives the outcomes of {@link #ISOLATED_REPEAT_COUNT} more isolated runs
   * @param replay gives the run's outcome in a new worker that first repeats the previous runs
   */
  public static Stability classifyRerun(
      Outcome first,
      boolean hasPreviousRuns,
      Outcome isolated,
      Supplier<List<Outcome>> isolatedRepeats,
      Supplier<Outcome> replay) {
    if (isolated == first) {
      return Stability.STABLE;
    }
    boolean isLeak =
        hasPreviousRuns
            && isolatedRepeats.get().stream().allMatch(isolated::equals)
            && replay.get() == first;
    return isLeak ? Stability.LEAK : Stability.FLAKY;
  }

  /** Returns the index of the attempt that represents a flaky run: the first unexpected one. */
  public static int findReportedIndex(List<Outcome> outcomes, Outcome expected) {
    return IntStream.range(0, outcomes.size())
        .filter(index -> outcomes.get(index) != expected)
        .findFirst()
        .orElse(0);
  }
}
