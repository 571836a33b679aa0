package casebook.commands.udaf;

import casebook.model.Cause;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A fault of an aggregate, on the smallest input that was found for it.
 *
 * @param needs the schedule features that it requires, besides splitting and merging
 * @param minimal whether each of the rows is needed
 * @param expected what a single pass gives; null if that throws
 * @param actual null if a step throws
 * @param cause what the first wrong step does
 * @param onAllRows the same fault on the whole input, if that is small
 */
public record Fault(
    @JsonProperty("kind") Kind kind,
    @JsonProperty("needs") List<String> needs,
    @JsonProperty("partitions") List<Partition> partitions,
    @JsonProperty("otherGroup") @Nullable Partition otherGroup,
    @JsonProperty("minimal") boolean minimal,
    @JsonProperty("expected") @Nullable String expected,
    @JsonProperty("actual") @Nullable String actual,
    @JsonProperty("error") @Nullable Cause error,
    @JsonProperty("cause") String cause,
    @JsonProperty("steps") List<Line> steps,
    @JsonProperty("onAllRows") List<Example> onAllRows) {

  /** The kinds of fault, in display order. */
  public enum Kind {
    STATIC_STATE,
    WRONG_RESULT,
    EXCEPTION,
    /** A wrong result, from rows whose single passes also differ by row order. */
    ROW_ORDER;

    @JsonValue
    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  /** A partition's line numbers in the input file, and its first rows as text. */
  public record Partition(
      @JsonProperty("lines") List<Long> lines, @JsonProperty("rows") String rows) {}

  /**
   * A step, with the state that it left its buffer in.
   *
   * @param state null if the step threw
   * @param wrong whether it is the first faulty step
   */
  public record Line(
      @JsonProperty("task") String task,
      @JsonProperty("call") String call,
      @JsonProperty("rows") @Nullable String rows,
      @JsonProperty("buffer") @Nullable String buffer,
      @JsonProperty("state") @Nullable String state,
      @JsonProperty("wrong") boolean wrong) {}

  /** A partitioning, in merge order, and its result. */
  public record Example(
      @JsonProperty("partitions") List<String> partitions,
      @JsonProperty("actual") String actual,
      @JsonProperty("cause") String cause) {}
}
