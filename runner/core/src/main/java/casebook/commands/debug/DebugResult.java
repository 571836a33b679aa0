package casebook.commands.debug;

import casebook.results.CaseResult;
import casebook.results.ExitStatus;
import casebook.results.RunResult;
import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The result of {@code debug}.
 *
 * @param cases the one case
 * @param runs the one run
 * @param classLog null unless loaded classes were logged
 */
public record DebugResult(
    @JsonProperty("cases") List<CaseResult> cases,
    @JsonProperty("runs") List<RunResult> runs,
    @JsonProperty("sources") String sourceRoot,
    @JsonProperty("breakpoints") List<Breakpoint> breakpoints,
    @JsonProperty("classLog") @Nullable String classLog,
    @JsonIgnore ExitStatus exitStatus) {}
