package casebook.commands.trial;

import casebook.commands.match.Evidence;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;

/** A case whose error {@code releases} threw. */
public record KnownCase(
    @JsonProperty("id") String id,
    @JsonProperty("title") String title,
    @JsonProperty("evidence") Evidence evidence,
    @JsonProperty("releases") List<String> releases) {}
