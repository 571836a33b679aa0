package casebook.it.e2e.execution;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import casebook.engine.ClusterLauncher;
import casebook.engine.EngineSupport;
import casebook.it.support.CliFixture;
import casebook.it.support.StandaloneCluster;
import casebook.it.support.UserDataFixture;
import casebook.it.support.UserDataFixture.Scenario;
import casebook.model.ClusterConfig;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClusterTest {
  // An old release starts soonest.
  private static final String RELEASE = System.getProperty("casebook.cluster", "spark:2.2.2");
  private static final String IN_AN_EXECUTOR =
      "reflect('java.lang.System', 'getProperty', 'sun.java.command') LIKE '%ExecutorBackend%'";
  private static final String RELEASE_CASE =
      "{title: t, engine: spark, failing: {version: 3.5.9}, fixed: {version: 4.3.0},"
          + " symptom: {rows: [[true, Asia/Tokyo]]}, expected: {rows: []}, timezone: Asia/Tokyo}";

  private static StandaloneCluster cluster;

  @TempDir Path directory;
  @TempDir Path scratch;

  private CliFixture cli;

  @BeforeAll
  static void startCluster(@TempDir Path home) throws Exception {
    cluster = new StandaloneCluster(RELEASE, home);
  }

  @AfterAll
  static void stopCluster() throws IOException {
    cluster.close();
  }

  @BeforeEach
  void writeUserFileInScratchDirectory() throws IOException {
    cli = new CliFixture(directory);
    Files.writeString(scratch.resolve("user-file"), "kept");
  }

  @AfterEach
  void assertScratchDirectoryUnchanged() throws IOException {
    try (Stream<Path> remainingFiles = Files.list(scratch)) {
      assertThat(remainingFiles).containsExactly(scratch.resolve("user-file"));
    }
  }

  @Test
  void executorsCannotChangeUserData() throws IOException {
    String createLinkedTableSql = "CREATE TABLE t (n INT) USING csv OPTIONS (path 'DIR/link'); ";
    new UserDataFixture(directory)
        .verify(
            CliFixture.parseRelease(RELEASE),
            shared ->
                EngineSupport.of(CliFixture.parseRelease(RELEASE).engine())
                    .getClusterLauncher()
                    .orElseThrow()
                    .connect(
                        new ClusterConfig(cluster.url, scratch, Map.of(), Duration.ofMinutes(2)),
                        shared.createDirectory(),
                        ClusterLauncher.Workload.TABLES),
            List.of(
                new Scenario(
                    createLinkedTableSql
                        + "INSERT OVERWRITE TABLE t SELECT int("
                        + IN_AN_EXECUTOR
                        + ") FROM range(1)",
                    "[] t=[[1]]"),
                new Scenario(createLinkedTableSql + "INSERT INTO t SELECT 2", "[] t=[[2], [7]]"),
                new Scenario("INSERT OVERWRITE TABLE events SELECT 30, 3", "[] events=[[30, 3]]"),
                new Scenario(
                    "CREATE TABLE t USING parquet AS SELECT sum(price) n FROM sales", "[] t=[[3]]"),
                new Scenario(
                    "SELECT if("
                        + IN_AN_EXECUTOR
                        + ", reflect('org.apache.hadoop.fs.FileUtil', 'chmod', 'DIR/ledger', '000'), '')"
                        + " FROM range(1)",
                    "refused to run the program chmod")));
  }

  @Test
  void checkRunsOnExecutorsAndReportsUnsupportedCases() {
    cli.write("table/case.yaml", RELEASE_CASE)
        .write(
            "table/repro.sql",
            "CREATE TABLE t USING parquet AS SELECT "
                + IN_AN_EXECUTOR
                + " AS there FROM range(1);"
                + "SELECT there, reflect('java.lang.System', 'getProperty', 'user.timezone') FROM t")
        .write("files/case.yaml", RELEASE_CASE)
        .write("files/repro.sql", "SELECT * FROM parquet.`${tmp}`");
    CliFixture.Result result =
        cli.runOnCases(appendClusterOptions("check", cluster.home.toString()));
    assertThat(result.status()).as(result.toString()).isEqualTo(1);
    assertThat(result.out())
        .containsSubsequence(
            cluster.url,
            "has these bugs (1)",
            "table",
            "unsupported on a cluster, as it needs local files (1)",
            "files",
            "1 symptom, 1 unsupported.");
  }

  @Test
  void verifyShipsCaseClassesAndMasksClusterSecrets() {
    cli.write("release/case.yaml", RELEASE_CASE)
        .write("release/repro.sql", "SELECT 1")
        .write(
            "static/case.yaml",
            "{title: t, engine: spark, failing: {version: 3.5.9},"
                + " fixed: {version: 3.5.9, script: fixed.sql},"
                + " symptom: {rows: [[null]]}, expected: {rows: [[hunter2]]}}")
        .write("static/fixed.sql", "SELECT '${spark.our.credential}'")
        .write(
            "static/Repro.java",
            """
            import java.util.*;
            import org.apache.spark.api.java.JavaSparkContext;
            public class Repro {
              static String onlyInTheDriver;
              public Object observe(JavaSparkContext spark, casebook.worker.Context context) {
                onlyInTheDriver = "local";
                return spark.parallelize(Arrays.asList(1)).map(n -> onlyInTheDriver).collect();
              }
            }
            """);
    CliFixture.Result result =
        cli.runOnCases(
            appendClusterOptions(
                "verify",
                "--on",
                RELEASE,
                "--cluster-conf",
                "spark.our.credential=hunter2",
                "--json"));
    assertThat(result.getVerdicts()).as(result.toString()).isEqualTo(Map.of("static", "confirmed"));
    assertThat(result.err()).contains("Left out 1 case");
    assertThat(result.toString()).doesNotContain("hunter2");

    CliFixture.Result releaseCaseResult = cli.runOnCases(appendClusterOptions("verify", "release"));
    assertThat(releaseCaseResult.status()).isEqualTo(2);
    assertThat(releaseCaseResult.err()).contains("`release` needs more than one release");
  }

  @Test
  void shrinkFindsTheRowThatCrashesAnExecutor() throws IOException {
    for (int file = 0; file < 2; file++) {
      cli.write(
          "sales/" + file + ".json",
          IntStream.range(file * 500, file * 500 + 500)
              .mapToObj(id -> "{\"id\":%d,\"price\":\"%s\"}\n".formatted(id, id == 777 ? "x" : id))
              .collect(joining()));
    }
    cli.write(
        "crash.sql",
        "SELECT reflect('java.lang.Integer', 'parseInt', price) FROM sales WHERE "
            + IN_AN_EXECUTOR);
    long initialTaskCount = cluster.countFinishedTasks();
    CliFixture.Result result =
        cli.run(
            appendClusterOptions(
                "shrink",
                cli.cases.resolve("crash.sql").toString(),
                "--table=sales=" + cli.cases.resolve("sales"),
                "--failing=" + RELEASE,
                "--to=" + directory.resolve("small"),
                "--json"));
    assertThat(result.status()).as(result.toString()).isZero();
    assertThat(directory.resolve("small/data/sales/part-1.json")).hasContent("{\"price\":\"x\"}");
    assertThat(directory.resolve("small/case.yaml"))
        .content()
        .contains("NumberFormatException")
        .doesNotContain(cluster.url);
    assertThat(cluster.countFinishedTasks()).isGreaterThan(initialTaskCount + 3);
  }

  @Test
  void tryReportsLostExecutorAsOutage() {
    cli.write(
        "exit.sql", "SELECT reflect('java.lang.System', 'exit', CAST(id AS INT)) FROM range(1)");
    CliFixture.Result result =
        cli.run(
            appendClusterOptions(
                "try", cli.cases.resolve("exit.sql").toString(), "--on", RELEASE, "--json"));
    JsonNode run = result.json().at("/runs/0");
    assertThat(run.get("outcome").asText()).as(result.toString()).isEqualTo("could-not-run");
    assertThat(run.get("reason").asText()).contains("the cluster failed", "ExecutorLostFailure");
    assertThat(result.status()).isEqualTo(3);
  }

  @Test
  void waitsOnlyOnceForClusterWithoutCapacity() {
    for (String id : new String[] {"a", "b"}) {
      cli.write(id + "/case.yaml", RELEASE_CASE).write(id + "/repro.sql", "SELECT 1");
    }
    CliFixture.Result result =
        cli.runOnCases(
            appendClusterOptions(
                "check",
                cluster.home.toString(),
                "--cluster-conf=spark.executor.memory=64g",
                "--cluster-wait=1",
                "--json"));
    assertThat(result.status()).as(result.toString()).isEqualTo(3);
    assertThat(result.findRun("b", "failing").get("reason").asText())
        .startsWith("no executor answered in 1 s");
    assertThat(result.findRun("b", "failing").get("millis").asLong()).as("never started").isZero();
  }

  @Test
  void reportsUnreachableMaster() throws IOException {
    int port;
    try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      port = socket.getLocalPort();
    }
    CliFixture.Result result =
        cli.run(
            "check",
            cluster.home.toString(),
            "--master=spark://127.0.0.1:" + port,
            "--scratch=" + scratch,
            "--out=" + cli.out);
    assertThat(result.status()).isEqualTo(3);
    assertThat(result.err()).contains("cannot reach the master at 127.0.0.1:" + port);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          matrix --master URL | `matrix` needs more than one release
          diff spark:3.5.10 spark:4.3.0 --master URL | `diff` needs more than one release
          bisect a --master URL | `bisect` needs more than one release
          try q.sql --on spark:3.5.10,spark:4.3.0 --master URL | needs more than one release
          try q.sql --on duckdb:1.1.0 --master URL | duckdb:1.1.0 cannot run on a cluster
          shrink q.sql --table t=t --all --failing spark:3.5.10 --fixed spark:4.3.0 --master URL | --fixed needs
          check HOME --master URL | --master needs --scratch
          check HOME --master URL --scratch hdfs://names/tmp | not a URL
          check HOME --master yarn --scratch HOME | a standalone master's URL
          check HOME --scratch HOME | go with --master
          check HOME --master URL --scratch HOME --in container | has no network
          verify --on spark:3.5.10 | --on goes with --master
          """)
  void rejectsInvalidClusterUsage(String line, String reason) {
    Map<String, String> names = Map.of("URL", cluster.url, "HOME", cluster.home.toString());
    CliFixture.Result result =
        cli.run(
            Stream.of(line.split(" "))
                .map(word -> names.getOrDefault(word, word))
                .toArray(String[]::new));
    assertThat(result.err()).contains(reason);
    assertThat(result.status()).isEqualTo(2);
  }

  private String[] appendClusterOptions(String... arguments) {
    return Stream.concat(
            Stream.of(arguments),
            Stream.of(
                "--master=" + cluster.url,
                "--scratch=" + scratch,
                "--cluster-conf=spark.executor.extraJavaOptions=-XX:TieredStopAtLevel=1"))
        .toArray(String[]::new);
  }
}
