package casebook.it.e2e.query;

import static org.assertj.core.api.Assertions.assertThat;

import casebook.it.support.CliFixture;
import casebook.it.support.ParquetFixture;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DuckDbShrinkTest {
  // DuckDB 1.4.0 casts '7.2e-4' to the integer 1, and 1.5.6 casts it to 0.
  private static final String FAILING = "--failing=duckdb:1.4.0.0";
  private static final String FIXED = "--fixed=duckdb:1.5.6.0";

  @TempDir Path directory;

  @Test
  void shrinksAWrongResultInCsv() throws IOException {
    Path table = writeFile("t.csv", "id,amount,note\n1,5,a\n2,7.2e-4,b\n3,n/a,c\n4,9,d\n");

    CliFixture.Result result =
        runShrink(
            """
            SET VARIABLE s3_secret = $$FAKE9QuotedKey$$;
            SELECT sum(TRY_CAST(amount AS INTEGER)) -- log in with etl and FAKEword
            FROM t""",
            table,
            FAILING,
            FIXED);

    assertConfirmed(result);
    assertThat(resolveInCase("repro.sql")).content().doesNotContain("FAKE");
    assertThat(resolveInCase("data/t/part-1.csv")).hasContent("amount\n7.2e-4");
  }

  @Test
  void listsEveryCrashingRowOfPartitionedParquet() throws IOException {
    Path table = directory.resolve("t");
    ParquetFixture.writeTable(
        table,
        "spark:2.1.0",
        """
        PARTITIONED BY (day) AS
        SELECT IF(id IN (10, 4500), concat('x', id), '1') AS amount, id AS serial,
          CAST(id / 3000 AS INT) AS day
        FROM range(0, 6000, 1, 2)
        """);

    CliFixture.Result result =
        runShrink("SELECT sum(CAST(amount AS INTEGER)) FROM t", table, FAILING, "--all");

    assertThat(result.status()).as(result.err()).isZero();
    JsonNode failingRows = result.json().get("culprits");
    assertThat(failingRows.findValuesAsText("position")).containsExactly("11", "1501");
    assertThat(failingRows.at("/1/file").asText()).startsWith(table.resolve("day=1") + "/");
    assertThat(failingRows.at("/1/cells")).hasToString("[\"x4500\",\"4500\",\"1\"]");
    assertThat(result.json().at("/cases/0/tables/0"))
        .hasToString("{\"name\":\"t\",\"rows\":1,\"columns\":[\"amount\",\"day\"]}");
    assertThat(resolveInCase("data/t/day=0/part-1.parquet")).exists();
  }

  @Test
  void shrinksACrashInJsonOnAReleaseWithoutADirectoryAllowList() throws IOException {
    Path table =
        writeFile(
            "t.jsonl",
            """
            {"id": 1, "day": "2021-001"}

            {"id": 2, "day": "2021-200"}
            {"id": 3, "day": "2021-001"}
            """);

    // DuckDB 1.1.0 ignores %j, so it parses every value as the first day of the year.
    CliFixture.Result result =
        runShrink(
            "SELECT CASE WHEN dayofyear(strptime(day, '%Y-%j')) = right(day, 3)::INT THEN 1"
                + " ELSE error('wrong day: ' || day) END FROM t",
            table, "--failing=duckdb:1.1.0", FIXED, "--all");

    assertConfirmed(result);
    assertThat(result.json().get("culprits").findValuesAsText("position")).containsExactly("3");
    assertThat(resolveInCase("data/t/part-1.json")).hasContent("{\"day\":\"2021-200\"}");
  }

  @Test
  void omitsAColumnOfAWrittenTableThatChangesInEveryRun() throws IOException {
    Path table = writeFile("t.txt", "5\n7.2e-4\n9\n");

    CliFixture.Result result =
        runShrink(
            "CREATE TABLE totals AS SELECT sum(value::INT) AS total, uuid() AS load_id FROM t",
            table,
            FAILING,
            FIXED);

    assertConfirmed(result);
    assertThat(resolveInCase("data/t/part-1.txt")).hasContent("7.2e-4");
    assertThat(resolveInCase("repro.sql")).content().contains("SELECT \"total\" FROM ");
  }

  @Test
  void rejectsAQueryThatFailsOnAnyRows() throws IOException {
    CliFixture.Result result = runShrink("SELECT valeu FROM t", writeFile("t.txt", "a\n"), FAILING);

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains("refuses the query itself");
    assertThat(resolveInCase("")).doesNotExist();
  }

  private void assertConfirmed(CliFixture.Result shrinkResult) {
    assertThat(shrinkResult.status()).as(shrinkResult.err()).isZero();
    assertThat(shrinkResult.getVerdicts()).containsEntry("shrunk", "confirmed");
    CliFixture.Result verifyResult = new CliFixture(directory).runOnCases("verify", "--json");
    assertThat(verifyResult.getVerdicts())
        .as(verifyResult.err())
        .containsEntry("shrunk", "confirmed");
  }

  private Path writeFile(String name, String text) throws IOException {
    return Files.writeString(directory.resolve(name), text);
  }

  private Path resolveInCase(String name) {
    return new CliFixture(directory).cases.resolve("shrunk").resolve(name);
  }

  private CliFixture.Result runShrink(String sql, Path table, String... options)
      throws IOException {
    List<String> arguments = new ArrayList<>(List.of("shrink", "--json"));
    arguments.add(writeFile("q.sql", sql).toString());
    arguments.add("--table=t=" + table);
    arguments.add("--to=" + resolveInCase(""));
    arguments.addAll(List.of(options));
    return new CliFixture(directory).run(arguments.toArray(String[]::new));
  }
}
