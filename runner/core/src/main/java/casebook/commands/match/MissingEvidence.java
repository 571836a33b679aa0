package casebook.commands.match;

import com.fasterxml.jackson.annotation.JsonProperty;

/**
 * One reason why a case is a candidate and not a match.
 *
 * @param nextStep what the user can do to confirm or exclude the case
 */
public record MissingEvidence(
    @JsonProperty("reason") String reason, @JsonProperty("nextStep") String nextStep) {}
