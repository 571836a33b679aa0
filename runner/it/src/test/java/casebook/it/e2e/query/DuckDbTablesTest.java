package casebook.it.e2e.query;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import casebook.it.support.CliFixture;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code try --table} on DuckDB, with and without {@code allowed_directories} (from 1.2). */
class DuckDbTablesTest {
  private static final String RELEASES =
      "--on=duckdb:1.0.0,duckdb:1.2.0,duckdb:1.5.6.0,duckdb:2.0.0.1";

  @TempDir Path directory;

  private final List<String> arguments = new ArrayList<>();
  private final List<String> queries = new ArrayList<>();
  private final List<String> expectedRows = new ArrayList<>();

  @Test
  void readsEveryFormatAsWritten() throws IOException {
    addTable("nulls.csv", "id,note\n1,a\n,\n3,\"x,\"\"y\"\n", "id; note", "1|a", "-|-", "3|x,\"y");
    addTable("tabs.tsv", "id\tit's\n1\t\n", "id; \"it's\"", "1|-");
    addTable("strings.csv", "s\n\"\"\n\n\"a\nb\"\n", "length(s)", "0", "-", "3");
    addTable(
        "digits.csv",
        "zip,id,x\n01234,12345678901234567890123,-inf\n",
        "zip; id; x",
        "01234|12345678901234567890123|-inf");
    addTable(
        "times.csv",
        "t,z\n2024-03-01T10:00:00.123456,2024-03-01 10:00+02:00\n",
        "t; epoch_ms(z)",
        "2024-03-01 10:00:00.123456|1709280000000");
    addTable("typed.csv", "n\n007\n", "n + 1", "8");
    addTable(
        "nested.json",
        "[{\"s\": {\"x y\": [1.50]}, \"m\": 1.10},\n{\"m\": \"a\"}]",
        "s.\"x y\"[1]; m",
        "1.50|1.10",
        "-|a");
    addTable("linked.jsonl", "{\"a\":9007199254740993}\n{}\n", "a", "9007199254740993", "-");
    addTable("lines.txt", "a,\"b\t\\\n\n c \n", "value", "a,\"b\t\\", "", " c ");
    writeFile("parts/zip=01234/day=7/a.csv", "n\n1\n");
    writeFile("parts/zip=__HIVE_DEFAULT_PARTITION__/day=8/a.csv", "n\n2\n");
    addQuery("parts", "parts", "n; zip; day + 1", "1|01234|8", "2|-|9");
    writeParquetFile("sales/zip=01234/month=01/a.parquet");
    addQuery("sales", "sales", "id; zip; month", "42|01234|1");

    CliFixture.Result result =
        runTry(
            String.join("\nUNION ALL ", queries),
            RELEASES,
            "--type=typed.n=INT",
            "--type=sales.month=INT");

    assertThat(result.status()).as(result.toString()).isZero();
    assertThat(result.json().get("runs")).hasSize(4);
    for (JsonNode run : result.json().get("runs")) {
      assertThat(run.path("rows"))
          .as(run.toString())
          .extracting(row -> row.get(0).asText())
          .containsExactlyInAnyOrderElementsOf(expectedRows);
    }
  }

  @Test
  void redirectsWritesToPrivateCopy() throws IOException {
    Path changed = writeFile("changed.jsonl", "{\"n\":1}\n{\"n\":2}\n");
    Path source = writeFile("source.csv", "n\n5\n");

    CliFixture.Result result =
        runTry(
            """
            INSERT INTO changed SELECT * FROM source;
            UPDATE updated SET n = 0;
            DELETE FROM unchanged WHERE n = 0;
            SELECT sum(n) FROM changed
            """,
            RELEASES,
            "--table=changed=" + changed,
            "--table=source=" + source,
            "--table=updated=" + source,
            "--table=unchanged=" + source);

    assertThat(result.json().path("status").asText()).as(result.toString()).isEqualTo("same");
    for (JsonNode output : result.json().get("outputs")) {
      JsonNode writtenTables = output.get("writtenTables");
      assertThat(writtenTables.fieldNames()).toIterable().containsExactly("changed", "updated");
      assertThat(writtenTables.get("changed").get("rows"))
          .extracting(row -> row.get(0).asInt())
          .containsExactlyInAnyOrder(1, 2, 5);
    }
    assertThat(changed).hasContent("{\"n\":1}\n{\"n\":2}\n");
    assertThat(source).hasContent("n\n5\n");
  }

  @Test
  void rejectsTableThatDuckDbWouldMisread() throws IOException {
    assertRejected(writeFile("t.orc", "ORC"), "cannot read ORC");
    assertRejected(writeFile("t.json", "{\"a\":0.1234567890123456789}"), "--type t.a=STRING");
    writeFile("escaped/k=a%3Ab/a.csv", "n\n1\n");
    assertRejected(directory.resolve("escaped"), "percent escapes");
  }

  private void assertRejected(Path table, String expectedMessage) throws IOException {
    CliFixture.Result result = runTry("FROM t", RELEASES, "--table=t=" + table);
    assertThat(result.status()).as(result.toString()).isEqualTo(2);
    assertThat(result.err()).contains(expectedMessage);
  }

  /** Writes a file with one row, through a case, since {@code try} keeps no output. */
  private void writeParquetFile(String name) throws IOException {
    Path file = writeFile(name, "");
    CliFixture.Result result =
        new CliFixture(directory)
            .write(
                "generate/case.yaml",
                """
                title: Writes test data
                engine: duckdb
                conf: {enable_external_access: true}
                failing: {version: 1.0.0}
                fixed: {version: 1.0.0, script: other.sql}
                symptom: {rows: [[0]]}
                expected: {rows: [[1]]}
                """)
            .write("generate/other.sql", "SELECT 1")
            .write("generate/repro.sql", "COPY (SELECT 42 AS id) TO '" + file + "'; SELECT 0")
            .runOnCases("verify");
    assertThat(file).as(result.toString()).isNotEmptyFile();
  }

  private Path writeFile(String name, String content) throws IOException {
    Path file = directory.resolve(name);
    Files.createDirectories(requireNonNull(file.getParent()));
    return Files.writeString(file, content);
  }

  private void addTable(String fileName, String content, String expressions, String... rows)
      throws IOException {
    writeFile(fileName, content);
    addQuery(fileName.substring(0, fileName.indexOf('.')), fileName, expressions, rows);
  }

  private void addQuery(String table, String path, String expressions, String... rows) {
    arguments.add("--table=" + table + "=" + directory.resolve(path));
    List<String> cells = new ArrayList<>(List.of("'" + table + "'"));
    for (String expression : expressions.split("; ", -1)) {
      cells.add("coalesce(CAST(" + expression + " AS VARCHAR), '-')");
    }
    queries.add(
        "SELECT concat_ws('|', %s) AS line FROM \"%s\"".formatted(String.join(", ", cells), table));
    List.of(rows).forEach(row -> expectedRows.add(table + "|" + row));
  }

  private CliFixture.Result runTry(String script, String... options) throws IOException {
    List<String> command =
        new ArrayList<>(
            List.of("try", writeFile("q.sql", script).toString(), "--json", "--jobs=1"));
    command.addAll(arguments);
    command.addAll(List.of(options));
    return new CliFixture(directory).run(command.toArray(String[]::new));
  }
}
