package casebook.commands.diff;

import casebook.commands.ExecutionOptions;
import casebook.commands.KnownReleases;
import casebook.results.ExitStatus;
import casebook.verify.MatrixCell;
import casebook.verify.ReleaseMatrixRunner;
import java.io.IOException;
import java.util.List;

/** Compares two releases by the cases' records, and runs the cells that those lack. */
public final class DiffRunner {
  private DiffRunner() {}

  /** Executes {@code request}. */
  public static DiffResult run(DiffRequest request) throws IOException {
    ExecutionOptions execution = request.execution();
    KnownReleases.requirePublished(
        List.of(request.source(), request.target()),
        request.selection().cases(),
        execution.host(),
        execution.offline(),
        execution.progress());
    UpgradeDiff diff =
        new UpgradeDiff(
            request.selection(), request.source(), request.target(), request.settings());
    List<ReleaseMatrixRunner.Target> targets = diff.listTargets();
    List<MatrixCell> cells =
        targets.isEmpty()
            ? List.of()
            : execution.withExecutor(
                request.outputDirectory().get(),
                executor ->
                    new ReleaseMatrixRunner(executor, request.settings(), null)
                        .measureAndConfirm(targets));
    ExitStatus runStatus =
        cells.stream().allMatch(MatrixCell::isConclusive)
            ? ExitStatus.OK
            : ExitStatus.COULD_NOT_RUN;
    return new DiffResult(
        diff.createFindings(cells),
        runStatus.and(ExitStatus.ofInvalid(request.selection().invalid())));
  }
}
