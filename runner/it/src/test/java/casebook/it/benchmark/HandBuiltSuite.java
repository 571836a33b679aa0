package casebook.it.benchmark;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import casebook.io.Template;
import casebook.it.support.CliFixture;
import casebook.judge.Judge;
import casebook.model.Case;
import casebook.model.Cause;
import casebook.model.Installation;
import casebook.model.JavaSource;
import casebook.model.Observation;
import casebook.model.RunSpec;
import casebook.model.Side;
import casebook.model.WorkerKind;
import casebook.results.AnswerText;
import casebook.worker.internal.Directories;
import casebook.worker.internal.Request;
import casebook.worker.internal.Response;
import casebook.worker.internal.Sources;
import casebook.worker.internal.Worker;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The benchmark baseline: runs Spark cases without Casebook's runner. Releases run sequentially,
 * each in one JVM with default flags and one shared SparkSession, and every result is checked.
 * Jars, compiled classes and prepared files are created before timing starts.
 */
final class HandBuiltSuite {
  private final Path directory;
  private final Map<String, Case> cases;
  private final Map<WorkerKind, Installation> installations = new HashMap<>();
  private final Map<WorkerKind, Sources> sourcesByWorkerKind = new HashMap<>();
  final List<RunSpec> runs;

  HandBuiltSuite(Path directory, List<Case> selectedCases) throws Exception {
    this.directory = Files.createDirectories(directory);
    this.cases = selectedCases.stream().collect(toMap(Case::id, testCase -> testCase));
    this.runs = selectedCases.stream().flatMap(testCase -> RunSpec.of(testCase).stream()).toList();
    for (RunSpec prepare :
        runs.stream().flatMap(run -> run.findPrepareRun().stream()).distinct().toList()) {
      Sources driver =
          createSources(prepare.side().release().engine().readDriverSources(), List.of(prepare));
      try (DefaultJvm jvm = new DefaultJvm(prepare.getWorkerKind())) {
        assertThat(jvm.sendRequest(createRequest(prepare, driver, true)).causes)
            .as("%s", prepare)
            .isEmpty();
      }
      Directories.copy(
          getRunDirectory(prepare).resolve(Request.TMP), getPreparedDirectory(prepare));
    }
    for (List<RunSpec> group : groupByWorkerKind(runs)) {
      RunSpec first = group.get(0);
      Map<String, String> driver = first.side().release().engine().readDriverSources();
      driver.keySet().retainAll(List.of("SparkValues.java", "SparkInternals.java"));
      driver.put(
          "SharedSessionDriver.java",
          Template.read(HandBuiltSuite.class, "/hand-built/SharedSessionDriver.java"));
      sourcesByWorkerKind.put(first.getWorkerKind(), createSources(driver, group));
      // With an empty conf, the worker compiles the sources and then fails to start Spark.
      try (DefaultJvm jvm = new DefaultJvm(first.getWorkerKind())) {
        jvm.sendRequest(
            createRequest(first, sourcesByWorkerKind.get(first.getWorkerKind()), false));
      }
    }
  }

  void run(List<RunSpec> selectedRuns) throws Exception {
    for (List<RunSpec> group : groupByWorkerKind(selectedRuns)) {
      try (DefaultJvm jvm = new DefaultJvm(group.get(0).getWorkerKind())) {
        for (RunSpec run : group) {
          assertExpectedOutcome(
              run,
              jvm.sendRequest(
                  createRequest(run, sourcesByWorkerKind.get(run.getWorkerKind()), true)));
        }
      }
    }
  }

  private void assertExpectedOutcome(RunSpec run, Response response) {
    Observation observation =
        response.table != null
            ? new Observation.Rows(response.table.columns(), response.table.rows())
            : new Observation.Thrown(
                response.stage != Response.Stage.OBSERVE,
                response.causes.stream()
                    .map(cause -> new Cause(cause.className, cause.message, cause.frames))
                    .toList());
    assertThat(
            Judge.judgeOutcome(
                cases.get(run.caseId()).claim(),
                run.side().release().version(),
                observation.mapText(text -> Request.abbreviate(text, getRunDirectory(run)))))
        .as("%s returned %s", run, AnswerText.formatBrief(observation))
        .isEqualTo(Judge.getExpectedOutcome(run.side().role()));
  }

  private Request createRequest(RunSpec run, Sources driver, boolean includeConf)
      throws IOException {
    Side side = run.side();
    Path runDirectory = getRunDirectory(run);
    Directories.delete(runDirectory);
    Directories.copy(side.data(), runDirectory.resolve(Request.DATA));
    Directories.copy(
        run.findPrepareRun().map(this::getPreparedDirectory).orElse(null),
        runDirectory.resolve(Request.TMP));
    Files.createDirectory(runDirectory.resolve(Request.ENGINE));
    Map<String, String> conf =
        new TreeMap<>(side.withDefaultConf(side.release().engine().conf()).conf());
    conf.replaceAll((key, value) -> Request.expand(value, runDirectory));
    return new Request(
        runDirectory.toString(),
        side.release().version().text(),
        includeConf ? conf : Map.of(),
        driver,
        new Sources(Map.of(), ""),
        side.script().statements().stream().map(sql -> Request.expand(sql, runDirectory)).toList(),
        side.script().isJava() ? getPackageName(run) + "." + side.script().getClassName() : null);
  }

  /** Returns one source tree with a separate package for each side in {@code group}. */
  private Sources createSources(Map<String, String> driver, List<RunSpec> group) {
    for (RunSpec run : group) {
      for (JavaSource source : JavaSource.of(run.side())) {
        String header =
            source.getClassName().contains(".") ? "" : "package " + getPackageName(run) + "; ";
        driver.put(getPackageName(run) + "/" + source.name(), header + source.text());
      }
    }
    return new Sources(driver, directory.resolve("classes-" + UUID.randomUUID()).toString());
  }

  private static String getPackageName(RunSpec run) {
    return (run.caseId() + "_" + run.side().name()).replaceAll("\\W", "_");
  }

  private static Collection<List<RunSpec>> groupByWorkerKind(List<RunSpec> selectedRuns) {
    return selectedRuns.stream()
        .collect(groupingBy(RunSpec::getWorkerKind, LinkedHashMap::new, toList()))
        .values();
  }

  private Path getRunDirectory(RunSpec run) {
    return directory.resolve(run.caseId());
  }

  private Path getPreparedDirectory(RunSpec prepare) {
    return directory.resolve(prepare.caseId() + "-written");
  }

  /** A JVM with only the flags that its release requires. */
  private final class DefaultJvm implements AutoCloseable {
    private final Path workDirectory = Files.createTempDirectory(directory, "jvm");
    private final Process process;

    DefaultJvm(WorkerKind kind) throws Exception {
      if (!installations.containsKey(kind)) {
        installations.put(kind, CliFixture.install(kind));
      }
      Installation installation = installations.get(kind);
      List<Path> classPath = new ArrayList<>(installation.jars());
      classPath.add(
          Path.of(Worker.class.getProtectionDomain().getCodeSource().getLocation().toURI()));
      classPath.add(
          Path.of(Nullable.class.getProtectionDomain().getCodeSource().getLocation().toURI()));
      ProcessBuilder java = new ProcessBuilder(installation.jdk().getJavaExecutable().toString());
      java.command().addAll(kind.release().getFlags());
      java.command().addAll(kind.flags());
      java.command()
          .addAll(
              List.of(
                  "-Djava.io.tmpdir=" + workDirectory,
                  "-cp",
                  Installation.joinClassPath(classPath),
                  Worker.class.getName(),
                  workDirectory.toString()));
      java.environment().putAll(kind.release().engine().environment());
      process =
          java.directory(workDirectory.toFile())
              .redirectErrorStream(true)
              .redirectOutput(workDirectory.resolve("log").toFile())
              .start();
    }

    @SuppressWarnings("BanSerializableRead")
    Response sendRequest(Request request) throws Exception {
      Path response = workDirectory.resolve(Response.FILE);
      Files.deleteIfExists(response);
      Worker.write(request, Files.newOutputStream(workDirectory.resolve(Request.FILE)));
      process.getOutputStream().write('\n');
      process.getOutputStream().flush();
      await()
          .pollInSameThread()
          .pollDelay(Duration.ZERO)
          .pollInterval(Duration.ofMillis(4))
          .atMost(Duration.ofMinutes(5))
          .until(() -> Files.exists(response));
      try (ObjectInputStream input =
          new ObjectInputStream(new BufferedInputStream(Files.newInputStream(response)))) {
        return (Response) input.readObject();
      }
    }

    @Override
    public void close() {
      process.destroyForcibly().onExit().join();
    }
  }
}
