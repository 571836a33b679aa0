package casebook.judge;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** The classification of one run's observation. */
public enum Outcome {
  SYMPTOM,
  CORRECT,
  /** The observation matches neither the symptom nor the expected answer, or matches both. */
  OTHER,
  /** The release is from before {@code since}, or a dependency was never published for it. */
  UNSUPPORTED,
  COULD_NOT_RUN;

  public static Outcome parse(String text) {
    return valueOf(text.toUpperCase(Locale.ROOT).replace('-', '_'));
  }

  /** Whether the engine ran the script. */
  public boolean hasRun() {
    return this != UNSUPPORTED && this != COULD_NOT_RUN;
  }

  @JsonValue
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
