package casebook.commands.nightly;

import casebook.commands.ShardOptions;
import casebook.commands.matrix.MatrixListener;
import casebook.commands.matrix.MatrixRequest;
import casebook.commands.matrix.MatrixRunner;
import casebook.commands.report.ReportRunner;
import casebook.commands.verify.VerifyRequest;
import casebook.commands.verify.VerifyRunner;
import casebook.results.CaseResult;
import casebook.results.Results;
import casebook.results.RunResult;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;

/** Verifies the selected cases, measures the new releases, and stores both results. */
public final class NightlyRunner {
  private NightlyRunner() {}

  /** Executes {@code request}. */
  public static NightlyResult run(
      NightlyRequest request,
      BiConsumer<CaseResult, List<RunResult>> verdictListener,
      MatrixListener matrixListener)
      throws IOException {
    Path outputDirectory = request.outputDirectory();
    ShardOptions shardOptions = request.shardOptions();
    if (shardOptions != null) {
      shardOptions.deleteResults(outputDirectory, "verify");
      shardOptions.deleteResults(outputDirectory, "matrix");
    }
    MatrixRequest matrixRequest = createMatrixRequest(request);
    Results verifyResults =
        VerifyRunner.verifyShard(
                createVerifyRequest(request), matrixRequest.getShard(), verdictListener)
            .results();
    List<Results> shardResults =
        List.of(MatrixRunner.measureShard(matrixRequest, matrixListener), verifyResults);
    if (shardOptions == null) {
      return new NightlyResult(
          shardResults, ReportRunner.joinUnsharded(shardResults, outputDirectory));
    }
    // Both files are written last, so that an interrupted shard counts as missing.
    shardResults.forEach(results -> shardOptions.writeResults(outputDirectory, results));
    return new NightlyResult(shardResults, null);
  }

  private static VerifyRequest createVerifyRequest(NightlyRequest request) {
    return new VerifyRequest(
        request::repository,
        request.selection(),
        /* selectedByName= */ false,
        /* repeatCount= */ 1,
        /* clusterRelease= */ null,
        request.shardOptions(),
        request.outputDirectory(),
        request.execution());
  }

  private static MatrixRequest createMatrixRequest(NightlyRequest request) {
    return new MatrixRequest(
        request.repository(),
        request.selection(),
        /* selectedByName= */ false,
        /* releasePatterns= */ List.of(),
        /* onlyNewReleases= */ true,
        /* updateRecords= */ false,
        /* reuseObservations= */ false,
        request.shardOptions(),
        request.outputDirectory(),
        request.execution());
  }
}
