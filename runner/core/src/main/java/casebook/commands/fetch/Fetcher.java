package casebook.commands.fetch;

import static java.util.Objects.requireNonNullElse;

import casebook.commands.ExecutionOptions;
import casebook.commands.KnownReleases;
import casebook.commands.fetch.FetchResult.FetchedClassPath;
import casebook.commands.matrix.Matrix;
import casebook.io.DataSizes;
import casebook.model.Case;
import casebook.model.Dependency;
import casebook.model.Engine;
import casebook.model.Installation;
import casebook.model.ProvisionException;
import casebook.model.Release;
import casebook.model.RunSpec;
import casebook.model.Shard;
import casebook.model.WorkerKind;
import casebook.plan.RequiredClassPaths;
import casebook.plan.ShardPlanner;
import casebook.provision.Provisioner;
import casebook.provision.cache.CacheSizeLimit;
import casebook.results.ReleaseRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;

/** Downloads and verifies the jars and JDKs that cases need, and optionally locks the jars. */
public final class Fetcher {
  private final FetchRequest request;
  private final Queue<Path> installedFiles = new ConcurrentLinkedQueue<>();

  private Fetcher(FetchRequest request) {
    this.request = request;
  }

  public static FetchResult fetch(FetchRequest request) throws IOException {
    Fetcher fetcher = new Fetcher(request);
    return request.lock() ? fetcher.lockAll() : fetcher.downloadAll();
  }

  /** Returns the class paths of every listed release, every side and every recorded matrix cell. */
  public static List<WorkerKind> listClassPathsToLock(List<Case> cases) {
    Stream<WorkerKind> listedReleases =
        listEngines(cases)
            .flatMap(engine -> engine.releases().stream().map(engine::getRelease))
            .map(release -> new WorkerKind(release, List.of(), List.of()));
    Stream<RunSpec> runs =
        cases.stream()
            .flatMap(
                testCase ->
                    Stream.concat(RunSpec.of(testCase).stream(), listRecordedRuns(testCase)));
    return Stream.concat(listedReleases, RequiredClassPaths.of(runs).stream()).distinct().toList();
  }

  private FetchResult lockAll() throws IOException {
    List<WorkerKind> kinds = listClassPathsToLock(request.cases());
    List<FetchedClassPath> classPaths =
        request
            .execution()
            .withProvisioner(
                provisioner -> {
                  listEngines(request.cases()).forEach(provisioner::validateLocks);
                  List<WorkerKind> unlockedKinds =
                      kinds.stream().filter(kind -> !provisioner.isLocked(kind)).toList();
                  // Sequential, so that a class path that releases share is always named after the
                  // same one.
                  return unlockedKinds.stream()
                      .map(kind -> fetchClassPath(kind, provisioner))
                      .toList();
                });
    return new FetchResult(kinds.size(), classPaths, null);
  }

  private FetchResult downloadAll() throws IOException {
    List<WorkerKind> kinds = RequiredClassPaths.of(planRuns());
    List<FetchedClassPath> classPaths =
        request
            .execution()
            .withProvisioner(
                provisioner ->
                    kinds.parallelStream().map(kind -> fetchClassPath(kind, provisioner)).toList());
    // Closing the provisioner trims the cache to its size limit.
    return new FetchResult(
        kinds.size(),
        classPaths,
        installedFiles.stream().allMatch(Files::exists) ? null : formatCacheLimitError());
  }

  /** Returns this shard's runs of {@code verify} or, with release patterns, of {@code matrix}. */
  private Stream<RunSpec> planRuns() {
    List<Case> cases = request.cases();
    Shard shard = requireNonNullElse(request.shard(), Shard.WHOLE);
    if (request.releasePatterns().isEmpty()) {
      return ShardPlanner.selectRuns(
          cases.stream().flatMap(testCase -> RunSpec.of(testCase).stream()).toList(), shard)
          .stream();
    }
    ExecutionOptions execution = request.execution();
    List<Release> releases =
        KnownReleases.resolveReleases(
            request.releasePatterns(),
            request.caseRepository(),
            cases,
            execution.host(),
            execution.offline(),
            execution.progress());
    return Matrix.select(shard, Matrix.listTargets(cases, testCase -> releases)).stream()
        .flatMap(target -> RequiredClassPaths.listWorkerKinds(target.testCase(), target.release()));
  }

  private FetchedClassPath fetchClassPath(WorkerKind kind, Provisioner provisioner) {
    String release = kind.release().toString();
    List<String> dependencies = kind.dependencies().stream().map(Dependency::coordinates).toList();
    try {
      if (request.lock()) {
        provisioner.lock(kind, selectLockDirectory(kind.release().engine()));
      }
      Installation installation = provisioner.repair(kind);
      installedFiles.addAll(installation.jars());
      installedFiles.add(installation.jdk().getJavaExecutable());
      return new FetchedClassPath(release, dependencies, installation.jars().size(), null);
    } catch (ProvisionException e) {
      boolean isExpected = e.getKind() == ProvisionException.Kind.UNSUPPORTED && !request.lock();
      return new FetchedClassPath(release, dependencies, 0, isExpected ? null : e.getMessage());
    }
  }

  /** Returns the bundled lock directory for the bundled cases, and the user's for any others. */
  private Path selectLockDirectory(Engine engine) {
    Path casesDirectory = request.caseRepository().getDirectory().toAbsolutePath().normalize();
    boolean isBundled = casesDirectory.startsWith(request.home().resolve("cases").normalize());
    return engine.locks().get(isBundled ? engine.locks().size() - 1 : 0);
  }

  private String formatCacheLimitError() {
    return "these cases need more than the cache's size limit of %s, so some of their files were evicted; raise %s"
        .formatted(
            DataSizes.formatMegabytes(CacheSizeLimit.of(request.execution().host()).bytes()),
            CacheSizeLimit.VARIABLE);
  }

  private static Stream<Engine> listEngines(List<Case> cases) {
    return cases.stream().map(Case::getEngine).distinct();
  }

  private static Stream<RunSpec> listRecordedRuns(Case testCase) {
    return ReleaseRecord.readCells(testCase).entrySet().stream()
        .filter(cell -> cell.getValue().outcome().hasRun())
        .flatMap(
            cell ->
                RequiredClassPaths.listWorkerKinds(
                    testCase, testCase.getEngine().getRelease(cell.getKey())));
  }
}
