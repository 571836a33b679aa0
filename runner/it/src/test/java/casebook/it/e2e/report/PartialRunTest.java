package casebook.it.e2e.report;

import static org.assertj.core.api.Assertions.assertThat;

import casebook.it.support.CliFixture;
import casebook.worker.internal.Directories;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A run of some cases or shards does not hide what disagrees in the others. */
class PartialRunTest {
  @TempDir Path directory;
  private CliFixture cli;
  private Path summary;
  private Path junitXml;

  @BeforeEach
  void writeCase() {
    cli = new CliFixture(directory).writePlainCase("good", CliFixture.CONFIRMING_BODY, "");
    summary = cli.out.resolve("summary.md");
    junitXml = cli.out.resolve("junit.xml");
  }

  @Test
  void partialRunKeepsFailuresAndInvalidCases() throws IOException {
    cli.writePlainCase("bad", "return \"wrong\";", "")
        .writePlainCase("other", CliFixture.CONFIRMING_BODY, "")
        .writePlainCase("invalid", CliFixture.CONFIRMING_BODY, "symtom: 1\n")
        .runOnCases("verify");
    assertThat(summary).content().doesNotContain("partial");
    assertThat(junitXml).content().doesNotContain("partial");

    assertThat(cli.runOnCases("verify", "good").status()).isZero();

    assertThat(summary)
        .content()
        .startsWith("## Casebook: 1 confirmed in a partial run; 1 still disagreeing\n")
        .contains("covered 1 of 4 cases", "- **bad** as of ", "not-fixed", "- **invalid** ");
    assertThat(junitXml)
        .content()
        .contains(
            "tests=\"4\" failures=\"1\" errors=\"1\" skipped=\"1\"",
            "<property name=\"partial\"",
            "still shows the symptom (not in this partial run; not-fixed at ");

    cli.writePlainCase("bad", "return \"wrong\"; // edited", "").runOnCases("verify", "good");
    assertThat(summary).content().contains("have not been verified since an edit (1)\n\n- **bad**");

    Directories.delete(cli.cases.resolve("bad"));
    Directories.delete(cli.cases.resolve("invalid"));
    cli.runOnCases("nightly", "--offline");
    assertThat(summary).content().startsWith("**All as claimed.**\n\n## Casebook: 2 confirmed\n");
    assertThat(junitXml).content().contains("tests=\"2\" failures=\"0\" errors=\"0\"");
  }

  @Test
  void joinedShardsOfSomeCasesArePartial() {
    cli.writePlainCase("other", CliFixture.CONFIRMING_BODY, "")
        .runOnCases("verify", "good", "--shard", "1/1");

    assertThat(joinShards().status()).isZero();
    assertThat(summary)
        .content()
        .startsWith("**All as claimed.** The last verification was partial: it covered 1 of 2");
  }

  @Test
  void partialMatrixKeepsContradictionUntilItIsMeasuredAgain() throws IOException {
    cli.runOnCases("matrix", "--on", "plain:1.0.0,plain:1.1.0", "--record");
    Path record = cli.cases.resolve("good/releases.tsv");
    Files.writeString(record, Files.readString(record).replace("1.1.0\tsymptom", "1.1.0\tcorrect"));
    assertThat(cli.runOnCases("matrix", "--on", "plain:1.1.0").status()).isEqualTo(1);

    assertThat(cli.runOnCases("matrix", "--on", "plain:1.0.0").status()).isZero();
    assertThat(summary).content().contains("on 1.1.0 recorded correct, now symptom");

    cli.runOnCases("matrix", "--on", "plain:1.1.0", "--record");
    assertThat(summary).content().doesNotContain("contradicts");
  }

  @Test
  void refusesShardOfThePreviousNight() throws IOException {
    cli.runOnCases("verify", "--shard", "1/2");
    cli.runOnCases("verify", "--shard", "2/2");
    Path stale = backdateFirstShard();

    CliFixture.Result refused = joinShards();

    assertThat(refused.status()).isEqualTo(2);
    assertThat(refused.err()).contains(stale + " is from another job");
    assertThat(summary).doesNotExist();
  }

  @Test
  void jobIdTakesPrecedenceOverTimestamps() throws IOException {
    cli.runOnCases("verify", "--shard", "1/2", "--job-id", "41");
    cli.runOnCases("verify", "--shard", "2/2", "--job-id", "42");
    assertThat(joinShards().err()).contains("is from another job", "--job-id 41", "--job-id 42");

    cli.runOnCases("verify", "--shard", "1/2", "--job-id", "42");
    backdateFirstShard();
    assertThat(joinShards().status()).isZero();
    assertThat(
            cli.run("report", cli.out.toString(), "--out", cli.out.toString(), "--job-id", "43")
                .err())
        .contains("it has --job-id 42, but this job has --job-id 43");
  }

  private Path backdateFirstShard() throws IOException {
    Path file = cli.out.resolve("verify-shard-1-of-2.json");
    String startedAt = "\"startedAt\":\"" + Instant.now().minus(Duration.ofDays(1)) + "\"";
    return Files.writeString(
        file, Files.readString(file).replaceFirst("\"startedAt\":\"[^\"]*\"", startedAt));
  }

  private CliFixture.Result joinShards() {
    return cli.run("report", cli.out.toString(), "--out", cli.out.toString());
  }
}
