package casebook.results;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import casebook.io.InvalidInputException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Rejects a stale shard file from an earlier execution of the same job. */
final class ShardJobValidator {
  /** Longer than a CI queue's delay, and shorter than the interval between nightly jobs. */
  private static final Duration MAX_IDLE_TIME = Duration.ofHours(6);

  private record ShardFile(Path path, @Nullable String jobId, Instant start, Instant end) {}

  private ShardJobValidator() {}

  /**
   * Requires one job id in all {@code files}. Without job ids, requires that no interval longer
   * than {@link #MAX_IDLE_TIME} separates the shards.
   */
  static void requireSameJob(Map<Path, Results> files, @Nullable String expectedJobId) {
    List<ShardFile> shards =
        files.entrySet().stream()
            .map(file -> describeFile(file.getKey(), file.getValue()))
            .sorted(comparing(ShardFile::start))
            .toList();
    if (shards.isEmpty()) {
      return;
    }
    String jobId = expectedJobId != null ? expectedJobId : shards.get(shards.size() - 1).jobId();
    ShardFile lastToEnd = shards.get(0);
    for (ShardFile shard : shards) {
      if (!Objects.equals(shard.jobId(), jobId)) {
        throw createError(
            shard,
            "it has "
                + describeJobId(shard.jobId())
                + ", but this job has "
                + describeJobId(jobId));
      }
      if (jobId == null && shard.start().isAfter(lastToEnd.end().plus(MAX_IDLE_TIME))) {
        throw createError(
            lastToEnd,
            "it ended at "
                + lastToEnd.end()
                + ", more than "
                + MAX_IDLE_TIME.toHours()
                + " hours before "
                + shard.path()
                + " started, and they share no --job-id");
      }
      if (shard.end().isAfter(lastToEnd.end())) {
        lastToEnd = shard;
      }
    }
  }

  private static ShardFile describeFile(Path path, Results results) {
    try {
      Instant start = Instant.parse(results.startedAt());
      return new ShardFile(
          path, requireNonNull(results.shard()).jobId(), start, start.plusMillis(results.millis()));
    } catch (DateTimeParseException e) {
      throw new InvalidInputException(
          path + ": startedAt `" + results.startedAt() + "` is not an ISO 8601 instant");
    }
  }

  private static String describeJobId(@Nullable String jobId) {
    return jobId == null ? "no --job-id" : "--job-id " + jobId;
  }

  private static InvalidInputException createError(ShardFile shard, String cause) {
    return new InvalidInputException(
        shard.path() + " is from another job: " + cause + "; rerun that shard, or delete the file");
  }
}
