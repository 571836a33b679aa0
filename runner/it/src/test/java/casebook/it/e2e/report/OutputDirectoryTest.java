package casebook.it.e2e.report;

import static org.assertj.core.api.Assertions.assertThat;

import casebook.io.AtomicFiles;
import casebook.it.support.CliFixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code --out} and {@code --html} replace only files that Casebook wrote. */
class OutputDirectoryTest {
  @TempDir Path directory;
  private CliFixture cli;

  @BeforeEach
  void writeCase() {
    cli = new CliFixture(directory).writePlainCase("good", CliFixture.CONFIRMING_BODY, "");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          index.html | <!doctype html><title>Casebook</title>
          summary.md | ## Casebook notes
          results.json | {"formatVersion":1,"accuracy":0.9}
          junit.xml | <?xml version="1.0"?><testsuite name="mine"/>
          history.json | []
          catalogue.json | {"cases":{}}
          matrix.json | [[1,0],[0,1]]
          matrix-finished.jsonl | {"key":"a"}
          matrix-unfinished.jsonl | {}
          verify-shard-1-of-2.json | {}
          """)
  void refusesUserFileBeforeAnyRun(String name, String content) throws IOException {
    Path file = cli.out.resolve(name);
    AtomicFiles.write(file, content);

    assertRefused(cli.runOnCases("verify"), file, content);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "verify --shard 1/2",
        "matrix",
        "nightly",
        "nightly --shard 1/2",
        "diff plain:1.0.1 plain:1.1.0",
        "bisect good",
        "record good",
        "debug good"
      })
  void refusesUserFileInEveryCommand(String command) throws IOException {
    Path file = cli.out.resolve("verify-shard-1-of-2.json");
    AtomicFiles.write(file, "mine");

    assertRefused(cli.runOnCases(command.split(" ", -1)), file, "mine");
  }

  @Test
  void joiningNoShardsKeepsUserSummary() throws IOException {
    Path file = cli.out.resolve("summary.md");
    AtomicFiles.write(file, "mine");

    assertRefused(cli.run("report", cli.out.toString(), "--out", cli.out.toString()), file, "mine");
  }

  @Test
  void refusesUserFileThatReplacedEarlierOutput() {
    assertThat(cli.runOnCases("verify").status()).isZero();
    Path page = cli.out.resolve("index.html");
    AtomicFiles.write(page, "mine");

    assertThat(cli.runOnCases("verify").status()).isEqualTo(2);
    assertThat(cli.run("report", "--out", cli.out.toString()).status()).isEqualTo(2);
    assertThat(page).hasContent("mine");
  }

  @Test
  void refusesSymbolicLink() throws IOException {
    Path link = Files.createDirectories(cli.out).resolve("matrix-unfinished.jsonl");
    Files.createSymbolicLink(link, directory.resolve("missing"));

    assertThat(cli.runOnCases("matrix").status()).isEqualTo(2);
    assertThat(link).isSymbolicLink();
    assertThat(directory.resolve("missing")).doesNotExist();
  }

  @Test
  void keepsUserLogsAndReplacesItsOwn() throws IOException {
    Path userLog = cli.out.resolve("logs/good/failing-1.0.0.log");
    AtomicFiles.write(userLog, "mine");
    AtomicFiles.write(cli.out.resolve("notes.md"), "mine");

    cli.runOnCases("verify");
    CliFixture.Result second = cli.runOnCases("verify", "--json");

    assertThat(userLog).hasContent("mine");
    assertThat(second.findRun("good", "failing").get("log").asText())
        .endsWith("failing-1.0.0-2.log");
    assertThat(userLog.getParent().toFile().list())
        .containsExactlyInAnyOrder("failing-1.0.0.log", "failing-1.0.0-2.log", "fixed-2.0.0.log");
  }

  @Test
  void htmlOptionReplacesOnlyItsOwnPage() throws IOException {
    Path page = Files.writeString(directory.resolve("upgrade.html"), "<!doctype html>mine");
    String[] diff = {"diff", "plain:1.0.0", "plain:2.0.0", "--html", page.toString()};

    CliFixture.Result refused = cli.runOnCases(diff);
    assertThat(refused.status()).isEqualTo(2);
    assertThat(refused.err()).contains(page + " is not a page that Casebook wrote");
    assertThat(page).hasContent("<!doctype html>mine");
    assertThat(cli.out).doesNotExist();

    Files.delete(page);
    assertThat(cli.runOnCases(diff).status()).isZero();
    assertThat(cli.runOnCases(diff).status()).isZero();
  }

  @Test
  void acceptsEveryFileThatItsCommandsWrite() {
    for (String command :
        List.of("matrix --on plain:1.0.0", "nightly --offline", "verify --shard 1/1", "verify")) {
      CliFixture.Result result = cli.runOnCases(command.split(" ", -1));
      assertThat(result.status()).as(result.err()).isZero();
    }
  }

  @Test
  void acceptsOutputOfThePreviousRelease() {
    Map.of(
            "index.html",
            """
            <!doctype html>
            <html lang="en">
              <head>
                <meta
                  content="default-src 'none'; script-src 'sha256-AAAA'; style-src 'sha256-AAAA'"
                />
                <title>Casebook</title>
            """,
            "summary.md",
            "**All as claimed.**\n\n## Casebook: 1 confirmed\n\nVerified at 2026-01-01T00:00:00Z, in 1 s.\n",
            "junit.xml",
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuite name=\"casebook\" tests=\"0\"/>",
            "results.json",
            "{\"formatVersion\":1,\"command\":\"verify\"}",
            "history.json",
            "{\"formatVersion\":1,\"verifications\":[],\"failingSince\":{}}",
            "catalogue.json",
            "{\"formatVersion\":1,\"cases\":{}}",
            "logs/good/failing-1.0.0.log",
            "")
        .forEach((name, content) -> AtomicFiles.write(cli.out.resolve(name), content));

    assertThat(cli.runOnCases("verify").status()).isZero();
    assertThat(cli.out.resolve("junit.xml")).content().contains("name=\"good\"");
  }

  private void assertRefused(CliFixture.Result result, Path file, String expectedContent) {
    assertThat(result.status()).as(result.err()).isEqualTo(2);
    assertThat(result.err()).contains("Casebook did not write", file.getFileName().toString());
    assertThat(file).hasContent(expectedContent);
    assertThat(cli.out.toFile().list()).containsExactly(file.getFileName().toString());
  }
}
