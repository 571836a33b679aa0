package casebook.commands;

import static java.util.Objects.requireNonNull;

import casebook.model.Shard;
import casebook.results.Results;
import casebook.results.ShardPart;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * The part of a job that this process executes.
 *
 * @param jobId identifies the job; shards with different ids are never joined
 */
public record ShardOptions(Shard shard, @Nullable String jobId) {
  /** Returns the file for this shard's results of {@code command}. */
  public Path getResultsFile(Path outputDirectory, String command) {
    return outputDirectory.resolve(ShardPart.formatFileName(command, shard));
  }

  /** Deletes earlier results, which would be joined if this execution did not finish. */
  public void deleteResults(Path outputDirectory, String command) throws IOException {
    Files.deleteIfExists(getResultsFile(outputDirectory, command));
  }

  /** Stores this shard's {@code results} with the job id. */
  public void writeResults(Path outputDirectory, Results results) {
    results
        .asShard(requireNonNull(results.shard()).withJobId(jobId))
        .write(getResultsFile(outputDirectory, results.command()));
  }
}
