package casebook.commands.report;

import casebook.results.JoinedShards;
import casebook.results.Results;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Provides the results from which reports are rendered. */
public final class ReportRunner {
  private ReportRunner() {}

  /** Reads the stored results of {@code verify} or, if there are none, of {@code matrix}. */
  public static Results readResults(Path outputDirectory) {
    Path verifyFile = outputDirectory.resolve(Results.FILE);
    Path matrixFile = outputDirectory.resolve(Results.MATRIX_FILE);
    return Results.read(
        Files.notExists(verifyFile) && Files.exists(matrixFile) ? matrixFile : verifyFile);
  }

  /** Joins stored shards, and stores the joined results. */
  public static JoinResult joinShards(JoinRequest request) {
    return storeJobs(
        JoinedShards.read(request.shardDirectories(), request.jobId()), request.outputDirectory());
  }

  /** Treats each element of {@code shardResults} as a job's only shard, and stores it joined. */
  public static JoinResult joinUnsharded(List<Results> shardResults, Path outputDirectory) {
    return storeJobs(
        shardResults.stream().map(results -> JoinedShards.of(List.of(results))).toList(),
        outputDirectory);
  }

  private static JoinResult storeJobs(List<JoinedShards> jobs, Path outputDirectory) {
    for (JoinedShards job : jobs) {
      Results results = job.results();
      results.write(
          outputDirectory.resolve(results.isMatrix() ? Results.MATRIX_FILE : Results.FILE));
    }
    return new JoinResult(jobs);
  }
}
