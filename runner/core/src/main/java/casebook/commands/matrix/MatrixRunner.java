package casebook.commands.matrix;

import casebook.commands.ExecutionOptions;
import casebook.commands.KnownReleases;
import casebook.commands.ShardOptions;
import casebook.io.Digest;
import casebook.io.InvalidInputException;
import casebook.model.Case;
import casebook.model.Release;
import casebook.results.ExitStatus;
import casebook.results.JoinedShards;
import casebook.results.Results;
import casebook.results.ShardPart;
import casebook.verify.MatrixCell;
import casebook.verify.MeasurementJournal;
import casebook.verify.ReleaseMatrixRunner;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Measures a matrix, or one shard of it, and stores the results. */
public final class MatrixRunner {
  private final MatrixRequest request;
  private final MatrixListener listener;

  /**
   * One shard's work.
   *
   * @param digest identifies the whole job, and is the same in each of its shards
   * @param status the result of looking up the releases
   */
  private record Plan(List<ReleaseMatrixRunner.Target> targets, Digest digest, ExitStatus status) {}

  private MatrixRunner(MatrixRequest request, MatrixListener listener) {
    this.request = request;
    this.listener = listener;
  }

  /** Executes {@code request}. */
  public static MatrixResult run(MatrixRequest request, MatrixListener listener)
      throws IOException {
    ShardOptions shardOptions = request.shardOptions();
    if (shardOptions != null) {
      shardOptions.deleteResults(request.outputDirectory(), "matrix");
    }
    Results shardResults = measureShard(request, listener);
    if (shardOptions != null) {
      shardOptions.writeResults(request.outputDirectory(), shardResults);
      return new MatrixResult(shardResults, shardResults.computeExitStatus());
    }
    JoinedShards joined = JoinedShards.of(List.of(shardResults));
    joined.results().write(request.outputDirectory().resolve(Results.MATRIX_FILE));
    return new MatrixResult(joined.results(), joined.status());
  }

  /** Measures the request's shard, and does not store the results. */
  public static Results measureShard(MatrixRequest request, MatrixListener listener)
      throws IOException {
    MatrixRunner runner = new MatrixRunner(request, listener);
    return runner.executePlan(
        request.onlyNewReleases() ? runner.planNewReleases() : runner.planListedReleases());
  }

  private Plan planListedReleases() {
    List<String> patterns = request.releasePatterns();
    ExecutionOptions execution = request.execution();
    List<Case> cases = request.selection().filter(Case::isReleaseCase).cases();
    List<Release> releases =
        KnownReleases.resolveReleases(
            patterns,
            request.repository(),
            cases,
            execution.host(),
            execution.offline(),
            execution.progress());
    List<ReleaseMatrixRunner.Target> targets =
        Matrix.listTargets(cases, patterns.isEmpty() ? Matrix::listReleases : testCase -> releases);
    if (targets.isEmpty() && request.selection().invalid().isEmpty()) {
      throw new InvalidInputException(
          "no selected case is a release case"
              + (patterns.isEmpty() ? "" : " for " + String.join(", ", patterns)));
    }
    Digest digest = computeCasesDigest();
    targets.forEach(target -> digest.add(target.testCase().id() + " " + target.release()));
    return new Plan(Matrix.select(request.getShard(), targets), digest, ExitStatus.OK);
  }

  private Plan planNewReleases() throws IOException {
    ExecutionOptions execution = request.execution();
    NewReleaseFinder.Result found =
        execution.withProvisioner(
            provisioner ->
                new NewReleaseFinder(provisioner, execution.progress(), execution.offline())
                    .findTargets(request.selection().cases(), request.getShard()));
    listener.onNewReleases(
        request,
        found.targets().stream().map(ReleaseMatrixRunner.Target::release).distinct().toList(),
        found.lookupErrors());
    return new Plan(
        found.targets(),
        computeCasesDigest(),
        found.lookupErrors().isEmpty() ? ExitStatus.OK : ExitStatus.COULD_NOT_RUN);
  }

  private Digest computeCasesDigest() {
    Digest digest = new Digest();
    request
        .selection()
        .cases()
        .forEach(testCase -> digest.add(testCase.id()).add(testCase.computeInputDigest()));
    return digest;
  }

  private Results executePlan(Plan plan) throws IOException {
    Instant start = Instant.now();
    List<Matrix.Row> rows = plan.targets().isEmpty() ? List.of() : measureRows(plan.targets());
    ExitStatus status =
        rows.stream().map(Matrix.Row::getExitStatus).reduce(plan.status(), ExitStatus::and);
    return MatrixCell.toResults(
            "matrix",
            start,
            rows.stream().flatMap(row -> row.cells().values().stream()).toList(),
            request.selection().invalid())
        .asShard(new ShardPart(request.getShard(), plan.digest().toHex(), status, List.of()));
  }

  private List<Matrix.Row> measureRows(List<ReleaseMatrixRunner.Target> targets)
      throws IOException {
    MeasurementJournal journal =
        new MeasurementJournal(request.outputDirectory(), request.reuseObservations());
    if (journal.size() > 0) {
      listener.onResumed(journal.size());
    }
    List<Matrix.Row> rows =
        request
            .execution()
            .withExecutor(
                request.outputDirectory(),
                executor ->
                    new Matrix(new ReleaseMatrixRunner(executor, Map.of(), journal))
                        .measure(targets, request.updateRecords()));
    List<MatrixRowSummary> summaries = new ArrayList<>();
    for (Matrix.Row row : rows) {
      MatrixRowSummary summary = MatrixRowSummary.of(row, request.updateRecords());
      summaries.add(summary);
      listener.onRowMeasured(summary);
      if (request.updateRecords()) {
        row.updateRecord();
      }
    }
    journal.finish();
    listener.onFinished(summaries, request.updateRecords());
    return rows;
  }
}
