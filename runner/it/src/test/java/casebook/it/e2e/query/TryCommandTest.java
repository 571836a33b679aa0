package casebook.it.e2e.query;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import casebook.cli.Casebook;
import casebook.cli.option.CliEnvironment;
import casebook.cli.output.Terminal;
import casebook.io.AtomicFiles;
import casebook.it.support.CliFixture;
import casebook.model.Host;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TryCommandTest {
  @TempDir Path directory;

  @Test
  void readsTablesWithAnyNameAndIdentifiesKnownError() throws IOException {
    Path specialDirectory = Files.createDirectory(directory.resolve("it's [a] *表* ${x}"));
    Path text =
        Files.write(specialDirectory.resolve("_q:1.txt"), "a\u00FEb\n".getBytes(ISO_8859_1));
    Path csv =
        Files.writeString(
            specialDirectory.resolve("p.csv"), "\uFEFFPrices;\r\n\r\n名;n\r\n\"a;b\";2\r\n\r\n");
    Files.writeString(
        Files.createDirectories(specialDirectory.resolve("j/day=7")).resolve("x.json"),
        "{\"k\":1}\n");

    CliFixture.Result result =
        tryScript(
            "SELECT length(value), `名`, n, k, day FROM q CROSS JOIN p CROSS JOIN j",
            "--on=spark:2.1.0,spark:2.2.2",
            "--table=q=" + text,
            "--table=p=" + csv,
            "--table=j=" + specialDirectory.resolve("j"),
            "--json");

    assertThat(result.status()).as(result.err()).isZero();
    assertThat(result.json().at("/runs/0/error/class").asText()).endsWith("OutOfBoundsException");
    assertThat(result.json().at("/runs/1/rows")).hasToString("[[\"3\",\"a;b\",\"2\",\"1\",\"7\"]]");
    assertThat(result.json().at("/cases").findValuesAsText("id"))
        .contains("spark-length-invalid-utf8");
    assertThat(result.err()).contains("taking line 3 as the header", "2 different answers");
  }

  @Test
  void comparesEntireLargeResultAndPrintsDifferingRow() throws IOException {
    CliFixture.Result result =
        tryScript(
            "SELECT range AS n, if(range = 4321, version() LIKE 'v1.0%', false) AS old FROM range(5000)",
            "--on=duckdb:1.0.0,duckdb:1.1.0,duckdb:1.1.1");

    assertThat(result.out())
        .containsPattern("duckdb:1.0.0 +\\| duckdb:1.1.0, duckdb:1.1.1")
        .containsPattern("\\* \\[4321, true] +\\| \\* \\[4321, false]")
        .contains("5000 rows, 1 differing, 4 shown", "3 releases gave 2 different answers");
  }

  @Test
  void redirectsTableWriteToPrivateCopy() throws IOException {
    Path table = Files.createDirectory(directory.resolve("t"));
    Path file = Files.writeString(table.resolve("a.txt"), "mine\n");

    CliFixture.Result result =
        tryScript(
            "INSERT OVERWRITE TABLE t SELECT 'new'; SELECT * FROM t",
            "--on=spark:2.2.2",
            "--table=t=" + table);

    assertThat(result.out()).contains("[new]");
    assertThat(file).hasContent("mine");
  }

  @Test
  void reportsUnreadableTable() throws IOException {
    Path broken = Files.writeString(directory.resolve("t.parquet"), "this is no Parquet file");

    CliFixture.Result result =
        tryScript("SELECT * FROM t", "--on=spark:2.2.2", "--table=t=" + broken);

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains("cannot read the table `t` as parquet", broken.toString());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '>',
      value = {
        "t.xlsx > x > unsupported table format",
        "t.json > [~{~] > t.json:3: malformed JSON",
        "t.csv > a,a~1,2 > a name of its own",
        "t.csv > a,b~\"x~y\",2 > which spark:2.1.0 would read as separate rows"
      })
  void refusesAFileThatSparkWouldMisread(String name, String lines, String message)
      throws IOException {
    Path file = Files.writeString(directory.resolve(name), lines.replace('~', '\n'));

    CliFixture.Result result = tryScript("SELECT 1", "--on=spark:2.1.0", "--table=t=" + file);

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains(message);
  }

  @Test
  void watchRerunsOnEachSaveAndContinuesAfterInvalidScript() throws IOException {
    Path script = Files.writeString(directory.resolve("q.sql"), "SELECT 'first'");
    StringWriter output = new StringWriter();
    CliEnvironment cliEnvironment =
        new CliEnvironment(
            CliFixture.HOME,
            Host.current(),
            new Terminal(output, output, false, false),
            InputStream.nullInputStream());
    Thread watchThread =
        new Thread(
            () -> Casebook.run(cliEnvironment, "try", script + "", "--on=duckdb:1.0.0", "--watch"));
    Consumer<String> awaitOutput =
        text -> await().atMost(Duration.ofMinutes(2)).until(() -> output.toString().contains(text));
    watchThread.start();
    try {
      awaitOutput.accept("[first]");
      AtomicFiles.write(script, "SELECT 'open");
      awaitOutput.accept("is never closed");
      AtomicFiles.write(script, "SELECT 'second'");
      awaitOutput.accept("[second]");
    } finally {
      watchThread.interrupt();
    }
    await().atMost(Duration.ofMinutes(1)).until(() -> !watchThread.isAlive());
    assertThat(output.toString()).doesNotContain("internal error");
  }

  private CliFixture.Result tryScript(String sql, String... options) throws IOException {
    Path script = Files.writeString(directory.resolve("q.sql"), sql);
    return new CliFixture(directory)
        .run(
            Stream.concat(Stream.of("try", script.toString(), "--jobs=1"), Stream.of(options))
                .toArray(String[]::new));
  }
}
