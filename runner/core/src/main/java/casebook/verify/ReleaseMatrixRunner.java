package casebook.verify;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import casebook.execute.RunExecutor;
import casebook.execute.WorkerReuse;
import casebook.judge.Outcome;
import casebook.model.Attempt;
import casebook.model.Case;
import casebook.model.Release;
import casebook.model.RunSpec;
import casebook.model.Side;
import casebook.model.Version;
import casebook.results.ReleaseRecord;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Measures release cases on releases: the failing side with just the release replaced, and the
 * workarounds where it shows the symptom. Used by matrix, diff, bisect and check.
 */
public final class ReleaseMatrixRunner {
  private final RunExecutor executor;
  private final Map<String, String> defaultSettings;
  private final @Nullable MeasurementJournal journal;

  /** A case to measure on a release. */
  public record Target(Case testCase, Release release) {}

  /**
   * @param defaultSettings settings that each case's own override
   */
  public ReleaseMatrixRunner(
      RunExecutor executor,
      Map<String, String> defaultSettings,
      @Nullable MeasurementJournal journal) {
    this.executor = executor;
    this.defaultSettings = Map.copyOf(defaultSettings);
    this.journal = journal;
  }

  /** A cell for each target, in the order given, from shared workers. */
  public List<MatrixCell> measure(List<Target> targets) {
    List<Task> failing =
        targets.stream()
            .map(
                target ->
                    createTask(
                        target.testCase(), target.testCase().getFailingSide(), target.release()))
            .toList();
    Map<RunSpec, Measurement> measured =
        executeTasks(failing, WorkerReuse.SHARED, this::listWorkaroundTasks);
    return failing.stream()
        .map(task -> createCell(requireNonNull(measured.get(task.run())), measured))
        .toList();
  }

  /** Reruns the failing side of each cell in a new JVM, and returns the final cells. */
  public List<MatrixCell> confirm(List<MatrixCell> cells) {
    List<Measurement> unconfirmed =
        cells.stream().map(MatrixCell::failing).filter(Measurement::needsIsolatedRerun).toList();
    Map<RunSpec, Measurement> isolated =
        executeTasks(
            unconfirmed.stream().map(first -> new Task(first.testCase(), first.getRun())).toList(),
            WorkerReuse.ALONE,
            unused -> List.of());
    Map<RunSpec, Measurement> measured = new HashMap<>();
    cells.forEach(
        cell ->
            cell.getMeasurements()
                .forEach(measurement -> measured.put(measurement.getRun(), measurement)));
    List<Measurement> resolved =
        new IsolatedRerun(executor)
            .resolveAll(
                unconfirmed,
                unconfirmed.stream()
                    .map(first -> requireNonNull(isolated.get(first.getRun())).reportedAttempt())
                    .toList());
    resolved.forEach(measurement -> measured.put(measurement.getRun(), measurement));
    // A leak may have hidden the symptom, and with it the need for the workarounds.
    List<Task> missing =
        resolved.stream()
            .flatMap(measurement -> listWorkaroundTasks(measurement).stream())
            .filter(task -> !measured.containsKey(task.run()))
            .toList();
    measured.putAll(executeTasks(missing, WorkerReuse.SHARED, unused -> List.of()));
    return cells.stream()
        .map(cell -> createCell(requireNonNull(measured.get(cell.failing().getRun())), measured))
        .toList();
  }

  /** Measures the targets, and confirms the cells with an unexpected outcome. */
  public List<MatrixCell> measureAndConfirm(List<Target> targets) {
    List<MatrixCell> cells = measure(targets);
    List<MatrixCell> unconfirmed =
        cells.stream().filter(ReleaseMatrixRunner::hasUnexpectedOutcome).toList();
    Map<RunSpec, MatrixCell> confirmed =
        confirm(unconfirmed).stream().collect(toMap(cell -> cell.failing().getRun(), cell -> cell));
    return cells.stream()
        .map(cell -> confirmed.getOrDefault(cell.failing().getRun(), cell))
        .toList();
  }

  /**
   * Whether the outcome differs from that of the nearest earlier recorded release or, without one,
   * from the claim. This only selects reruns.
   */
  private static boolean hasUnexpectedOutcome(MatrixCell cell) {
    Map.Entry<Version, ReleaseRecord.Cell> nearest =
        ReleaseRecord.readCells(cell.getCase()).floorEntry(cell.getRelease().version());
    Outcome claimed =
        cell.getRelease().version().equals(cell.getCase().getFailingSide().release().version())
            ? Outcome.SYMPTOM
            : Outcome.CORRECT;
    return cell.getOutcome() != (nearest == null ? claimed : nearest.getValue().outcome());
  }

  private record Task(Case testCase, RunSpec run) {}

  private Task createTask(Case testCase, Side side, Release release) {
    return new Task(
        testCase,
        new RunSpec(testCase.id(), side.withRelease(release).withDefaultConf(defaultSettings)));
  }

  private List<Task> listWorkaroundTasks(Measurement measurement) {
    Side side = measurement.getRun().side();
    return side.role() == Side.Role.FAILING && measurement.getOutcome() == Outcome.SYMPTOM
        ? measurement.testCase().getWorkarounds().stream()
            .map(workaround -> createTask(measurement.testCase(), workaround, side.release()))
            .toList()
        : List.of();
  }

  private MatrixCell createCell(Measurement failing, Map<RunSpec, Measurement> measured) {
    return new MatrixCell(
        failing,
        listWorkaroundTasks(failing).stream()
            .map(task -> requireNonNull(measured.get(task.run())))
            .toList());
  }

  private Map<RunSpec, Measurement> executeTasks(
      List<Task> tasks, WorkerReuse workerReuse, Function<Measurement, List<Task>> followUps) {
    Map<String, Case> testCases =
        tasks.stream()
            .map(Task::testCase)
            .collect(toMap(Case::id, testCase -> testCase, (first, same) -> first));
    Map<RunSpec, Measurement> measured = new HashMap<>();
    executor.executeAndFollow(
        listPendingRuns(tasks, workerReuse, followUps, measured),
        workerReuse,
        attempt -> {
          Measurement measurement =
              Measurement.of(requireNonNull(testCases.get(attempt.run().caseId())), attempt);
          measured.put(attempt.run(), measurement);
          if (journal != null) {
            journal.add(measurement, workerReuse);
          }
          return listPendingRuns(followUps.apply(measurement), workerReuse, followUps, measured);
        });
    return measured;
  }

  /** The runs still to execute, once all that the journal holds is in {@code measured}. */
  private List<RunSpec> listPendingRuns(
      List<Task> tasks,
      WorkerReuse workerReuse,
      Function<Measurement, List<Task>> followUps,
      Map<RunSpec, Measurement> measured) {
    List<RunSpec> runs = new ArrayList<>();
    for (Task task : tasks) {
      Optional<Attempt> journaled =
          journal == null ? Optional.empty() : journal.find(task.run(), workerReuse);
      if (journaled.isPresent()) {
        Measurement measurement = Measurement.of(task.testCase(), journaled.get());
        measured.put(task.run(), measurement);
        runs.addAll(
            listPendingRuns(followUps.apply(measurement), workerReuse, followUps, measured));
      } else {
        runs.add(task.run());
      }
    }
    return runs;
  }
}
