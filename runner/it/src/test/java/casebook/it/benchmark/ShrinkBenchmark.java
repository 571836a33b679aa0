package casebook.it.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import casebook.io.AtomicFiles;
import casebook.it.support.CliFixture;
import casebook.it.support.ParquetFixture;
import casebook.load.CaseRepository;
import casebook.model.Case;
import casebook.model.Release;
import casebook.table.TableFinder;
import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code make bench-shrink}: asserts the results and prints the durations. */
@SuppressWarnings("SystemOut")
class ShrinkBenchmark {
  private static final long ROW_COUNT = Long.getLong("rows", 10_000_000);
  private static final long ROWS_PER_FILE = 500_000;

  // Close to Spark's minimum heap size. The table is larger than either heap.
  private static final String WORKER_HEAP = "--heap=512m";
  private static final String RUNNER_HEAP = "-Xmx48m";

  @TempDir Path directory;

  private record TimedResult(CliFixture.Result result, double seconds) {}

  @Test
  void crash() throws Exception {
    printLine(
        "Workers: %s. Runner: %s. Median of %d, each with its JVMs' start.",
        WORKER_HEAP, RUNNER_HEAP, Timing.ROUND_COUNT);
    printLine("%12s %8s %10s %16s %16s", "rows", "MB", "one pass", "shrink", "shrink --all");
    for (long rowCount : new long[] {ROW_COUNT / 10, ROW_COUNT}) {
      long[] invalidRowIds = {rowCount * 37 / 100 + 1, rowCount * 71 / 100 + 2, rowCount - 3};
      Path table =
          generateTable(
              "spark:2.2.2",
              """
              SELECT concat(
                  decode(unhex(regexp_replace(sha1(CAST(id AS STRING)), '.(...)', '5$1')), 'UTF-16BE'),
                  IF(id IN (%s), CAST(unhex('FE61') AS STRING), '')) AS query,
                decode(unhex(concat('6', substr(md5(CAST(id AS STRING)), 1, 2), '05E02')), 'UTF-16BE') AS city
              FROM range(0, %s, 1, %s)
              """
                  .formatted(
                      LongStream.of(invalidRowIds).mapToObj(Long::toString).collect(joining(", ")),
                      rowCount,
                      Math.max(1, rowCount / ROWS_PER_FILE)));
      String script = writeScript("SELECT max(length(query)) FROM t");
      List<Double> scanSeconds = new ArrayList<>();
      List<Double> shrinkSeconds = new ArrayList<>();
      List<Double> listAllSeconds = new ArrayList<>();
      for (int round = 0; round < Timing.ROUND_COUNT; round++) {
        TimedResult pass =
            runCasebook("try", script, "--table=t=" + table, "--on=spark:2.2.2", WORKER_HEAP);
        assertThat(pass.result.json().at("/runs/0/rows/0/0").asText()).isEqualTo("12");
        scanSeconds.add(pass.seconds);
        shrinkSeconds.add(shrinkCrash(script, table).seconds);
        TimedResult all = shrinkCrash(script, table, "--all");
        assertThat(
                all.result
                    .json()
                    .get("culprits")
                    .valueStream()
                    .map(row -> computeRowId(table, rowCount, row)))
            .containsExactly(invalidRowIds[0], invalidRowIds[1], invalidRowIds[2]);
        listAllSeconds.add(all.seconds);
      }
      double pass = Timing.computeMedian(scanSeconds);
      printLine(
          "%,12d %8d %8.1f s %8.1f s %4.1fx %8.1f s %4.1fx",
          rowCount,
          TableFinder.listDataFiles(table).stream().mapToLong(file -> file.toFile().length()).sum()
              / 1_000_000,
          pass,
          Timing.computeMedian(shrinkSeconds),
          Timing.computeMedian(shrinkSeconds) / pass,
          Timing.computeMedian(listAllSeconds),
          Timing.computeMedian(listAllSeconds) / pass);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          collect-set-nan | IF(id IN (31415, 92653), CAST('NaN' AS DOUBLE), id) | SELECT size(collect_set(x)) AS n FROM t
          group-by-negative-zero | CAST(CASE id WHEN 2718 THEN '-0.0' WHEN 81828 THEN '0.0' ELSE id + 1 END AS DOUBLE) | SELECT count(*) AS n FROM t GROUP BY x
          decimal-sort-near-limit | CAST(CASE id WHEN 14142 THEN '999999999999999999.70' WHEN 13562 THEN '999999999999999999.10' ELSE id END AS DECIMAL(20, 2)) | SELECT x, rank() OVER (ORDER BY x) AS n FROM t
          except-filter-drops-null-row | IF(id = 57721, NULL, IF(id % 9 = 0, 'blue', 'red')) | SELECT * FROM t EXCEPT SELECT * FROM t WHERE x IN ('red') OR serial < 0
          regexp-replace-position-emoji | IF(id = 16180, '🚲n-n', 'an-n') | SELECT regexp_replace(x, 'n', 'N', 3) AS n FROM t
          """)
  void wrongResult(String id, String values, String sql) throws Exception {
    Case testCase = new CaseRepository(CliFixture.HOME, CliFixture.HOME.resolve("cases")).get(id);
    Release failing = testCase.getFailingSide().release();
    Release fixed = testCase.getFixedSide().release();
    Path table =
        generateTable(
            "spark:3.5.10",
            "SELECT id AS serial, md5(CAST(id AS STRING)) AS note, %s AS x FROM range(0, 100000, 1, 1)"
                .formatted(values));
    Path outputDirectory = directory.resolve("case");

    TimedResult shrunk =
        runCasebook(
            "shrink",
            writeScript(sql),
            "--table=t=" + table,
            "--failing=" + failing,
            "--fixed=" + fixed,
            "--to=" + outputDirectory);

    assertThat(shrunk.result.getVerdicts()).containsValue("confirmed");
    JsonNode tableSummary = shrunk.result.json().at("/cases/0/tables/0");
    int rowCount = tableSummary.get("rows").asInt();
    assertThat(
            findDifferingVariants(
                sql, outputDirectory.resolve("data/t"), rowCount, failing + "," + fixed))
        .containsExactly("0");
    printLine(
        "%-32s 100,000 rows to %d, columns %s, in %.1f s",
        id, rowCount, tableSummary.get("columns"), shrunk.seconds);
  }

  /**
   * Returns the variants whose results differ between {@code releases}, independently of {@code
   * shrink}. Variant 0 has all retained rows, and variant N omits row N.
   */
  private Set<String> findDifferingVariants(
      String sql, Path retainedTable, int rowCount, String releases) throws Exception {
    List<String> statements = new ArrayList<>();
    List<String> answers = new ArrayList<>();
    statements.add(
        "CREATE TABLE numbered USING parquet AS SELECT row_number() OVER (ORDER BY row_id) AS number, cells FROM (SELECT monotonically_increasing_id() AS row_id, struct(*) AS cells FROM kept) k");
    for (int variant = 0; variant <= rowCount; variant++) {
      statements.add(
          "CREATE TABLE t%1$s USING parquet AS SELECT cells.* FROM numbered WHERE number <> %1$s"
              .formatted(variant));
      statements.add(
          "CREATE TABLE a%s USING parquet AS %s"
              .formatted(variant, sql.replace("FROM t", "FROM t" + variant)));
      answers.add("SELECT %1$s, * FROM a%1$s".formatted(variant));
    }
    statements.add(String.join(" UNION ALL ", answers));
    String script = writeScript(String.join(";\n", statements));
    JsonNode runs =
        runCasebook("try", script, "--table=kept=" + retainedTable, "--on=" + releases)
            .result
            .json()
            .get("runs");
    assertThat(runs.findValues("rows")).as(runs.toString()).hasSize(2);
    BiFunction<Integer, String, List<String>> answer =
        (run, variant) ->
            runs.get(run)
                .get("rows")
                .valueStream()
                .filter(row -> row.get(0).asText().equals(variant))
                .map(JsonNode::toString)
                .sorted()
                .toList();
    return IntStream.rangeClosed(0, rowCount)
        .mapToObj(Integer::toString)
        .filter(variant -> !answer.apply(0, variant).equals(answer.apply(1, variant)))
        .collect(toSet());
  }

  private TimedResult shrinkCrash(String script, Path table, String... extraArguments)
      throws Exception {
    Path outputDirectory = Files.createTempDirectory(directory, "case");
    TimedResult shrunk =
        runCasebook(
            Stream.concat(
                    Stream.of(
                        "shrink",
                        script,
                        "--table=t=" + table,
                        "--failing=spark:2.1.0",
                        "--fixed=spark:2.2.2",
                        "--to=" + outputDirectory,
                        WORKER_HEAP),
                    Stream.of(extraArguments))
                .toArray(String[]::new));
    assertThat(shrunk.result.json().at("/cases/0/tables/0/rows").asInt()).isOne();
    assertThat(
            runCasebook("verify", "--cases=" + outputDirectory, "--out=" + directory.resolve("out"))
                .result
                .getVerdicts())
        .containsValue("confirmed");
    return shrunk;
  }

  /** Computes the generated id of {@code failingRow} from its file and position. */
  private static long computeRowId(Path table, long rowCount, JsonNode failingRow) {
    List<Path> files = TableFinder.listDataFiles(table);
    int file = files.indexOf(Path.of(failingRow.get("file").asText()));
    return rowCount * file / files.size() + failingRow.get("position").asLong() - 1;
  }

  private Path generateTable(String release, String query) throws Exception {
    Path table = Files.createTempDirectory(directory, "table").resolve("t");
    ParquetFixture.writeTable(table, release, "AS " + query);
    return table;
  }

  private String writeScript(String sql) {
    Path file = directory.resolve("query.sql");
    AtomicFiles.write(file, sql);
    return file.toString();
  }

  private TimedResult runCasebook(String... arguments) throws Exception {
    Path errors = directory.resolve("errors");
    ProcessBuilder command =
        CliFixture.createProcess(
            List.of(arguments).contains(WORKER_HEAP) ? List.of(RUNNER_HEAP) : List.of(), arguments);
    command.command().add("--json");
    long start = System.nanoTime();
    Process process = command.redirectError(errors.toFile()).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    CliFixture.Result result =
        new CliFixture.Result(process.waitFor(), output, Files.readString(errors));
    // With one release, `try` compares nothing and exits with 3.
    assertThat(result.status()).as(result.err()).isIn(0, arguments[0].equals("try") ? 3 : 0);
    return new TimedResult(result, (System.nanoTime() - start) / 1e9);
  }

  @SuppressWarnings("AnnotateFormatMethod")
  private static void printLine(String format, Object... values) {
    System.out.println(String.format(Locale.ROOT, format, values));
  }
}
