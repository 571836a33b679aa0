package casebook.commands.export;

import casebook.results.Results;
import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The result of {@code export}.
 *
 * @param projectDirectory null if the runs did not confirm the case, so that nothing was written
 * @param hasData whether the project contains a copy of the case's data
 * @param secretNotes sentences that say which secrets were removed, and how to supply them
 */
public record ExportResult(
    @JsonUnwrapped Results results,
    @JsonProperty("project") @Nullable String projectDirectory,
    @JsonProperty("report") @Nullable String reportFile,
    @JsonIgnore boolean hasData,
    @JsonIgnore List<String> secretNotes) {}
