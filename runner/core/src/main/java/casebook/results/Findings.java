package casebook.results;

import casebook.model.InvalidCase;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The output of {@code diff} or {@code check}, in the format of {@link Results}.
 *
 * @param from the release that a diff starts from
 * @param to the target of a diff, or what was checked
 * @param facts the measurement conditions, keyed by label, in display order
 * @param runs the executed runs; empty if all outcomes were read from records
 */
public record Findings(
    @JsonProperty("formatVersion") int formatVersion,
    @JsonProperty("command") String command,
    @JsonProperty("from") @Nullable String from,
    @JsonProperty("to") String to,
    @JsonProperty("facts") Map<String, String> facts,
    @JsonProperty("cases") List<Finding> cases,
    @JsonProperty("runs") List<RunResult> runs,
    @JsonProperty("invalid") List<InvalidCase> invalid) {}
