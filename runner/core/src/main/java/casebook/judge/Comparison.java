package casebook.judge;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/**
 * The result of comparing two sides.
 *
 * @param details what differs, what varies between runs, or why nothing was compared; not masked
 */
public record Comparison(Status status, List<String> details) {
  /** The status of a comparison, in ascending order of precedence. */
  public enum Status {
    /** Nothing was compared: a side did not run, both failed in set-up, or neither has a row. */
    NOT_COMPARED,
    /** Column names, types, rows and written tables are equal. */
    SAME,
    /** Both sides throw the same error, possibly in two wordings. */
    SAME_ERROR,
    /** Only floating-point values differ, by no more than rounding. */
    ROUNDING,
    /** A side differs from its own rerun, and all that is stable is equal. */
    NONDETERMINISTIC,
    /** The sides differ in something that is stable. */
    DIFFERENT;

    @JsonValue
    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  static Comparison of(Status status, String... details) {
    return new Comparison(status, List.of(details));
  }

  /** Returns the status of highest precedence, with all distinct details. */
  public static Comparison combine(List<Comparison> parts) {
    return new Comparison(
        parts.stream()
            .map(Comparison::status)
            .max(Comparator.naturalOrder())
            .orElse(Status.NOT_COMPARED),
        parts.stream().flatMap(part -> part.details.stream()).distinct().toList());
  }

  public boolean isDifferent() {
    return status == Status.DIFFERENT;
  }
}
