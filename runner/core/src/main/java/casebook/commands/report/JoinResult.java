package casebook.commands.report;

import casebook.model.Shard;
import casebook.results.ExitStatus;
import casebook.results.JoinedShards;
import java.util.List;

/**
 * The joined shards of a job.
 *
 * @param jobs one entry for each command, the matrix first; empty if every shard is missing
 */
public record JoinResult(List<JoinedShards> jobs) {
  public ExitStatus getExitStatus() {
    return jobs.stream()
        .map(JoinedShards::status)
        .reduce(ExitStatus::and)
        .orElse(ExitStatus.COULD_NOT_RUN);
  }

  public List<Shard> getMissingShards() {
    return jobs.stream().flatMap(job -> job.missing().stream()).distinct().toList();
  }
}
