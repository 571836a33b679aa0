package casebook.it.e2e.query;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import casebook.it.support.CliFixture;
import casebook.it.support.ParquetFixture;
import casebook.table.TableFinder;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShrinkCommandTest {
  @TempDir static Path shared;
  @TempDir Path directory;

  /** Two partitions of 3,000 rows. Three have invalid UTF-8. */
  @BeforeAll
  static void writeParquet() throws IOException {
    ParquetFixture.writeTable(
        shared.resolve("t"),
        "spark:2.1.0",
        """
        PARTITIONED BY (day) AS
        SELECT concat('文', IF(id IN (10, 2999, 4500), CAST(unhex('FE') AS STRING), '字')) AS text,
          id AS serial, '1' AS amount, CAST(id / 3000 AS INT) AS day
        FROM range(0, 6000, 1, 2)
        """);
  }

  @Test
  void listsEveryCrashingRowAndShrinksToOneRowAndColumn() throws IOException {
    CliFixture.Result result =
        runShrink(
            "SELECT day, sum(length(text)) FROM t GROUP BY day",
            shared.resolve("t"),
            "--failing=spark:2.1.0",
            "--fixed=spark:2.2.2",
            "--all");

    assertThat(result.getVerdicts()).as(result.err()).containsExactly(Map.entry("案例", "confirmed"));
    JsonNode failingRows = result.json().get("culprits");
    assertThat(failingRows.findValuesAsText("position")).containsExactly("11", "3000", "1501");
    assertThat(failingRows.at("/2/file").asText()).startsWith(shared.resolve("t/day=1/part") + "");
    assertThat(failingRows.at("/2/cells")).hasToString("[\"文\\\\xFE\",\"4500\",\"1\",\"1\"]");
    assertThat(result.json().at("/cases/0/tables/0"))
        .hasToString("{\"name\":\"t\",\"rows\":1,\"columns\":[\"text\",\"day\"]}");
    assertThat(result.err()).contains("Without them, the query runs", "holds real rows");
    assertThat(getCaseDirectory().resolve("data/t/day=0/part-1.parquet")).exists();
  }

  @Test
  void preservesTheCrashAndWritesADraftWithoutSecrets() throws IOException {
    // The two fives fail the assertion. The first row throws too, when it is left alone.
    Path table =
        Files.writeString(
            directory.resolve("t.jsonl"),
            "{\"n\": \"x\"}\n{\"n\": \"1\"}\n{\"who\": \"李\", \"n\": \"5\", \"k\": 1.50}\n{\"n\": \"5\"}\n");

    CliFixture.Result result =
        runShrink(
            "SELECT assert_true(count(*) = count(DISTINCT n) AND min(n) <> 'x'"
                + " OR reflect('java.lang.Integer', 'parseInt', min(n)) IS NULL) FROM t",
            table,
            "--failing=spark:2.2.2",
            "--conf=spark.sql.my.password=hunter22",
            "--all");

    assertThat(result.status()).as(result.err()).isZero();
    assertThat(result.json().get("culprits").findValuesAsText("position"))
        .containsExactly("3", "4");
    assertThat(result.json().get("culprits").findValuesAsText("group")).containsExactly("1", "1");
    assertThat(getCaseDirectory().resolve("data/t/part-1.json"))
        .hasContent("{\"n\": \"5\"}\n{\"n\": \"5\"}");
    assertThat(result.err()).contains("Left to fill in, in its case.yaml: fixed and expected");
    assertThat(getCaseDirectory().resolve("case.yaml"))
        .content()
        .contains("class: java.lang.RuntimeException", "spark.sql.my.password is left out")
        .doesNotContain("hunter22");
  }

  @Test
  void shrinksAWrongResultThatNeedsTwoRowsAndKeepsTheirBytes() throws IOException {
    byte[] originalBytes =
        "Readings;;\r\n\r\nid;place;ratio\r\n1;a;2.5\r\n2;\u00FE;NaN\r\n3;b;1\r\n\r\n4;\u00FE;NaN\r\n5;c;7\r\n"
            .getBytes(ISO_8859_1);
    Path table = Files.write(directory.resolve("t.csv"), originalBytes);

    CliFixture.Result result =
        runShrink(
            "SELECT size(collect_set(ratio)) FROM t GROUP BY place",
            table,
            "--failing=spark:3.5.10",
            "--fixed=spark:4.3.0");

    assertThat(result.getVerdicts()).as(result.err()).containsValue("confirmed");
    assertThat(getCaseDirectory().resolve("data/t/part-1.csv"))
        .content(ISO_8859_1)
        .isEqualTo("place;ratio\n\u00FE;NaN\n\u00FE;NaN\n");
    assertThat(table).hasBinaryContent(originalBytes);
  }

  @Test
  void reportsAndKeepsACorruptFile() throws IOException {
    List<Path> files = TableFinder.listDataFiles(shared.resolve("t"));
    Path table = Files.createDirectory(directory.resolve("t"));
    Files.copy(files.get(0), table.resolve("a.parquet"));
    byte[] corruptBytes = Files.readAllBytes(files.get(1));
    Arrays.fill(corruptBytes, 4, 40, (byte) 0);
    Files.write(table.resolve("b.parquet"), corruptBytes);

    // On this release, the message holds an object's hash, which differs in every run.
    CliFixture.Result result =
        runShrink("SELECT max(text) FROM t", table, "--failing=spark:3.5.10", "--all");

    assertThat(result.status()).as(result.err()).isZero();
    assertThat(result.json().get("unreadableFiles").findValuesAsText("file"))
        .containsExactly(table.resolve("b.parquet").toString());
    assertThat(result.err())
        .containsPattern("@\\p{XDigit}{5,8}")
        .contains("Without them, the query runs");
    assertThat(result.err()).contains("t: 1 whole file", "smallest original files", "b.parquet");
    assertThat(TableFinder.listDataFiles(getCaseDirectory().resolve("data/t")))
        .singleElement()
        .satisfies(kept -> assertThat(kept).hasBinaryContent(corruptBytes));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '>',
      value = {
        "SELECT value FROM t > --ordered > the query does not fail on spark:2.1.0",
        "SELECT valeu FROM t > --ordered > refuses the query itself",
        "SELECT value FROM t > --fixed=spark:2.2.2 > spark:2.1.0 and spark:2.2.2 agree",
        "SELECT value FROM t WHERE false > --fixed=spark:2.2.2 > nothing was compared",
        "SELECT rand() FROM t > --fixed=spark:2.2.2 > the fault is nondeterministic",
        "SELECT 1 > --fixed=spark:2.1.0 > name the same release",
        "SELECT 1 > --fixed=duckdb:1.0.0 > releases of the same engine"
      })
  void rejectsAQueryWithoutAFaultToShrink(String sql, String option, String message)
      throws IOException {
    Path table = Files.writeString(directory.resolve("t.txt"), "a\n");

    CliFixture.Result result = runShrink(sql, table, "--failing=spark:2.1.0", option);

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains(message);
    assertThat(getCaseDirectory()).doesNotExist();
  }

  @Test
  void shrinksADifferenceInAColumnNameToACaseThatDescribesTheResult() throws IOException {
    Path table = Files.writeString(directory.resolve("t.txt"), "a\nb\n");

    CliFixture.Result result =
        runShrink(
            "SELECT lower(value), CAST(1 AS BIGINT) + 1 FROM t",
            table,
            "--failing=spark:2.2.2",
            "--fixed=spark:3.5.10");

    assertThat(result.getVerdicts()).as(result.err()).containsValue("confirmed");
    assertThat(getCaseDirectory().resolve("repro.sql"))
        .content()
        .endsWith("DESCRIBE casebook_result\n");
  }

  @Test
  void rejectsACaseDirectoryInATableOrWithFiles() throws IOException {
    Path table = Files.createDirectory(directory.resolve("t"));
    Files.writeString(table.resolve("t.txt"), "a\n");
    Function<Path, String> getErrorOutput =
        to ->
            new CliFixture(directory)
                .run("shrink", "q.sql", "--table=t=" + table, "--failing=spark:2.1.0", "--to=" + to)
                .err();

    assertThat(getErrorOutput.apply(table.resolve("new/case")))
        .contains("lies inside the table `t`");
    assertThat(getErrorOutput.apply(directory)).contains("already exists");
  }

  @Test
  void writesTheSmallestReproducerOnInterrupt() throws Exception {
    Path table = Files.writeString(directory.resolve("t.txt"), "row\n".repeat(5000));
    Path script =
        Files.writeString(directory.resolve("q.sql"), "SELECT assert_true(count(*) < 2000) FROM t");
    Path scratch = Files.createDirectory(directory.resolve("tmp"));
    Path output = directory.resolve("output");
    Process runner =
        CliFixture.createProcess(
                List.of("-Djava.io.tmpdir=" + scratch),
                "shrink",
                script.toString(),
                "--table=t=" + table,
                "--failing=spark:2.1.0",
                "--to=" + getCaseDirectory())
            .redirectErrorStream(true)
            .redirectOutput(output.toFile())
            .start();
    try {
      await()
          .atMost(Duration.ofMinutes(3))
          .until(() -> Files.readString(output).contains("t: 2,500 rows"));
      // The JVM treats this as it does Ctrl-C, which a background job would ignore.
      runner.destroy();
      assertThat(runner.waitFor(1, TimeUnit.MINUTES)).isTrue();
    } finally {
      runner.destroyForcibly();
    }

    assertThat(output).content().contains("Stopped early", "Wrote the draft");
    assertThat(Files.readAllLines(getCaseDirectory().resolve("data/t/part-1.txt")))
        .hasSizeBetween(2000, 2500);
    assertThat(scratch).isEmptyDirectory();
  }

  private Path getCaseDirectory() {
    return directory.resolve("my cases/案例");
  }

  private CliFixture.Result runShrink(String sql, Path table, String... options)
      throws IOException {
    Path script = Files.writeString(directory.resolve("q.sql"), sql);
    return new CliFixture(directory)
        .run(
            Stream.concat(
                    Stream.of(
                        "shrink",
                        script + "",
                        "--table=t=" + table,
                        "--to=" + getCaseDirectory(),
                        "--json"),
                    Stream.of(options))
                .toArray(String[]::new));
  }
}
