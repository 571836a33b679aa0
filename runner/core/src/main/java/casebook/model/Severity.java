package casebook.model;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The impact of a bug. The declaration order, most severe first, is the sort order everywhere. */
public enum Severity {
  /** Stored data is destroyed, or wrong data is written. */
  DATA_LOSS,
  WRONG_RESULT,
  CRASH;

  /**
   * Returns the highest severity named in {@code tags}, or else the one that the symptom implies.
   *
   * @param throwsException whether every alternative of the symptom is an exception
   */
  public static Severity of(List<String> tags, boolean throwsException) {
    return Stream.of(values())
        .filter(severity -> tags.contains(severity.toString()))
        .findFirst()
        .orElse(throwsException ? CRASH : WRONG_RESULT);
  }

  /** Returns the display text, such as "data loss". */
  public String getLabel() {
    return toString().replace('-', ' ');
  }

  @JsonValue
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
