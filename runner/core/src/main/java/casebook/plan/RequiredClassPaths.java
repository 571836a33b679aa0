package casebook.plan;

import casebook.model.Case;
import casebook.model.Release;
import casebook.model.RunSpec;
import casebook.model.WorkerKind;
import java.util.List;
import java.util.stream.Stream;

/** Lists the class paths that runs need, each as a worker kind without JVM flags. */
public final class RequiredClassPaths {
  private RequiredClassPaths() {}

  /** Returns the distinct class paths of {@code runs} and their prepare steps. */
  public static List<WorkerKind> of(Stream<RunSpec> runs) {
    return runs.flatMap(run -> Stream.concat(Stream.of(run), run.findPrepareRun().stream()))
        .map(run -> new WorkerKind(run.side().release(), run.side().dependencies(), List.of()))
        .distinct()
        .toList();
  }

  /** Returns every run that a matrix may execute for {@code testCase} on {@code release}. */
  public static Stream<RunSpec> listWorkerKinds(Case testCase, Release release) {
    return Stream.concat(Stream.of(testCase.getFailingSide()), testCase.getWorkarounds().stream())
        .map(side -> new RunSpec(testCase.id(), side.withRelease(release)));
  }
}
