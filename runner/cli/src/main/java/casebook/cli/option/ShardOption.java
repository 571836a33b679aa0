package casebook.cli.option;

import casebook.commands.ShardOptions;
import casebook.io.InvalidInputException;
import casebook.model.Shard;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that select one shard of a job. */
public final class ShardOption {
  @Option(
      names = "--shard",
      paramLabel = "I/N",
      description =
          "Take part I of N, split by release. `casebook report DIR...` joins the parts' results.")
  @Nullable String text;

  @Option(
      names = "--job-id",
      paramLabel = "ID",
      description =
          "With --shard: identifies the job, such as a CI pipeline. Shards with different ids are never joined.")
  @Nullable String jobId;

  public Optional<Shard> getShard() {
    if (jobId != null && text == null) {
      throw new InvalidInputException("--job-id requires --shard");
    }
    return Optional.ofNullable(text).map(Shard::parse);
  }

  /** Returns null if the whole job is to be executed. */
  public @Nullable ShardOptions toShardOptions() {
    return getShard().map(shard -> new ShardOptions(shard, jobId)).orElse(null);
  }
}
