package casebook.commands.shrink;

import static java.util.Objects.requireNonNull;

import casebook.commands.ExecutionOptions;
import casebook.commands.KnownReleases;
import casebook.commands.trial.Query;
import casebook.commands.trial.Trial;
import casebook.engine.EngineSupport;
import casebook.engine.RowSelector;
import casebook.io.InvalidInputException;
import casebook.io.ScratchDirectory;
import casebook.io.SecretMasker;
import casebook.judge.Judge;
import casebook.judge.Verdict;
import casebook.load.CaseRepository;
import casebook.model.Case;
import casebook.model.Observation;
import casebook.model.Release;
import casebook.model.RunSpec;
import casebook.model.Side;
import casebook.results.AnswerText;
import casebook.results.ExitStatus;
import casebook.results.RunResult;
import casebook.table.UserTable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.RejectedExecutionException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Implements {@code casebook shrink}. */
public final class Shrinker {
  private static final String COMMAND = "shrink";

  private final ShrinkRequest request;
  private final ShrinkListener listener;
  private final ShrinkRunner runner;
  private @Nullable FailingRowReport failingRows;
  private @Nullable ShrunkCase shrunkCase;
  private List<RunResult> verificationRuns = List.of();

  private Shrinker(ShrinkRequest request, ShrinkListener listener, ShrinkRunner runner) {
    this.request = request;
    this.listener = listener;
    this.runner = runner;
  }

  public static ShrinkResult shrink(ShrinkRequest request, ShrinkListener listener)
      throws IOException {
    ExecutionOptions execution = request.execution();
    execution.requireEmbedded(COMMAND, "its workers write tables to this machine");
    if (request.query().tables().isEmpty()) {
      throw new InvalidInputException("name the table to shrink with --table NAME=PATH");
    }
    Path caseDirectory = request.caseDirectory();
    if (caseDirectory == null && !request.listFailingRows()) {
      throw new InvalidInputException("name the new case's directory with --to DIR");
    }
    List<Release> releases = parseReleases(request);
    RowSelector.Factory selectorFactory = getSelectorFactory(releases.get(0));
    Release failing = addDriverExtension(releases.get(0), selectorFactory, request.home());
    Release fixed = releases.size() == 1 || caseDirectory == null ? null : releases.get(1);
    return execution.withScratchDirectory(
        releases,
        (scratch, router) -> {
          List<UserTable> tables = request.query().stageTables(scratch, execution);
          releases.forEach(release -> tables.forEach(table -> Query.checkReadable(table, release)));
          if (caseDirectory != null) {
            ShrunkCaseWriter.checkDirectory(caseDirectory, tables);
          }
          Query query = request.query().createQuery(COMMAND, tables);
          return execution.withExecutor(
              scratch.createDirectory(),
              executor -> {
                ShrinkRunner runner =
                    new ShrinkRunner(
                        executor.withRouter(router), query, failing, fixed, selectorFactory);
                return new Shrinker(request, listener, runner).shrinkTables(tables, scratch);
              });
        });
  }

  /** Returns the failing release, and then the fixed one if there is one. */
  private static List<Release> parseReleases(ShrinkRequest request) {
    ExecutionOptions execution = request.execution();
    if (request.fixed() != null) {
      execution.requireNoCluster("--fixed");
    }
    List<Release> releases =
        Stream.concat(Stream.of(request.failing()), Stream.ofNullable(request.fixed()))
            .map(request.repository().getFixtures()::parseRelease)
            .toList();
    if (releases.size() == 2 && releases.get(0).equals(releases.get(1))) {
      throw new InvalidInputException("--failing and --fixed name the same release");
    }
    if (releases.stream().map(Release::engine).distinct().count() > 1) {
      throw new InvalidInputException(
          "--failing %s and --fixed %s must be releases of the same engine"
              .formatted(releases.get(0), releases.get(1)));
    }
    KnownReleases.requirePublished(
        releases, List.of(), execution.host(), execution.offline(), execution.progress());
    return releases;
  }

  private static RowSelector.Factory getSelectorFactory(Release release) {
    return EngineSupport.of(release.engine())
        .getRowSelectorFactory()
        .orElseThrow(() -> new InvalidInputException("`shrink` is not supported on " + release));
  }

  private static Release addDriverExtension(
      Release release, RowSelector.Factory selectorFactory, Path home) {
    return selectorFactory
        .getDriverExtension()
        .map(home.resolve("fixtures/drivers")::resolve)
        .map(sources -> release.engine().withDriverExtension(sources).getRelease(release.version()))
        .orElse(release);
  }

  private ShrinkResult shrinkTables(List<UserTable> tables, ScratchDirectory scratch) {
    SecretMasker masker = runner.createMasker();
    listener.onSecretsFound(masker);
    try {
      TableMinimizer minimizer =
          new TableMinimizer(
              runner,
              new TableSubsetWriter(runner.getRowSelector(), scratch),
              tables,
              request.ordered(),
              request.execution().progress()::onMessage);
      if (request.listFailingRows()) {
        failingRows = minimizer.listFailingRows().maskRemainderResult(masker);
        listener.onFailingRowsListed(failingRows);
      }
      return request.caseDirectory() == null
          ? createResult(ExitStatus.OK, null)
          : minimizeAndVerify(minimizer);
    } catch (CouldNotRunException e) {
      return createResult(ExitStatus.COULD_NOT_RUN, e.getMessage());
    }
  }

  private ShrinkResult minimizeAndVerify(TableMinimizer minimizer) {
    Reproducer reproducer;
    try {
      reproducer = minimizer.minimize();
    } catch (CancellationException | RejectedExecutionException | CouldNotRunException e) {
      shrunkCase =
          minimizer
              .getSmallestReproducer()
              .map(smallest -> writeCase(smallest, minimizer))
              .orElse(null);
      listener.onStopped(shrunkCase);
      throw e;
    }
    ShrunkCase written = writeCase(reproducer, minimizer);
    shrunkCase = written.missingKeys().isEmpty() ? verifyCase(written) : written;
    listener.onShrunk(shrunkCase, runner.getRunCount());
    if (reproducer.failsOnFixedRelease()) {
      Release fixed = runner.getFixedRelease().orElseThrow();
      Observation observation = requireNonNull(written.observations().get(fixed));
      return createResult(
          ExitStatus.INVALID,
          "%s is no fix: it fails on these rows too, with %s"
              .formatted(fixed, AnswerText.formatBrief(observation)));
    }
    Verdict verdict = shrunkCase.verdict();
    return createResult(verdict == null ? ExitStatus.OK : ExitStatus.of(verdict), null);
  }

  private ShrunkCase writeCase(Reproducer reproducer, TableMinimizer minimizer) {
    return new ShrunkCaseWriter(runner, reproducer)
        .writeCase(
            requireNonNull(request.caseDirectory()), minimizer.getSizes(), request.ordered());
  }

  /** Reads the written case back, runs its two sides on the warm workers, and judges them. */
  private ShrunkCase verifyCase(ShrunkCase written) {
    Path directory = written.directory().toAbsolutePath().normalize();
    Case testCase = new CaseRepository(request.home(), directory).get(written.getId());
    List<RunSpec> runs = new ArrayList<>();
    for (Side side : testCase.sides()) {
      Release release =
          side.role() == Side.Role.FAILING
              ? runner.getFailingRelease()
              : runner.getFixedRelease().orElseThrow();
      Side warmSide = side.withRelease(release).withJvm(runner.getQuery().jvm());
      runs.add(Query.confine(new RunSpec(testCase.id(), warmSide)));
    }
    verificationRuns =
        runner.execute(runs).stream()
            .map(attempt -> Trial.createRunResult(attempt, attempt.observation(), testCase.claim()))
            .toList();
    return written.withVerdict(
        Collections.min(
            verificationRuns.stream()
                .map(run -> Judge.judgeVerdict(run.role(), run.outcome()))
                .toList()));
  }

  private ShrinkResult createResult(ExitStatus exitStatus, @Nullable String errorMessage) {
    return new ShrinkResult(failingRows, shrunkCase, verificationRuns, errorMessage, exitStatus);
  }
}
