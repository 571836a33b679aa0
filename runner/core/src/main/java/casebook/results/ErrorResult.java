package casebook.results;

import casebook.model.Cause;
import casebook.model.Observation;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;

/**
 * What a run threw: the root cause's class and message, and the trace.
 *
 * @param inSetUp whether it was thrown before the last statement
 * @param trace the chain of exceptions, outermost first
 */
public record ErrorResult(
    @JsonProperty("class") String className,
    @JsonProperty("message") String message,
    @JsonProperty("inSetUp") boolean inSetUp,
    @JsonProperty("trace") List<Cause> trace) {
  static ErrorResult of(Observation.Thrown thrown) {
    return new ErrorResult(
        thrown.getRootCause().className(),
        thrown.getRootCause().message(),
        thrown.inSetUp(),
        thrown.causes());
  }
}
