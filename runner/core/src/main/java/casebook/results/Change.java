package casebook.results;

import casebook.judge.Outcome;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The effect of an upgrade on one bug, in descending order of priority. */
public enum Change {
  BROUGHT_IN("brought in"),
  NEW_WITH_THE_FEATURE("new with the feature"),
  /** The target has the symptom, and the source was not measured or could not run. */
  PRESENT("on the target"),
  STILL_THERE("still there"),
  BEHAVES_DIFFERENTLY("behaves differently"),
  FIXED("fixed"),
  UNMEASURED("unmeasured"),
  /** Correct on both, or not runnable on the target. */
  UNAFFECTED("unaffected");

  private final String label;

  Change(String label) {
    this.label = label;
  }

  /** How the settings that a bug needs relate to the defaults of the source and the target. */
  public enum DefaultShift {
    NONE,
    /** The target has a needed setting by default, and the source does not. */
    ENABLED,
    /** The source has a needed setting by default, and the target does not. */
    DISABLED;

    /** Compares the keys of the settings that must be set explicitly on each release. */
    public static DefaultShift of(Set<String> requiredOnSource, Set<String> requiredOnTarget) {
      boolean enabled = !requiredOnTarget.containsAll(requiredOnSource);
      boolean disabled = !requiredOnSource.containsAll(requiredOnTarget);
      if (enabled == disabled) {
        return NONE;
      }
      return enabled ? ENABLED : DISABLED;
    }
  }

  /**
   * Returns the change when each release runs with its own defaults. The outcomes were measured
   * with the case's settings, so they do not apply to a release on which one of those is off.
   */
  public static Change between(@Nullable Outcome from, @Nullable Outcome to, DefaultShift shift) {
    boolean bothRan = from != null && from.hasRun() && to != null && to.hasRun();
    if (bothRan && shift == DefaultShift.ENABLED && to == Outcome.SYMPTOM) {
      return BROUGHT_IN;
    }
    if (shift == DefaultShift.DISABLED && from == Outcome.SYMPTOM && to == Outcome.SYMPTOM) {
      return FIXED;
    }
    return between(from, to);
  }

  /** Returns the change between two outcomes; null denotes a release that was not measured. */
  public static Change between(@Nullable Outcome from, @Nullable Outcome to) {
    if (to == null || to == Outcome.COULD_NOT_RUN) {
      return UNMEASURED;
    }
    if (from == Outcome.OTHER || to == Outcome.OTHER) {
      return BEHAVES_DIFFERENTLY;
    }
    if (from == null || from == Outcome.COULD_NOT_RUN) {
      return to == Outcome.SYMPTOM ? PRESENT : UNMEASURED;
    }
    if (to == Outcome.SYMPTOM) {
      return switch (from) {
        case CORRECT -> BROUGHT_IN;
        case SYMPTOM -> STILL_THERE;
        default -> NEW_WITH_THE_FEATURE;
      };
    }
    if (from == Outcome.SYMPTOM) {
      // A release that cannot run the script has not fixed it.
      return to == Outcome.CORRECT ? FIXED : BEHAVES_DIFFERENTLY;
    }
    return UNAFFECTED;
  }

  /** Returns the display name. */
  public String getLabel() {
    return label;
  }

  @JsonValue
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
