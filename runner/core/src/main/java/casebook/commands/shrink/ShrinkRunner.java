package casebook.commands.shrink;

import casebook.commands.trial.Query;
import casebook.engine.RowSelector;
import casebook.engine.ScriptRunner;
import casebook.execute.RunExecutor;
import casebook.execute.WorkerReuse;
import casebook.io.SecretMasker;
import casebook.model.Attempt;
import casebook.model.FailureKind;
import casebook.model.Observation;
import casebook.model.Release;
import casebook.model.RunSpec;
import casebook.model.Script;
import casebook.model.Side;
import casebook.model.Task;
import casebook.results.AnswerText;
import casebook.table.UserTable;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Executes the runs of one {@code shrink} command on warm workers. */
final class ShrinkRunner implements ScriptRunner {
  private final RunExecutor executor;
  private final Query query;
  private final Release failingRelease;
  private final @Nullable Release fixedRelease;
  private final RowSelector rowSelector;
  private Script script;
  private int runCount;

  ShrinkRunner(
      RunExecutor executor,
      Query query,
      Release failingRelease,
      @Nullable Release fixedRelease,
      RowSelector.Factory selectorFactory) {
    this.executor = executor;
    this.query = query;
    this.failingRelease = failingRelease;
    this.fixedRelease = fixedRelease;
    script = query.readScript(failingRelease.engine());
    rowSelector = selectorFactory.create(this);
  }

  int getRunCount() {
    return runCount;
  }

  Query getQuery() {
    return query;
  }

  Script getScript() {
    return script;
  }

  List<String> getStatements() {
    return script.statements();
  }

  Release getFailingRelease() {
    return failingRelease;
  }

  Optional<Release> getFixedRelease() {
    return Optional.ofNullable(fixedRelease);
  }

  RowSelector getRowSelector() {
    return rowSelector;
  }

  /** Makes {@code statements} the script of all later runs, and of the written case. */
  void replaceStatements(List<String> statements) {
    if (!statements.equals(script.statements())) {
      script = new Script(script.name(), String.join(";\n", statements), statements);
    }
  }

  /** Returns a masker of the secrets in the script, its settings and its variables. */
  SecretMasker createMasker() {
    return SecretMasker.ofSettings(query.conf())
        .withSettings(query.variables())
        .withEnvironment(System.getenv())
        .withTexts(List.of(script.text()));
  }

  @Override
  public Optional<Observation> runUserScript(List<UserTable> tables, List<String> statements) {
    Attempt attempt = execute(List.of(query.createRun(failingRelease, tables, statements))).get(0);
    return isResultTooLarge(attempt) ? Optional.empty() : Optional.of(requireFinished(attempt));
  }

  @Override
  public Observation runInternalScript(List<String> statements, Map<String, String> settings) {
    Script internal = new Script("internal.sql", String.join(";\n", statements), statements);
    Side side = query.createRun(failingRelease, List.of(), statements).side();
    return observe(new RunSpec(query.command(), side.withScript(internal).withConf(settings)));
  }

  @Override
  public Observation runTask(Script handler, Task task, Map<String, String> settings) {
    return observe(query.createRun(failingRelease, handler, null, settings).withTask(task));
  }

  /** Runs the script on the failing release, and keeps only an exception. */
  Observation runDiscardingResult(List<UserTable> tables) {
    return rowSelector.runDiscardingResult(tables, getStatements());
  }

  /** Runs the script on the fixed release, if there is one. */
  Optional<Observation> runOnFixedRelease(List<UserTable> tables) {
    return getFixedRelease().map(fixed -> observe(query.createRun(fixed, tables, getStatements())));
  }

  /** Runs {@code statements} concurrently on the failing release and on the fixed one, if any. */
  List<Observation> runOnEachRelease(List<UserTable> tables, List<String> statements) {
    List<Release> releases =
        fixedRelease == null ? List.of(failingRelease) : List.of(failingRelease, fixedRelease);
    List<RunSpec> runs =
        releases.stream().map(release -> query.createRun(release, tables, statements)).toList();
    return execute(runs).stream().map(this::requireFinished).toList();
  }

  List<Attempt> execute(List<RunSpec> runs) {
    runCount += runs.size();
    return executor.execute(runs, WorkerReuse.KEPT_WARM);
  }

  private Observation observe(RunSpec run) {
    return requireFinished(execute(List.of(run)).get(0));
  }

  private static boolean isResultTooLarge(Attempt attempt) {
    return attempt.observation().isFailure(FailureKind.RESULT_TOO_LARGE);
  }

  /** Returns the unmasked rows, exception or reply of {@code attempt}. */
  private Observation requireFinished(Attempt attempt) {
    Observation observation = attempt.observation();
    if (observation instanceof Observation.Rows
        || observation instanceof Observation.Thrown
        || observation instanceof Observation.Reply) {
      return observation;
    }
    String reason =
        isResultTooLarge(attempt)
            ? "the result exceeds the size limit; filter or aggregate it"
            : String.join(" ", AnswerText.formatLines(observation.mapText(createMasker()::mask)));
    throw new CouldNotRunException(attempt.run().side().release() + " could not run: " + reason);
  }
}
