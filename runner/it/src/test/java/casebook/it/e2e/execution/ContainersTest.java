package casebook.it.e2e.execution;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import casebook.io.AtomicFiles;
import casebook.io.TextFiles;
import casebook.it.e2e.releases.CheckCommandTest;
import casebook.it.support.CliFixture;
import casebook.model.Host;
import casebook.provision.cache.Cache;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Real containers, on the engine and the image that {@code .ci/docker} names. Nothing is pulled.
 */
class ContainersTest {
  private static final String IMAGE = System.getenv("CASEBOOK_TEST_IMAGE");
  private static final String TESTCONTAINERS_LABEL = "label=org.testcontainers=true";

  @TempDir Path directory;

  @BeforeAll
  static void assumeContainerEngine() {
    String skipMessage =
        "Skipping the container tests. Run `.ci/docker make test`, or set DOCKER_HOST and CASEBOOK_TEST_IMAGE.";
    if (IMAGE == null) {
      System.err.println(skipMessage);
    }
    assumeTrue(IMAGE != null, skipMessage);
    assertThat(System.getenv("DOCKER_HOST")).as("DOCKER_HOST").isNotBlank();
  }

  @Test
  void confirmsFoundingCases() throws Exception {
    CliFixture cli = new CliFixture(directory);
    assertThat(cli.run("fetch", "--tag", "founding").status()).isZero();
    CliFixture.Result result =
        cli.run(
            "verify", "--tag=founding", "--image", IMAGE, "--json", "--out", cli.out.toString());
    assertThat(result.getVerdicts().values()).as(result.err()).hasSize(6).containsOnly("confirmed");
    assertThat(listContainers()).isEmpty();
  }

  @Test
  void deniesNetworkRootAndHostWrites() throws Exception {
    CliFixture cli = new CliFixture(directory).write("a/data/input", "as it was");
    cli.writePlainCase(
        "a",
        """
        var observed = new java.util.TreeMap<String, Object>();
        observed.put("interfaces", String.join(" ", new java.io.File("/sys/class/net").list()));
        observed.put("is root", Files.getAttribute(Path.of("/proc/self"), "unix:uid").equals(0));
        observed.put("sees its directory", Files.exists(Path.of("DIRECTORY")));
        observed.put("reads data", Files.readString(context.data().resolve("input")));
        Path worker = Path.of(context.getClass().getProtectionDomain().getCodeSource().getLocation().toURI());
        for (var location : java.util.Map.of("data", context.data(), "jar", worker, "root", Path.of("/"), "tmp", context.tmp()).entrySet()) {
          observed.put("read-only " + location.getKey(), Files.getFileStore(location.getValue()).isReadOnly());
        }
        try {
          Files.writeString(context.data().resolve("input"), "changed");
        } catch (FileSystemException e) {
          observed.put("writes data", e.getReason());
        }
        return observed;
        """
            .replace("DIRECTORY", cli.cases.resolve("a").toString()),
        "");
    Map<String, String> observed = new HashMap<>();
    runVerify(cli)
        .findRun("a", "failing")
        .get("rows")
        .forEach(row -> observed.put(row.get(0).asText(), row.get(1).asText()));
    assertThat(observed)
        .isEqualTo(
            Map.of(
                "interfaces", "lo",
                "is root", "false",
                "sees its directory", "false",
                "reads data", "as it was",
                "writes data", "Read-only file system",
                "read-only data", "true",
                "read-only jar", "true",
                "read-only root", "true",
                "read-only tmp", "false"));
    assertThat(cli.cases.resolve("a/data/input")).hasContent("as it was");
  }

  @Test
  void caseCannotCorruptCachedClasses() {
    CliFixture cli =
        new CliFixture(directory)
            .writePlainCase(
                "a",
                """
                try (var files = Files.walk(Path.of(getClass().getResource("Repro.class").toURI()).getParent())) {
                  for (Path file : files.filter(Files::isRegularFile).toList()) Files.writeString(file, "corrupt");
                }
                """
                    + CliFixture.CONFIRMING_BODY,
                "");
    assertThat(runVerify(cli).getVerdicts()).containsEntry("a", "confirmed");
    assertThat(runVerify(cli).getVerdicts()).containsEntry("a", "confirmed");
  }

  @Test
  void transfersPreparedFilesWithoutFollowingLinksToHost() throws IOException {
    Path secret = Files.writeString(directory.resolve("private"), "hunter2");
    String prepare = "prepare: {version: 1.0.1, script: Write.java}";
    String write =
        """
        import java.nio.file.*;
        public class Write {
          public Object observe(casebook.worker.Context context) throws Exception {
            Path file = Files.createDirectories(context.tmp().resolve("a/empty")).resolveSibling("file");
            return WRITE;
          }
        }
        """;
    String read =
        """
        String text = Files.readString(context.tmp().resolve("a/file"));
        if (!text.equals(context.tmp().toString()) || !Files.exists(context.tmp().resolve("a/empty"))) return text;
        """
            + CliFixture.CONFIRMING_BODY;
    CliFixture.Result result =
        runVerify(
            new CliFixture(directory)
                .writePlainCase("file", read, prepare)
                .write(
                    "file/Write.java",
                    write.replace(
                        "WRITE", "Files.writeString(file, context.tmp().toString()).toString()"))
                .writePlainCase("link", read, prepare)
                .write(
                    "link/Write.java",
                    write.replace(
                        "WRITE",
                        "Files.createSymbolicLink(file, Path.of(\"" + secret + "\")).toString()")));
    assertThat(result.getVerdicts())
        .as(result.err())
        .isEqualTo(Map.of("file", "confirmed", "link", "could-not-run"));
    assertThat(result.toString()).doesNotContain("hunter2");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          System.exit(7)                                                     |            | ended with status 7
          new java.util.concurrent.CountDownLatch(1).await()                 | timeout: 3 | timed out after 3 s
          java.util.Arrays.fill(new long[150_000_000], 1)                    |            | the container's 1 GB
          new java.io.FileOutputStream("/dev/fd/3").write("junk".getBytes()) |            | limit of 512 MB
          """)
  void failureAffectsOneRunAndRemovesContainer(String statement, String yaml, String reason)
      throws Exception {
    CliFixture cli =
        new CliFixture(directory)
            .writePlainCase(
                "a",
                "if (old) " + statement + ";" + CliFixture.CONFIRMING_BODY,
                yaml == null ? "" : yaml);
    CliFixture.Result result =
        cli.runOnCases("verify", "--image", IMAGE, "--container-memory=1", "--json");
    assertThat(result.status()).isEqualTo(3);
    assertThat(result.findRun("a", "failing").toString()).contains("could-not-run", reason);
    assertThat(listContainers()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"TERM", "KILL"})
  void removesContainersWhenRunnerIsKilled(String signal) throws Exception {
    CliFixture cli =
        new CliFixture(directory)
            .writePlainCase(
                "a",
                "System.out.println(\"hanging\"); new java.util.concurrent.CountDownLatch(1).await();"
                    + CliFixture.CONFIRMING_BODY,
                "");
    Path scratch = Files.createDirectory(directory.resolve("tmp"));
    Process runner =
        cli.start(
            directory.resolve("output"),
            "-Djava.io.tmpdir=" + scratch,
            "verify",
            "--jobs=1",
            "--image",
            IMAGE);
    try {
      await()
          .atMost(Duration.ofMinutes(2))
          .ignoreExceptions()
          .until(() -> hasPrinted(scratch, "hanging"));
      assertThat(
              runDocker(
                  "inspect",
                  "--format={{.HostConfig.NetworkMode}} {{.HostConfig.Memory}}",
                  listContainers()))
          .isEqualTo("none " + (4L << 30));
      assertThat(
              runDocker(
                      "inspect",
                      "--format={{range .Mounts}}{{println .Source}}{{end}}",
                      listContainers())
                  .lines())
          .as("mounts come from the cache or the scratch directory")
          .isNotEmpty()
          .allMatch(
              source ->
                  Path.of(source).startsWith(Cache.of(cli.host).root())
                      || Path.of(source).startsWith(scratch));
      assertThat(
              new ProcessBuilder("sh", "-c", "kill -" + signal + " " + runner.pid())
                  .start()
                  .waitFor())
          .isZero();
      await()
          .atMost(Duration.ofMinutes(1))
          .untilAsserted(
              () -> {
                assertThat(runner.isAlive()).isFalse();
                assertThat(listContainers()).isEmpty();
                assertThat(scratch).isDirectoryNotContaining("glob:**/casebook*");
              });
    } finally {
      runner.destroyForcibly();
    }
  }

  @Test
  void checkTestsTheSparkInsideAnImage() throws Exception {
    Path home = directory.resolve("spark");
    Files.createDirectories(home.resolve("jars"));
    for (Path jar : CheckCommandTest.resolveJars("2.1.0")) {
      Files.copy(jar, home.resolve("jars").resolve(jar.getFileName()));
    }
    AtomicFiles.write(
        home.resolve("conf/spark-defaults.conf"),
        "spark.sql.caseSensitive true\nspark.master yarn\n");
    String container = runDocker("create", "--network=none", IMAGE, "true");
    runDocker("cp", home.toString(), container + ":/opt/ours");
    String image = runDocker("commit", "--change=ENV SPARK_HOME=/opt/ours", container);
    runDocker("rm", container);
    CliFixture cli = new CliFixture(directory);
    String[] check = {
      "check",
      "--cases",
      CliFixture.HOME + "/cases/spark/spark-length-invalid-utf8",
      "--out",
      cli.out.toString(),
      "--image",
      image
    };
    try {
      CliFixture.Result result = cli.run(check);
      assertThat(result.status()).as(result.err()).isEqualTo(1);
      assertThat(result.out())
          .contains(
              "spark:2.1.0", "/opt/ours", "spark.sql.caseSensitive=true", "has these bugs (1)")
          .containsPattern("dropped +spark.master");
    } finally {
      runDocker("rmi", image);
    }
    check[check.length - 1] = IMAGE;
    CliFixture.Result resultWithoutSpark = cli.run(check);
    assertThat(resultWithoutSpark.status()).isEqualTo(2);
    assertThat(resultWithoutSpark.err()).contains("has no jars/spark-sql_*.jar");
  }

  @Test
  void checkRunsOnTheImagesOwnJreIfTheReleaseSupportsIt() throws Exception {
    Path root = directory.resolve("ours");
    for (Path jar : CheckCommandTest.resolveJars("3.5.10")) {
      String target = TextFiles.getFileName(jar).startsWith("hadoop-") ? "hadoop" : "jars";
      Files.copy(jar, Files.createDirectories(root.resolve(target)).resolve(jar.getFileName()));
    }
    Path jre =
        CliFixture.install(CliFixture.parseRelease("spark:2.1.0")).jdk().home().resolve("jre");
    FileUtils.copyDirectory(
        jre.toFile(), root.resolve("jre").toFile(), null, true, StandardCopyOption.COPY_ATTRIBUTES);
    String container = runDocker("create", "--network=none", IMAGE, "true");
    runDocker("cp", root.toString(), container + ":/opt/ours");
    String image =
        runDocker(
            "commit",
            "--change=ENV SPARK_HOME=/opt/ours JAVA_HOME=/opt/ours/jre SPARK_DIST_CLASSPATH=/opt/ours/hadoop/*",
            container);
    runDocker("rm", container);
    CliFixture cli =
        new CliFixture(directory)
            .write(
                "runtime/Repro.java",
                """
                public class Repro {
                  public Object observe(org.apache.spark.sql.SparkSession spark) {
                    return spark.sql("SELECT reflect('java.lang.System', 'getProperty', 'java.home')");
                  }
                }
                """)
            .write(
                "runtime/case.yaml",
                "{title: t, engine: spark, failing: {version: 2.1.0}, fixed: {version: 2.2.2},"
                    + " symptom: {rows: []}, expected: {rows: [[/opt/ours/jre]]}}");
    try {
      CliFixture.Result result = cli.runOnCases("check", "--image", image);
      assertThat(result.out()).as(result.err()).contains("1 correct");
    } finally {
      runDocker("rmi", image);
    }
  }

  @Test
  void tryReadsTheUsersTables() throws IOException {
    Path table = Files.writeString(directory.resolve("t.json"), "{\"n\":41}\n");
    Path script = Files.writeString(directory.resolve("q.sql"), "SELECT n + 1 FROM t");
    CliFixture.Result result =
        new CliFixture(directory)
            .run(
                "try",
                script.toString(),
                "--on=spark:2.1.0",
                "--table=t=" + table,
                "--image",
                IMAGE,
                "--json");
    assertThat(result.json().at("/runs/0/rows")).as(result.err()).hasToString("[[\"42\"]]");
  }

  @Test
  void caseCannotInstallJdkOrFetchNonJarOnHost() {
    CliFixture.Result result =
        runVerify(
            new CliFixture(directory)
                .writePlainCase("jdk", CliFixture.CONFIRMING_BODY, "")
                .writePlainCase("zip", CliFixture.CONFIRMING_BODY, "dependencies: [a:b:zip:1]")
                .write("fixtures/engines/plain.yaml", "{driver: library, jdk: 99}"));
    assertThat(result.status()).isEqualTo(3);
    assertThat(result.findRun("jdk", "failing").toString()).contains("has no JDK 99");
    assertThat(result.findRun("zip", "failing").toString()).contains("a:b:zip:1 is not a jar");
  }

  @Test
  void offlineReportsMissingImage() {
    CliFixture cli =
        new CliFixture(directory)
            .writePlainCase("a", CliFixture.CONFIRMING_BODY, "")
            .write("fixtures/engines/plain.yaml", "{driver: library, jdk: 99}");
    CliFixture.Result stockImageResult = cli.runOnCases("verify", "--offline", "--in=container");
    assertThat(stockImageResult.status()).isEqualTo(3);
    assertThat(stockImageResult.out()).contains("has no image eclipse-temurin:99-jdk");

    CliFixture.Result customImageResult =
        cli.runOnCases("verify", "--offline", "--image=casebook-absent:1");
    assertThat(customImageResult.status()).isEqualTo(3);
    assertThat(customImageResult.err()).contains("has no image casebook-absent:1");
  }

  @Test
  void offlineNeverLetsTestcontainersPullItsReaper() throws Exception {
    assumeTrue(runDocker("images", "--quiet", "testcontainers/ryuk").isEmpty());
    CliFixture cli = new CliFixture(directory).writePlainCase("a", CliFixture.CONFIRMING_BODY, "");
    Map<String, String> environment = new HashMap<>(cli.host.environment());
    environment.remove("TESTCONTAINERS_RYUK_DISABLED");
    cli.host = new Host(cli.host.home(), environment);
    CliFixture.Result result = cli.runOnCases("verify", "--offline", "--image", IMAGE);
    assertThat(result.status()).isEqualTo(3);
    assertThat(result.err()).contains("has no image testcontainers/ryuk");
  }

  private static CliFixture.Result runVerify(CliFixture cli) {
    return cli.runOnCases("verify", "--image", IMAGE, "--json");
  }

  private static boolean hasPrinted(Path scratch, String text) throws IOException {
    try (Stream<Path> files = Files.walk(scratch)) {
      return files.anyMatch(file -> file.endsWith("log") && TextFiles.read(file).contains(text));
    }
  }

  private static String listContainers() throws Exception {
    return runDocker(
        "ps",
        "--all",
        "--quiet",
        "--filter",
        TESTCONTAINERS_LABEL,
        "--filter",
        "ancestor=" + IMAGE);
  }

  private static String runDocker(String... arguments) throws Exception {
    Process docker =
        new ProcessBuilder(Stream.concat(Stream.of("docker"), Stream.of(arguments)).toList())
            .redirectErrorStream(true)
            .start();
    String output = new String(docker.getInputStream().readAllBytes(), UTF_8).strip();
    assertThat(docker.waitFor()).as(output).isZero();
    return output;
  }
}
