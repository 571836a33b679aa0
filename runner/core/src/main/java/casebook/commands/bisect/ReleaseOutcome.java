package casebook.commands.bisect;

import casebook.judge.Outcome;
import com.fasterxml.jackson.annotation.JsonProperty;

/**
 * One release's outcome in a bisection.
 *
 * @param inferred whether the outcome comes from the adjacent releases, and not from a run
 */
public record ReleaseOutcome(
    @JsonProperty("version") String version,
    @JsonProperty("line") String releaseLine,
    @JsonProperty("outcome") Outcome outcome,
    @JsonProperty("inferred") boolean inferred,
    @JsonProperty("detail") String detail) {}
