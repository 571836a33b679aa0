package casebook.it.support;

import static org.awaitility.Awaitility.await;

import casebook.model.Installation;
import casebook.model.Release;
import casebook.worker.internal.Directories;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A Spark standalone master and one worker, as processes bound to the loopback interface. */
public final class StandaloneCluster implements AutoCloseable {
  public final Path home;
  public final String url;

  private final Release release;
  private final Installation installation;
  private final List<Process> processes = new ArrayList<>();

  public StandaloneCluster(String version, Path home) throws Exception {
    this.home = home;
    release = CliFixture.parseRelease(version);
    installation = CliFixture.install(release);
    Path jars = Files.createDirectories(home.resolve("jars"));
    for (Path jar : installation.jars()) {
      Files.createSymbolicLink(jars.resolve(jar.getFileName()), jar);
    }
    Files.createFile(home.resolve("RELEASE"));
    try {
      url = startDaemon("master.Master", "Starting Spark master at (\\S+)");
      startDaemon(
          "worker.Worker", "(Successfully registered)", "--cores", "2", "--memory", "2g", url);
    } catch (IOException | RuntimeException e) {
      close();
      throw e;
    }
  }

  /** Counts the finished tasks in the executor logs. */
  public long countFinishedTasks() throws IOException {
    long count = 0;
    // Stops at each executor's directory, in which temporary files come and go.
    try (Stream<Path> files =
        Files.walk(home.resolve("work"), 2).map(executor -> executor.resolve("stderr"))) {
      for (Path log : files.filter(Files::isRegularFile).toList()) {
        count +=
            Pattern.compile("Executor: Finished task")
                .matcher(Files.readString(log))
                .results()
                .count();
      }
    }
    return count;
  }

  @Override
  public void close() throws IOException {
    for (Process process : processes) {
      List<ProcessHandle> executors = process.descendants().toList();
      process.destroyForcibly().onExit().join();
      executors.forEach(ProcessHandle::destroyForcibly);
    }
    Directories.delete(home.resolve("jars")); // JUnit would log a warning for each symlink.
  }

  /**
   * Starts {@code daemon}, waits until its log matches {@code readyPattern}, and returns group 1.
   */
  private String startDaemon(String daemon, String readyPattern, String... arguments)
      throws IOException {
    List<String> command =
        new ArrayList<>(List.of(installation.jdk().getJavaExecutable().toString()));
    command.addAll(release.getFlags());
    command.addAll(
        List.of(
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "-Dspark.master.rest.enabled=false",
            "-Djava.io.tmpdir=" + home,
            "-cp",
            Installation.joinClassPath(installation.jars()),
            "org.apache.spark.deploy." + daemon));
    command.addAll(List.of("--host", "127.0.0.1", "--port", "0", "--webui-port", "0"));
    command.addAll(List.of(arguments));
    Path log = home.resolve(daemon + ".log");
    ProcessBuilder builder =
        new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile());
    builder.environment().remove("JAVA_HOME");
    builder
        .environment()
        .putAll(
            Map.of(
                "SPARK_HOME",
                home.toString(),
                "SPARK_SCALA_VERSION",
                release.getArtifacts().get(0).coordinates().replaceFirst(".*_(.*):.*", "$1"),
                "SPARK_LOCAL_IP",
                "127.0.0.1"));
    processes.add(builder.start());
    return await(daemon + " in " + log)
        .atMost(Duration.ofMinutes(2))
        .until(
            () -> Pattern.compile(readyPattern).matcher(Files.readString(log)),
            match -> match.find(0))
        .group(1);
  }
}
