package casebook.execute;

import casebook.io.Digest;
import casebook.model.Attempt;
import casebook.model.Installation;
import casebook.model.Observation;
import casebook.model.RunSpec;
import casebook.model.Script;
import casebook.model.SecretCollector;
import casebook.model.Side;
import casebook.model.Task;
import casebook.model.WorkerKind;
import casebook.provision.Provisioner;
import casebook.worker.internal.Directories;
import casebook.worker.internal.Request;
import casebook.worker.internal.Response;
import casebook.worker.internal.Sources;
import casebook.worker.internal.Worker;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A running worker and its completed runs. It turns each run into a request. */
final class WarmWorker {
  private final WorkerProcess process;
  private final Installation installation;
  private final Provisioner provisioner;
  private final WorkerLauncher launcher;
  private final WorkerLauncher.Launch launch;
  private final Sources driver;
  private final List<RunSpec> completedRuns = new ArrayList<>();
  private boolean reusable = true;

  /**
   * Starts the worker.
   *
   * @param plannedRuns the runs that it is started for, all of one kind
   */
  WarmWorker(
      List<RunSpec> plannedRuns,
      Installation installation,
      Provisioner provisioner,
      WorkerLauncher launcher,
      Path scratch)
      throws IOException {
    WorkerKind kind = plannedRuns.get(0).getWorkerKind();
    this.installation = installation;
    this.provisioner = provisioner;
    this.launcher = launcher;
    Map<String, String> driverFiles = kind.release().engine().readDriverSources();
    this.driver = createSources(driverFiles, installation.computeDigest() + WorkerApi.DIGEST);
    this.launch =
        new WorkerLauncher.Launch(
            kind,
            installation,
            provisioner,
            Files.createTempDirectory(scratch, "worker"),
            scratch,
            plannedRuns.size(),
            () ->
                Stream.concat(
                        Stream.of(driver),
                        plannedRuns.stream().map(run -> createSources(run.side())))
                    .toList());
    this.process = new WorkerProcess(launcher, launch);
  }

  boolean isReusable() {
    return reusable && process.isAlive();
  }

  Attempt execute(RunSpec run, RunDirectory runDirectory, Path log) throws IOException {
    long start = System.nanoTime();
    Observation observation;
    reusable = false;
    try {
      RunDirectory workerDirectory = launcher.mapDirectory(runDirectory);
      Response response = process.call(createRequest(run, workerDirectory), runDirectory, run);
      observation = ResponseDecoder.decode(response, run.task(), workerDirectory);
      reusable = response.reusable && !(observation instanceof Observation.NotRun);
    } catch (WorkerProcess.FailedException e) {
      observation = e.toObservation();
    }
    Duration duration = Duration.ofNanos(System.nanoTime() - start);
    // The previous run's last output may arrive during this run.
    List<Side> loggedSides =
        Stream.concat(
                completedRuns.stream().skip(Math.max(0, completedRuns.size() - 1)), Stream.of(run))
            .map(RunSpec::side)
            .toList();
    RunLogs.writeLog(log, SecretCollector.createMasker(loggedSides).mask(process.takeLog()));
    Attempt attempt =
        new Attempt(
            run,
            observation,
            duration,
            installation.jdk().major(),
            log,
            List.copyOf(completedRuns));
    completedRuns.add(run);
    return attempt;
  }

  Path getLogFile() {
    return process.getLogFile();
  }

  void kill() {
    process.kill();
  }

  void close() throws IOException {
    process.kill();
    if (reusable) {
      provisioner
          .getClassArchives()
          .storeClassList(installation, launch.runCount(), launch.getClassListFile());
    }
    Directories.delete(launch.directory());
  }

  private Request createRequest(RunSpec run, RunDirectory runDirectory) {
    Side side = run.side();
    Task task = run.task();
    Map<String, String> conf = new TreeMap<>(side.release().engine().conf());
    conf.putAll(side.conf());
    conf.replaceAll((key, value) -> runDirectory.expand(value));
    Script script = side.script();
    return new Request(
        runDirectory.path().toString(),
        side.release().version().text(),
        conf,
        driver,
        createSources(side),
        script.statements().stream().map(runDirectory::expand).toList(),
        script.getClassName(),
        Objects.toString(script.workingDirectory(), null),
        task == null ? null : task.request(),
        task == null ? null : task.replyType());
  }

  private Sources createSources(Side side) {
    Map<String, String> files = new TreeMap<>(side.sources());
    if (side.script().isJava() && !side.script().isInDriver()) {
      files.put(side.script().name(), side.script().text());
    }
    return createSources(files, driver.classes);
  }

  private Sources createSources(Map<String, String> files, String compiledAgainst) {
    return new Sources(
        files,
        launcher
            .getClassDirectory(provisioner)
            .resolve(new Digest().add(files).add(compiledAgainst).toHex())
            .toString());
  }

  /** Compiled classes are stale once the worker's own classes change. */
  private static final class WorkerApi {
    static final String DIGEST =
        new Digest().addFiles(WorkerCommand.getCodeLocation(Worker.class)).toHex();
  }
}
