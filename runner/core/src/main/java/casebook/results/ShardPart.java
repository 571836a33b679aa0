package casebook.results;

import static java.util.Objects.requireNonNull;

import casebook.judge.Verdict;
import casebook.model.Shard;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The job metadata in a shard's results, which allows joining them without the cases.
 *
 * @param plan a digest of the whole job, the same in each of its shards
 * @param status the exit status computed from this shard's runs
 * @param sides every side that {@code verify} is to run, in any shard
 * @param jobId the value of {@code --job-id}
 * @param unselected the repository's other cases; absent for {@code matrix} and in older files
 */
public record ShardPart(
    @JsonProperty("part") Shard part,
    @JsonProperty("plan") String plan,
    @JsonProperty("status") ExitStatus status,
    @JsonProperty("sides") List<PlannedSide> sides,
    @JsonProperty("jobId") @Nullable String jobId,
    @JsonProperty("unselected") @Nullable CaseDescriptions unselected) {
  public ShardPart {
    requireNonNull(part, "part");
    requireNonNull(plan, "plan");
    requireNonNull(status, "status");
    requireNonNull(sides, "sides");
  }

  public ShardPart(Shard part, String plan, ExitStatus status, List<PlannedSide> sides) {
    this(part, plan, status, sides, null, null);
  }

  public ShardPart withJobId(@Nullable String id) {
    return new ShardPart(part, plan, status, sides, id, unselected);
  }

  public ShardPart withUnselected(CaseDescriptions cases) {
    return new ShardPart(part, plan, status, sides, jobId, cases);
  }

  /**
   * One side, and the shard that runs it.
   *
   * @param verdict the verdict of this side alone; absent if it is another shard's
   */
  public record PlannedSide(
      @JsonProperty("case") String caseId,
      @JsonProperty("side") String side,
      @JsonProperty("release") String release,
      @JsonProperty("shard") int shard,
      @JsonProperty("verdict") @Nullable Verdict verdict,
      @JsonProperty("reason") @Nullable String reason) {}

  /** Returns a file name that is unique to the shard, so that shards can share a directory. */
  public static String formatFileName(String command, Shard shard) {
    return command + "-shard-" + shard.index() + "-of-" + shard.count() + ".json";
  }
}
