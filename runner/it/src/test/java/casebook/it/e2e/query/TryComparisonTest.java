package casebook.it.e2e.query;

import static org.assertj.core.api.Assertions.assertThat;

import casebook.it.support.CliFixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What {@code try} concludes on real engines. In SQL, OLD is true on the older DuckDB alone. */
class TryComparisonTest {
  private static final String DUCKDB = "--on=duckdb:1.1.0,duckdb:1.5.6.0";

  @TempDir Path directory;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          SELECT if(OLD, '0044-03-15 (BC) 00:00:00', '0044-03-15 00:00:00')::TIMESTAMP AS t | different | 0 | -0043-03-15 00:00:00
          SELECT [if(OLD, '0044-03-15 (BC) 00:00:00', '0044-03-15 00:00:00')::TIMESTAMP] AS t | different | 0 | [-0043-03-15 00:00:00]
          SELECT if(OLD, '1582-10-05 00:00:00', '1582-10-15 00:00:00')::TIMESTAMP AS t | different | 0 | 1582-10-05 00:00:00
          CREATE TABLE t AS SELECT OLD AS a; SELECT 1 AS b | different | 0 | table `t`: different values in column `a`
          CREATE TABLE t AS SELECT range AS a, range = 5 AND OLD AS b FROM range(1000001) | different | 0 | of 1000001 rows
          SELECT random() AS r, OLD AS a | different | 0 | different values in column `a`
          SELECT random() AS r, uuid() AS u, now() AS n | nondeterministic | 0 | values in columns `r`, `u`, `n` change
          SELECT {'x': [if(OLD, 0.1::DOUBLE + 0.2, 0.3)], 'd': 1.5} AS s | rounding | 0 | differ only by floating-point rounding
          SELECT if(OLD, 0.30000000000000004, 0.3)::DECIMAL(20, 17) AS d | different | 0 | 2 different answers
          CREATE TABLE t AS SELECT $x$a;b$x$ AS s; FROM t | same | 0 | Compared: the result (1 row, 1 column); table `t` (1 row, 1 column).
          SELECT missing | same-error | 0 | 2 releases fail with the same error
          SELECT error(if(OLD, 'one', 'two')) | different | 0 | different errors
          CREATE TABLE t AS SELECT OLD AS a; SELECT missing | same-error | 0 | Not compared: what was written before the error (statement 1).
          SELECT missing; SELECT 1 | not-compared | 3 | Nothing was compared
          SELECT 1 AS a WHERE false | not-compared | 3 | returns no rows
          COPY (SELECT 1) TO 'out.csv' | not-compared | 3 | only one release could run
          """)
  void reportsComparisonStatusOnDuckDb(String sql, String status, int exitStatus, String text)
      throws IOException {
    CliFixture.Result result = tryScript(sql.replace("OLD", "(version() LIKE 'v1.1%')"), DUCKDB);

    assertThat(result.json().get("status").asText()).as(result.err()).isEqualTo(status);
    assertThat(result.status()).isEqualTo(exitStatus);
    assertThat(result.err()).contains(text);
  }

  @Test
  void oneReleasePrintsItsAnswerWithVariablesSet() throws IOException {
    CliFixture.Result result =
        tryScript(
            "SELECT '${run_date}' AS d -- ${unused}",
            "--on=duckdb:1.5.6.0",
            "--var=run_date=2024-01-31");

    assertThat(result.err())
        .contains("[2024-01-31]", "Nothing was compared", "only one release was given")
        .doesNotContain("agree");
    assertThat(result.status()).isZero();
  }

  @ParameterizedTest
  @CsvSource({"SELECT missing, 0", "SELECT missing; SELECT 1, 3"})
  void oneReleaseSucceedsIfItReachesTheLastStatement(String sql, int exitStatus)
      throws IOException {
    assertThat(tryScript(sql, "--on=duckdb:1.5.6.0").status()).isEqualTo(exitStatus);
  }

  @Test
  void anUnsetVariableIsAnError() throws IOException {
    CliFixture.Result result =
        tryScript("SET spark.sql.shuffle.partitions=8; SELECT '${run_date}'", "--on=spark:3.5.10");

    assertThat(result.err()).contains("variable run_date is not set; pass --var run_date=...");
    assertThat(result.status()).isEqualTo(2);
  }

  @Test
  void twoDifferentSecretsDifferAndAreMasked() throws IOException {
    CliFixture.Result result =
        tryScript(
            "CREATE TABLE t AS SELECT if(version() LIKE 'v1.1%', '${password}', '${secret_key}') AS s; FROM t",
            DUCKDB, "--var=password=FAKE-one-1234", "--var=secret_key=FAKE-two-5678");

    assertThat(result.json().get("status").asText()).isEqualTo("different");
    assertThat(result.out() + result.err()).contains("*****").doesNotContain("FAKE");
  }

  @Test
  void refusesAPythonScript() throws IOException {
    Path script = Files.writeString(directory.resolve("job.py"), "print(1)");

    CliFixture.Result result = new CliFixture(directory).run("try", script.toString(), DUCKDB);

    assertThat(result.err()).contains("unsupported script type .py");
    assertThat(result.status()).isEqualTo(2);
  }

  @Test
  void refusesAPythonScriptInACase() {
    CliFixture.Result result =
        new CliFixture(directory)
            .writePlainCase(
                "python", CliFixture.CONFIRMING_BODY, "workarounds: {rewrite: {script: job.py}}\n")
            .write("python/job.py", "print(1)")
            .runOnCases("verify");

    assertThat(result.out() + result.err()).contains("unsupported script type .py");
    assertThat(result.status()).isEqualTo(2);
  }

  @Test
  void prestoReportsTypesAndHasNoWriteTarget() throws IOException {
    CliFixture.Result query = tryScript("SELECT ARRAY[1e0], 1", "--on=presto:0.287");
    CliFixture.Result write =
        tryScript("CREATE TABLE system.runtime.t AS SELECT 1 AS a", "--on=presto:0.287");

    assertThat(query.json().at("/outputs/0/types")).hasToString("[\"array(double)\",\"integer\"]");
    assertThat(write.json().at("/runs/0/error").isMissingNode()).as(write.err()).isFalse();
  }

  @Test
  void h2RunsWithoutFileAccessAndOtherJdbcUrlsAreRefused() throws IOException {
    CliFixture cli =
        new CliFixture(directory)
            .write(
                "fixtures/engines/h2.yaml",
                """
                driver: jdbc
                artifacts: ["com.h2database:h2:${version}"]
                conf: {jdbc.url: "jdbc:h2:mem:"}
                releases: [2.2.224, 2.3.232]
                """);
    String cases = "--cases=" + cli.cases;
    Path file = Files.writeString(directory.resolve("mine.csv"), "mine");

    assertThat(
            tryScript("CREATE TABLE t AS SELECT 1 AS a", "--on=h2:2.2.224,h2:2.3.232", cases).err())
        .contains("2 releases agree", "table `T` (1 row, 1 column)");
    assertThat(
            tryScript("CALL CSVWRITE('" + file + "', 'SELECT 1')", "--on=h2:2.3.232", cases).err())
        .contains("refused a statement that needs admin rights");
    assertThat(
            tryScript("SELECT 1", "--on=h2:2.3.232", cases, "--conf=jdbc.url=jdbc:h2:" + file)
                .err())
        .contains("refused jdbc.url=jdbc:h2:" + file);
    assertThat(file).hasContent("mine");
  }

  private CliFixture.Result tryScript(String sql, String... options) throws IOException {
    Path script = Files.writeString(directory.resolve("query.sql"), sql);
    return new CliFixture(directory)
        .run(
            Stream.concat(
                    Stream.of("try", script.toString(), "--jobs=1", "--json"), Stream.of(options))
                .toArray(String[]::new));
  }
}
