package casebook.results;

import static java.util.Objects.requireNonNullElse;

import casebook.judge.Judge;
import casebook.judge.Outcome;
import casebook.model.Attempt;
import casebook.model.Observation;
import casebook.model.SecretCollector;
import casebook.model.Side;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One run: it has rows, an error, or the reason why it did not run.
 *
 * @param log the path of the engine's log file
 * @param note that the run was flaky, or that another case leaked into it
 * @param attempts every execution, where there was more than one
 * @param flaky whether the attempts disagreed, and no leak from another case explains it
 */
public record RunResult(
    @JsonProperty("case") String caseId,
    @JsonProperty("side") String side,
    @JsonProperty("role") Side.Role role,
    @JsonProperty("engine") String engine,
    @JsonProperty("version") String version,
    @JsonProperty("outcome") Outcome outcome,
    @JsonProperty("columns") @Nullable List<String> columns,
    @JsonProperty("rows") @Nullable List<List<@Nullable String>> rows,
    @JsonProperty("error") @Nullable ErrorResult error,
    @JsonProperty("reason") @Nullable String reason,
    @JsonProperty("millis") long millis,
    @JsonProperty("jdk") @Nullable Integer jdk,
    @JsonProperty("log") @Nullable String log,
    @JsonProperty("note") @Nullable String note,
    @JsonProperty("attempts") @Nullable List<RunResult> attempts,
    @JsonProperty("flaky") @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean flaky) {

  /** Describes an attempt, with secrets masked. */
  public static RunResult of(Attempt attempt, Outcome outcome) {
    Side side = attempt.run().side();
    Observation observation =
        attempt.observation().mapText(SecretCollector.createMasker(side)::mask);
    Observation.Rows table = observation instanceof Observation.Rows rows ? rows : null;
    return new RunResult(
        attempt.run().caseId(),
        side.name(),
        side.role(),
        side.release().engine().name(),
        side.release().version().text(),
        outcome,
        table == null ? null : table.columns(),
        table == null ? null : table.rows(),
        observation instanceof Observation.Thrown thrown ? ErrorResult.of(thrown) : null,
        getFailureReason(observation),
        attempt.duration().toMillis(),
        attempt.jdk(),
        Objects.toString(attempt.log(), null),
        null,
        null,
        false);
  }

  public RunResult withAttempts(
      List<RunResult> allAttempts, @Nullable String newNote, boolean isFlaky) {
    return new RunResult(
        caseId,
        side,
        role,
        engine,
        version,
        outcome,
        columns,
        rows,
        error,
        reason,
        millis,
        jdk,
        log,
        newNote,
        allAttempts,
        isFlaky);
  }

  /** Reconstructs the observation, so that it can be judged again. */
  public Observation toObservation() {
    if (rows != null) {
      return new Observation.Rows(requireNonNullElse(columns, List.of()), rows);
    }
    if (error != null) {
      return new Observation.Thrown(error.inSetUp(), error.trace());
    }
    String failureReason = requireNonNullElse(reason, "");
    return outcome == Outcome.UNSUPPORTED
        ? new Observation.Unsupported(failureReason)
        : new Observation.NotRun(failureReason);
  }

  /**
   * Returns the observation on one line for {@code other} and {@code could-not-run}; else empty.
   */
  public String formatDetail() {
    return outcome == Outcome.OTHER || outcome == Outcome.COULD_NOT_RUN
        ? AnswerText.formatBrief(toObservation())
        : "";
  }

  public String formatRelease() {
    return engine + ":" + version;
  }

  /** Whether the outcome differs from the expected outcome for {@code role}. */
  public boolean hasUnexpectedOutcome() {
    return outcome != Judge.getExpectedOutcome(role);
  }

  private static @Nullable String getFailureReason(Observation observation) {
    if (observation instanceof Observation.NotRun notRun) {
      return notRun.reason();
    }
    return observation instanceof Observation.Unsupported unsupported ? unsupported.reason() : null;
  }
}
