package casebook.commands.udaf;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What {@code udaf} found. It holds the user's data, and is never stored.
 *
 * @param reason why the check could not run, or why nothing was compared
 */
public record UdafResult(
    @JsonProperty("class") String className,
    @JsonProperty("engine") String engine,
    @JsonProperty("version") String version,
    @JsonProperty("seed") long seed,
    @JsonProperty("verdict") Verdict verdict,
    @JsonProperty("reason") @Nullable String reason,
    @JsonProperty("checked") @Nullable Checked checked,
    @JsonProperty("faults") List<Fault> faults) {

  /** How the check ended. */
  public enum Verdict {
    NO_FAULT,
    FAULT,
    /** No fault was found, but the input could not have shown a faulty merge. */
    NOTHING_COMPARED,
    COULD_NOT_RUN;

    @JsonValue
    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  /**
   * What was run.
   *
   * @param columns each argument's column and type
   * @param singlePass the result over all rows; null if that throws
   * @param passedCount the schedules whose result was compared with a single pass and accepted
   * @param identicalCount those of them that needed no tolerance
   * @param otherRowOrderCount those of them that only {@code --any-order} accepts
   * @param reversedPass the result over all rows in reverse order, if it is another result
   */
  public record Checked(
      @JsonProperty("interface") String contract,
      @JsonProperty("columns") List<String> columns,
      @JsonProperty("rows") int rows,
      @JsonProperty("schedules") int schedules,
      @JsonProperty("singlePass") @Nullable String singlePass,
      @JsonProperty("passed") int passedCount,
      @JsonProperty("identical") int identicalCount,
      @JsonProperty("otherRowOrder") int otherRowOrderCount,
      @JsonProperty("reversedPass") @Nullable String reversedPass) {}
}
