package casebook.commands.nightly;

import casebook.commands.report.JoinResult;
import casebook.results.ExitStatus;
import casebook.results.Results;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The output of {@code nightly}.
 *
 * @param shardResults this process's results of the matrix and of the verification, in that order
 * @param joined the same results with verdicts; null if they are only one shard of the job
 */
public record NightlyResult(List<Results> shardResults, @Nullable JoinResult joined) {
  public ExitStatus computeExitStatus() {
    return shardResults.stream()
        .map(Results::computeExitStatus)
        .reduce(ExitStatus.OK, ExitStatus::and);
  }
}
