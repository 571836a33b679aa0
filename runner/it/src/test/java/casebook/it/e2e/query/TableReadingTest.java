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

/** Spark must see the rows of a CSV or JSON table as the user wrote them. */
class TableReadingTest {
  @TempDir Path directory;

  private final List<String> arguments = new ArrayList<>();
  private final List<String> queries = new ArrayList<>();
  private final List<String> expectedRows = new ArrayList<>();

  @Test
  void everyReleaseReadsTheRowsAsWritten() throws IOException {
    addTable("nulls.csv", "id,note\n1,a\n,\n3,c\n", "id, note", "1|a", "-|-", "3|c");
    addTable("tabs.tsv", "id\tnote\n1\t\n\t\n", "id, note", "1|-", "-|-");
    addTable("single.csv", "amount\n5\n\n7\n", "amount", "5", "-", "7");
    addTable("zeros.csv", "zip,name\n01234,Anna\n00501,Bob\n", "zip", "01234", "00501");
    addTable(
        "digits.csv",
        "id, ratio, price\n12345678901234567890123, 0.1234567890123456789, 10.50\n",
        "id, ratio, price",
        "12345678901234567890123|0.1234567890123456789|10.50");
    addTable(
        "times.csv",
        "d,t,b,x\n2024-02-29,2024-03-01 10:00,TRUE,-inf\n,2024-03-01T10:00:00.125,,\n",
        "d, t, b, x",
        "2024-02-29|2024-03-01 10:00:00|true|-Infinity",
        "-|2024-03-01 10:00:00.125|-|-");
    addTable("typed.csv", "n\n007\n", "n + 1", "8");
    addTable("firehose.json", "{\"a\":1}{\"a\":2}{}", "a", "1", "2", "-");
    addTable("pretty.json", "{ \"a\": 1,\n \"b\": 2 }\n{ \"a\": 3 }\n", "a, b", "1|2", "3|-");
    addTable(
        "nested.json",
        "[\n{\"s\": {\"x y\": [0.1234567890123456789]}, \"m\": 1.10},\n{\"m\": \"a\"}\n]",
        "s.`x y`[0], m",
        "0.1234567890123456789|1.10",
        "-|a");
    Path partition = Files.createDirectories(directory.resolve("parts/zip=01234/day=7"));
    Files.writeString(partition.resolve("a.csv"), "n\n1\n");
    addQuery("parts", "parts", "n, zip, day", "1|01234|7");

    assertRows("--on=spark:2.2.2,spark:4.3.0", "--type=typed.n=INT");
  }

  @Test
  void distinguishesEmptyStringFromNullAndPreservesMicroseconds() throws IOException {
    addTable("strings.csv", "s\n\"\"\n\n\"a\nb\"\n", "length(s)", "0", "-", "3");
    addTable("times.csv", "t\n2024-03-01 10:00:00.123456\n", "t", "2024-03-01 10:00:00.123456");

    assertRows("--on=spark:3.5.10");
    assertThat(runTry("--on=spark:2.2.2").err())
        .contains("strings.csv:2 has an empty string, which spark:2.2.2 would read as NULL");
  }

  @Test
  void keepsLeadingZerosOfParquetPartitionValues() throws IOException {
    Path table = directory.resolve("sales");
    ParquetFixture.writeTable(
        table, "spark:2.2.2", "PARTITIONED BY (zip, day) AS SELECT 1 n, '01234' zip, 7 day");
    addQuery("sales", "sales", "n, zip, day + 1", "1|01234|8");

    assertRows("--on=spark:2.2.2,spark:4.3.0");
  }

  private void addTable(String fileName, String content, String columns, String... rows)
      throws IOException {
    Files.writeString(directory.resolve(fileName), content);
    addQuery(fileName.substring(0, fileName.indexOf('.')), fileName, columns, rows);
  }

  private void addQuery(String table, String path, String columns, String... rows) {
    arguments.add("--table=" + table + "=" + directory.resolve(path));
    List<String> cells = new ArrayList<>(List.of("'" + table + "'"));
    for (String column : columns.split(", ", -1)) {
      cells.add("coalesce(CAST(" + column + " AS STRING), '-')");
    }
    queries.add("SELECT concat_ws('|', " + String.join(", ", cells) + ") AS line FROM " + table);
    List.of(rows).forEach(row -> expectedRows.add(table + "|" + row));
  }

  private void assertRows(String... options) throws IOException {
    CliFixture.Result result = runTry(options);
    assertThat(result.json().get("runs")).as(result.err()).isNotEmpty();
    for (JsonNode run : result.json().get("runs")) {
      assertThat(run.path("rows"))
          .as(run.toString())
          .extracting(row -> row.get(0).asText())
          .containsExactlyInAnyOrderElementsOf(expectedRows);
    }
  }

  private CliFixture.Result runTry(String... options) throws IOException {
    Path script =
        Files.writeString(directory.resolve("q.sql"), String.join("\nUNION ALL ", queries));
    List<String> command = new ArrayList<>(List.of("try", script.toString(), "--json"));
    command.addAll(arguments);
    command.addAll(List.of(options));
    return new CliFixture(directory).run(command.toArray(String[]::new));
  }
}
