package casebook.commands.doctor;

import casebook.results.ExitStatus;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;

/** The checks of a host, in display order. */
public record DoctorResult(@JsonProperty("checks") List<Check> checks) {
  /** The outcome of one check. */
  public record Check(
      @JsonProperty("name") String name,
      @JsonProperty("ok") boolean ok,
      @JsonProperty("detail") String detail) {}

  public ExitStatus computeExitStatus() {
    return checks.stream().allMatch(Check::ok) ? ExitStatus.OK : ExitStatus.COULD_NOT_RUN;
  }
}
