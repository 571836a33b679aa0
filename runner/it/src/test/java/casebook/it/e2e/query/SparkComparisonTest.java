package casebook.it.e2e.query;

import static org.assertj.core.api.Assertions.assertThat;

import casebook.commands.trial.Query;
import casebook.commands.trial.Trial;
import casebook.commands.trial.TrialResult;
import casebook.execute.RunExecutor;
import casebook.execute.process.ProcessLauncher;
import casebook.it.support.CliFixture;
import casebook.judge.Comparison.Status;
import casebook.model.Host;
import casebook.model.JvmOptions;
import casebook.model.Observation;
import casebook.model.ProgressListener;
import casebook.provision.Provisioner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Compares scripts on two warm Spark workers. In SQL, OLD is true on the older release alone. */
class SparkComparisonTest {
  @TempDir static Path directory;
  private static Provisioner provisioner;
  private static RunExecutor executor;

  @BeforeAll
  static void createExecutor() throws IOException {
    provisioner = new Provisioner(Host.current(), false, ProgressListener.NONE);
    executor =
        new RunExecutor(
            provisioner,
            new ProcessLauncher(),
            1,
            directory.resolve("logs"),
            ProgressListener.NONE);
  }

  @AfterAll
  static void stopWorkers() {
    executor.close();
    provisioner.close();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          SELECT coalesce(1, '2') AS id | DIFFERENT | has the type string against bigint
          SELECT random() AS r, uuid() AS u, current_timestamp() AS t | NONDETERMINISTIC | columns `r`, `u`, `t`
          SELECT uuid() AS u, OLD AS a | DIFFERENT | different values in column `a`
          SELECT shuffle(sequence(1, 20)) AS s | NONDETERMINISTIC | the order of array elements
          SELECT named_struct('d', 1.5, 'x', map('k', if(OLD, 0.1D + 0.2D, 0.3D))) AS s | ROUNDING | column `s`
          SELEC 1; SELECT 2 | NOT_COMPARED | in set-up, before its last statement, with the same error, worded differently
          SELEC 1 | SAME_ERROR | worded differently
          SELECT * FROM missing | SAME_ERROR | the same error
          SELECT raise_error('stop') | SAME_ERROR | worded differently
          SELECT raise_error(if(OLD, 'one', 'two')) | DIFFERENT | different errors
          """)
  void reportsEachKindOfDifference(String sql, Status status, String detail) throws IOException {
    TrialResult result = run(sql);

    assertThat(result.comparison().status()).as(result.getRuns().toString()).isEqualTo(status);
    assertThat(result.comparison().details()).anyMatch(text -> text.contains(detail));
  }

  @Test
  void ignoresDifferenceFromSummationOrder() throws IOException {
    TrialResult result =
        run(
            "SELECT sum(x) AS s FROM (SELECT CAST(id AS DOUBLE) / 7 + 1e9 AS x FROM range(100000) DISTRIBUTE BY rand())");

    assertThat(result.comparison().status()).isIn(Status.ROUNDING, Status.SAME);
  }

  @Test
  void comparesTheTableThatAScriptWrote() throws IOException {
    TrialResult result =
        run(
            "CREATE TABLE report USING parquet AS SELECT size(collect_set(price)) AS prices FROM VALUES (1.5D), (double('NaN')), (double('NaN')), (2.0D) AS t(price)");

    assertThat(result.comparison().details())
        .containsExactly("table `report`: different values in column `prices`");
    assertThat(result.answers())
        .flatExtracting(
            answer -> ((Observation.Rows) answer.observation()).writtenTables().values())
        .extracting(table -> table.rows().toString())
        .containsExactly("[[4]]", "[[3]]");
  }

  @Test
  void substitutesVariablesAndSettings() throws IOException {
    TrialResult result =
        run(
            "SET hivevar:next=${day}+1; SELECT '${day}' AS a, '${next}' AS b, '${spark.team}' AS c");

    assertThat(result.getRuns())
        .allSatisfy(run -> assertThat(run.rows()).containsExactly(List.of("7", "7+1", "data")));
  }

  private static TrialResult run(String sql) throws IOException {
    Path file =
        Files.writeString(
            directory.resolve("query.sql"), sql.replace("OLD", "version() LIKE '3%'"));
    return Trial.run(
        executor,
        new Query(
            "try", file, Map.of("spark.team", "data"), Map.of("day", "7"), JvmOptions.DEFAULT),
        List.of(CliFixture.parseRelease("spark:3.5.10"), CliFixture.parseRelease("spark:4.3.0")),
        List.of(),
        false,
        true);
  }
}
