package casebook.results;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import casebook.io.AtomicFiles;
import casebook.io.InvalidInputException;
import casebook.io.Json;
import casebook.model.InvalidCase;
import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The case results and run results of one command.
 *
 * @param startedAt an instant in ISO 8601
 * @param invalid the cases that failed validation and did not run
 * @param shard present if these are one shard's runs, which give no verdicts until they are joined
 */
public record Results(
    @JsonProperty("formatVersion") int formatVersion,
    @JsonProperty("command") String command,
    @JsonProperty("startedAt") String startedAt,
    @JsonProperty("millis") long millis,
    @JsonProperty("cases") List<CaseResult> cases,
    @JsonProperty("runs") List<RunResult> runs,
    @JsonProperty("invalid") List<InvalidCase> invalid,
    @JsonProperty("shard") @Nullable ShardPart shard) {
  public static final int FORMAT_VERSION = 1;
  public static final String FILE = "results.json";
  public static final String MATRIX_FILE = "matrix.json";

  public Results {
    requireNonNull(startedAt, "startedAt");
    requireNonNull(cases, "cases");
    requireNonNull(runs, "runs");
    requireNonNull(invalid, "invalid");
  }

  public Results(
      int formatVersion,
      String command,
      String startedAt,
      long millis,
      List<CaseResult> cases,
      List<RunResult> runs,
      List<InvalidCase> invalid) {
    this(formatVersion, command, startedAt, millis, cases, runs, invalid, null);
  }

  public static Results of(
      String command,
      Instant start,
      List<CaseResult> cases,
      List<RunResult> runs,
      List<InvalidCase> invalid) {
    return new Results(
        FORMAT_VERSION,
        command,
        start.truncatedTo(ChronoUnit.SECONDS).toString(),
        Duration.between(start, Instant.now()).toMillis(),
        cases,
        runs,
        invalid);
  }

  public static Results read(Path file) {
    return StoredJson.read(file, Results.class, FORMAT_VERSION, "")
        .orElseThrow(
            () ->
                new InvalidInputException(file + ": no results yet; run `casebook verify` first"));
  }

  @JsonIgnore
  public boolean isMatrix() {
    return command.equals("matrix");
  }

  public Results asShard(ShardPart part) {
    return new Results(formatVersion, command, startedAt, millis, cases, runs, invalid, part);
  }

  public void write(Path file) {
    AtomicFiles.write(file, Json.write(this) + "\n");
  }

  public Map<String, List<RunResult>> groupRunsByCase() {
    return runs.stream().collect(groupingBy(RunResult::caseId));
  }

  public ExitStatus computeExitStatus() {
    return cases.stream()
        .flatMap(result -> Stream.ofNullable(result.verdict()))
        .map(ExitStatus::of)
        .reduce(ExitStatus.ofInvalid(invalid), ExitStatus::and)
        .and(shard == null ? ExitStatus.OK : shard.status());
  }
}
