package casebook.model;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One script on one release, with one set of sources, settings and data.
 *
 * @param task a request that the driver's session executes after the side's SQL statements, or that
 *     the side's Java script receives as a parameter
 */
public record RunSpec(String caseId, Side side, @Nullable Task task) {
  private static final Script NO_SCRIPT = new Script("", "", List.of());

  public RunSpec(String caseId, Side side) {
    this(caseId, side, null);
  }

  /**
   * Returns a run that executes only {@code task}.
   *
   * @param name identifies the run in progress output and in the log's path
   * @param sources Java sources by file name, which the session's class loader provides
   */
  public static RunSpec ofTask(
      String name, Release release, Map<String, String> sources, Task task) {
    Side side =
        new Side(
            "task",
            Side.Role.TASK,
            release,
            NO_SCRIPT,
            sources,
            Map.of(),
            null,
            List.of(),
            JvmOptions.DEFAULT,
            null);
    return new RunSpec(name, side, task);
  }

  public RunSpec withTask(Task newTask) {
    return new RunSpec(caseId, side, newTask);
  }

  public RunSpec withSide(Side newSide) {
    return new RunSpec(caseId, newSide, task);
  }

  /** A run for each side of the case. */
  public static List<RunSpec> of(Case testCase) {
    return testCase.sides().stream().map(side -> new RunSpec(testCase.id(), side)).toList();
  }

  public WorkerKind getWorkerKind() {
    // A confined case is moved to other releases, so the guard is added for each run.
    Side launched = withUserScriptGuard().side();
    return new WorkerKind(launched.release(), side.dependencies(), launched.jvm().toCommandLine());
  }

  /** Adds the engine's guard to a user's script, so that it shares no worker with a case. */
  public RunSpec withUserScriptGuard() {
    UserScriptGuard guard = side.release().engine().userScriptGuard();
    return guard == null || side.script().workingDirectory() == null
        ? this
        : withSide(guard.apply(side));
  }

  public boolean needsOwnJvm() {
    return side.jvm().isolated() || side.release().engine().isolated();
  }

  /** The run that must come first, if there is one. */
  public Optional<RunSpec> findPrepareRun() {
    return Optional.ofNullable(side.prepare()).map(prepare -> new RunSpec(caseId, prepare));
  }

  @Override
  public String toString() {
    return caseId + " (" + side.name() + ", " + side.release() + ")";
  }
}
