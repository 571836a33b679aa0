package casebook.commands.match;

import casebook.model.Cause;
import casebook.results.CaseResult;
import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The result of {@code match}, with the strongest evidence first in each list.
 *
 * @param cases those that the log identifies
 * @param candidates those that the log resembles and does not identify
 * @param ruledOut those that the log resembles, but whose bug its release does not have
 * @param traceCount the number of stack traces in the log
 * @param traceAdvice how to make the clients that omit stack traces print them
 */
public record LogMatchResult(
    @JsonProperty("cases") List<Entry> cases,
    @JsonProperty("candidates") List<Entry> candidates,
    @JsonProperty("ruledOut") List<RuledOutCase> ruledOut,
    @JsonProperty("traceCount") long traceCount,
    @JsonIgnore List<String> traceAdvice) {

  /**
   * A case, the first exception that fits it best, and the remedies.
   *
   * @param file the archive entry that holds the exception; absent if the log is not an archive
   * @param occurrences the number of exceptions that fit the case this well
   * @param exception its class, the first line of its message and its throwing frame, masked
   * @param alike the ids of the other cases that fit the exception equally well
   * @param logReleases the releases of the case's engine that the log names
   * @param missingEvidence for a candidate, why it is not identified and what would settle it
   * @param workaroundLines the workarounds with their rewrites, for the terminal
   */
  public record Entry(
      @JsonUnwrapped CaseResult testCase,
      @JsonProperty("evidence") Evidence evidence,
      @JsonProperty("file") @Nullable String file,
      @JsonProperty("line") long line,
      @JsonProperty("occurrences") long occurrences,
      @JsonProperty("exception") Cause exception,
      @JsonProperty("alike") List<String> alike,
      @JsonProperty("logReleases") List<String> logReleases,
      @JsonProperty("missingEvidence") List<MissingEvidence> missingEvidence,
      @JsonProperty("trigger") @Nullable String trigger,
      @JsonProperty("affectedReleases") String affectedReleases,
      @JsonProperty("fixedReleases") String fixedReleases,
      @JsonProperty("unmeasuredReleases") String unmeasuredReleases,
      @JsonProperty("workarounds") List<String> workarounds,
      @JsonIgnore List<String> workaroundLines) {}

  /** A case that was measured on the log's releases and did not show its symptom. */
  public record RuledOutCase(
      @JsonProperty("id") String id, @JsonProperty("logReleases") List<String> logReleases) {}
}
