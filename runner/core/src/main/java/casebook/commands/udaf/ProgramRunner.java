package casebook.commands.udaf;

import static java.util.Objects.requireNonNull;

import casebook.execute.RunExecutor;
import casebook.execute.WorkerReuse;
import casebook.io.InvalidInputException;
import casebook.model.FailureKind;
import casebook.model.Observation;
import casebook.model.RunSpec;
import casebook.model.Task;
import casebook.results.AnswerText;
import casebook.worker.internal.CompilationException;
import casebook.worker.udaf.Declaration;
import casebook.worker.udaf.Execution;
import casebook.worker.udaf.Job;
import casebook.worker.udaf.JobResult;
import casebook.worker.udaf.Program;
import casebook.worker.udaf.Step;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Submits programs as tasks to a driver that executes them on the user's class. */
final class ProgramRunner {
  private static final long ROWS_PER_RUN = 500_000;

  private final RunExecutor executor;
  private final AggregateClass aggregateClass;
  private long processedRowCount;

  ProgramRunner(RunExecutor executor, AggregateClass aggregateClass) {
    this.executor = executor;
    this.aggregateClass = aggregateClass;
  }

  Declaration fetchDeclaration() {
    return requireNonNull(
        executeJob(new InputTable(List.of(), List.of()), List.of(), WorkerReuse.KEPT_WARM)
            .declaration);
  }

  /** Returns an execution for each program, in order. */
  List<Execution> execute(InputTable input, List<Program> programs, WorkerReuse workerReuse) {
    List<Execution> executions = new ArrayList<>();
    long submittedRowCount = processedRowCount;
    for (int end = 1; end <= programs.size(); end++) {
      processedRowCount += streamRowIndexes(programs.get(end - 1)).count();
      if (end == programs.size() || processedRowCount - submittedRowCount > ROWS_PER_RUN) {
        executions.addAll(
            executeJob(input, programs.subList(executions.size(), end), workerReuse).executions);
        submittedRowCount = processedRowCount;
      }
    }
    return executions;
  }

  /** Returns the number of rows aggregated so far, a deterministic measure of work. */
  long getProcessedRowCount() {
    return processedRowCount;
  }

  private JobResult executeJob(InputTable input, List<Program> programs, WorkerReuse workerReuse) {
    Map<Integer, @Nullable Object[]> rows = new HashMap<>();
    programs.stream()
        .flatMapToInt(ProgramRunner::streamRowIndexes)
        .forEach(row -> rows.computeIfAbsent(row, key -> input.rows().get(key).cells().toArray()));
    List<String> classPath = aggregateClass.classPath().stream().map(Path::toString).toList();
    Job job = new Job(aggregateClass.name(), classPath, input.columns(), rows, programs);
    RunSpec run =
        RunSpec.ofTask(
            "udaf",
            aggregateClass.release(),
            aggregateClass.sources(),
            new Task(job, JobResult.class));
    JobResult jobResult =
        getJobResult(executor.execute(List.of(run), workerReuse).get(0).observation());
    if (jobResult.unsupportedReason != null) {
      throw new InvalidInputException(
          "%s cannot run on %s: %s"
              .formatted(
                  aggregateClass.name(), aggregateClass.release(), jobResult.unsupportedReason));
    }
    return jobResult;
  }

  private JobResult getJobResult(Observation observation) {
    if (observation instanceof Observation.Reply reply) {
      return (JobResult) reply.value();
    }
    if (observation instanceof Observation.Thrown thrown
        && thrown.getRootCause().className().equals(CompilationException.class.getName())) {
      throw new InvalidInputException(
          "the sources do not compile against "
              + aggregateClass.release()
              + ":\n"
              + thrown.getRootCause().message());
    }
    String hint =
        observation.isFailure(FailureKind.TIMEOUT)
            ? "; look for an infinite loop, or use fewer rows"
            : "";
    throw new CheckAbortedException(AnswerText.formatBrief(observation) + hint);
  }

  private static IntStream streamRowIndexes(Program program) {
    return program.steps.stream().flatMapToInt(Step::rows);
  }
}
