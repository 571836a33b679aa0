package casebook.it.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import casebook.io.AtomicFiles;
import casebook.it.support.CliFixture;
import casebook.provision.cache.Cache;
import casebook.worker.internal.Directories;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code make bench}: downloads five Spark releases into an empty cache, with 20 ms latency. */
class FetchBenchmark {
  private static final List<String> RELEASES =
      List.of("spark:2.4.8", "spark:3.0.0", "spark:3.3.0", "spark:3.5.10", "spark:4.3.0");
  private static final Path REPOSITORY_DIRECTORY =
      CliFixture.HOME.resolve("runner/it/target/served");
  private static final String MAVEN_GOAL =
      "org.apache.maven.plugins:maven-dependency-plugin:3.11.0:build-classpath";

  @TempDir Path directory;

  @Test
  void fetch() throws Exception {
    // Without TCP_NODELAY, the JDK's server delays each small response by 40 ms.
    System.setProperty("sun.net.httpserver.nodelay", "true");
    Path pluginRepository = directory.resolve("plugin");
    buildClassPaths(List.of("-Dmaven.repo.local=" + REPOSITORY_DIRECTORY));
    HttpServer server =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    ExecutorService executor = Executors.newCachedThreadPool();
    server.setExecutor(CompletableFuture.delayedExecutor(20, TimeUnit.MILLISECONDS, executor));
    server.createContext("/", FetchBenchmark::serveFile);
    server.start();
    try {
      Path settings = directory.resolve("home/.m2/settings.xml");
      AtomicFiles.write(
          settings,
          "<settings><mirrors><mirror><id>near</id><mirrorOf>*</mirrorOf><url>http://127.0.0.1:%d</url></mirror></mirrors></settings>"
              .formatted(server.getAddress().getPort()));
      // Each round starts with a local repository that contains only the dependency plugin.
      buildClassPath(
          "", List.of("--settings=" + settings, "-Dmaven.repo.local=" + pluginRepository));
      Timing maven = new Timing();
      Timing casebook = new Timing();
      for (int round = 0; round < Timing.ROUND_COUNT; round++) {
        Path emptyRepository = directory.resolve("empty");
        Directories.copy(pluginRepository, emptyRepository);
        maven.addSample(
            () ->
                buildClassPaths(
                    List.of("--settings=" + settings, "-Dmaven.repo.local=" + emptyRepository)));
        Directories.delete(emptyRepository);
        ProcessBuilder fetch =
            Timing.createLauncherCommand(
                "fetch", "spark-length-invalid-utf8", "--on=" + String.join(",", RELEASES));
        fetch
            .environment()
            .putAll(
                Map.of(
                    "CASEBOOK_CACHE",
                    emptyRepository.toString(),
                    "CASEBOOK_OPTS",
                    "-Duser.home=" + directory.resolve("home"),
                    "JAVA_HOME_8",
                    CliFixture.install(CliFixture.parseRelease(RELEASES.get(0)))
                        .jdk()
                        .home()
                        .toString()));
        casebook.addSample(
            () -> assertThat(Timing.runSuccessfully(fetch)).contains("5 sets of jars ready"));
        assertThat(new Cache(emptyRepository).computeSize()).isGreaterThan(500_000_000);
        Directories.delete(emptyRepository);
      }
      Timing.printComparison("Fetch five Spark releases", maven, casebook);
    } finally {
      server.stop(0);
      executor.shutdown();
    }
  }

  private void buildClassPaths(List<String> options) throws Exception {
    for (String name : RELEASES) {
      String[] parts =
          CliFixture.parseRelease(name).getArtifacts().get(0).coordinates().split(":", -1);
      buildClassPath(
          "<dependency><groupId>%s</groupId><artifactId>%s</artifactId><version>%s</version></dependency>"
              .formatted((Object[]) parts),
          options);
    }
  }

  private void buildClassPath(String dependency, List<String> options) throws Exception {
    AtomicFiles.write(
        directory.resolve("project/pom.xml"),
        "<project><modelVersion>4.0.0</modelVersion><groupId>a</groupId><artifactId>a</artifactId><version>1</version><dependencies>"
            + dependency
            + "</dependencies></project>");
    ProcessBuilder maven = new ProcessBuilder("mvn", "--batch-mode", "--quiet", MAVEN_GOAL);
    maven.command().addAll(options);
    Timing.runSuccessfully(maven.directory(directory.resolve("project").toFile()));
  }

  private static void serveFile(HttpExchange exchange) throws IOException {
    try (exchange) {
      Path file = REPOSITORY_DIRECTORY.resolve(exchange.getRequestURI().getPath().substring(1));
      boolean found = Files.isRegularFile(file);
      exchange.sendResponseHeaders(found ? 200 : 404, found ? Files.size(file) : -1);
      if (found) {
        Files.copy(file, exchange.getResponseBody());
      }
    }
  }
}
