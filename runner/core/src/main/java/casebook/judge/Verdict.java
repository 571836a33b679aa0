package casebook.judge;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** The result of all runs of a case, in descending order of precedence. */
public enum Verdict {
  FLAKY,
  NOT_REPRODUCED,
  NOT_FIXED,
  DIFFERENT,
  COULD_NOT_RUN,
  CONFIRMED;

  /** Whether the engine contradicted the case, as opposed to confirming it or not running. */
  public boolean isDisagreement() {
    return this != CONFIRMED && this != COULD_NOT_RUN;
  }

  @JsonValue
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
