package casebook.it.e2e.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import casebook.io.AtomicFiles;
import casebook.it.support.CliFixture;
import casebook.model.Host;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportCommandTest {
  @TempDir Path directory;
  private CliFixture cli;
  private Path page;

  @BeforeEach
  void writeCase() {
    cli = new CliFixture(directory).writePlainCase("sound", CliFixture.CONFIRMING_BODY, "");
    page = cli.out.resolve("index.html");
  }

  @Test
  void rejectsTruncatedOrNewerResultsAndKeepsPreviousReport() throws IOException {
    assertThat(runReport().err()).contains("no results yet; run `casebook verify` first");
    cli.runOnCases("verify", "--jobs", "1");
    String originalPage = Files.readString(page);
    Path results = cli.out.resolve("results.json");
    String whole = Files.readString(results);

    Map.of(
            whole.substring(0, whole.length() / 2),
            "cut short or damaged",
            "",
            "cut short or damaged",
            whole.replace("\"formatVersion\":1", "\"formatVersion\":2"),
            "has format 2, from a newer Casebook",
            "{\"formatVersion\":1}",
            "cut short or damaged",
            "null",
            "not Casebook's results")
        .forEach(
            (text, message) -> {
              AtomicFiles.write(results, text);
              CliFixture.Result refused = runReport();
              assertThat(refused.status()).isEqualTo(2);
              assertThat(refused.err()).contains(results + ": " + message);
              assertThat(page).hasContent(originalPage);
            });

    AtomicFiles.write(results, whole);
    Files.delete(page);
    assertThat(runReport().status()).isZero();
    assertThat(page).hasContent(originalPage);
  }

  @Test
  void generatesReportFromMatrixAndOpensItWithSystemHandler() throws IOException {
    cli.runOnCases("matrix", "--on", "plain:1.0.0", "--jobs", "1");
    Files.delete(page);
    Path opener = directory.resolve("bin/xdg-open");
    AtomicFiles.write(opener, "#!/bin/sh\necho \"$1\" > \"$0.asked\"\n");
    assertThat(opener.toFile().setExecutable(true)).isTrue();
    cli.host = new Host(cli.host.home(), Map.of("PATH", opener.getParent().toString()));

    assertThat(cli.run("report", "--open", "--out", cli.out.toString()).out())
        .isEqualTo("Report: " + page + "\n");

    assertThat(page).content().contains("\"surveyed\":[[0,0,\"symptom\"");
    await()
        .atMost(Duration.ofSeconds(30))
        .untilAsserted(
            () -> assertThat(directory.resolve("bin/xdg-open.asked")).hasContent(page.toString()));
  }

  @Test
  void corruptRecordIsReportedAndDoesNotAffectVerdict() {
    assertThat(
            cli.write("sound/releases.tsv", "<<<<<<< HEAD\n")
                .runOnCases("verify", "--jobs", "1")
                .status())
        .isZero();

    assertThat(page).content().contains("releases.tsv:1: not a line of a release record");
  }

  @Test
  void rejectsADirectoryAsTheHtmlFileBeforeAnyRun() {
    CliFixture.Result refused =
        cli.runOnCases("diff", "plain:1.0.0", "plain:2.0.0", "--html", directory.toString());

    assertThat(refused.status()).isEqualTo(2);
    assertThat(refused.err()).contains("--html requires a file name").doesNotContain("Exception");
    assertThat(cli.out).doesNotExist();
  }

  private CliFixture.Result runReport() {
    return cli.run("report", "--out", cli.out.toString());
  }
}
