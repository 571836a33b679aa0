package casebook.it.e2e.report;

import static org.assertj.core.api.Assertions.assertThat;

import casebook.it.support.CliFixture;
import casebook.it.support.FileRepository;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShardsTest {

  @TempDir Path directory;

  @Test
  void joinedShardsEqualOneRun() {
    CliFixture cli =
        new CliFixture(directory)
            .writePlainCase(
                "sound", CliFixture.CONFIRMING_BODY, "workarounds: {upgrade: {version: 2.0.1}}\n")
            .writePlainCase("unfixed", "return \"wrong\";", "");
    CliFixture.Result whole = cli.runOnCases("verify", "--json");
    List<CliFixture.Result> shards =
        IntStream.rangeClosed(1, 4)
            .mapToObj(index -> runShard(cli, "verify", index + "/4"))
            .toList();
    assertThat(shards).extracting(CliFixture.Result::status).containsExactly(0, 1, 0, 0);
    assertThat(shards)
        .extracting(shard -> getFieldValues(shard, "version").stream().distinct().toList())
        .containsExactly(List.of("1.0.0"), List.of("2.0.0"), List.of("2.0.1"), List.of());
    assertThat(shards.get(0).json().get("cases").findValues("verdict")).isEmpty();

    CliFixture.Result joined = runReport(cli, 4, 3, 2, 1);
    assertThat(joined.status()).isEqualTo(1);
    assertThat(joined.getVerdicts())
        .isEqualTo(Map.of("sound", "confirmed", "unfixed", "not-fixed"));
    assertThat(joined.json().get("cases")).isEqualTo(whole.json().get("cases"));
    for (String field : List.of("case", "side", "version", "outcome")) {
      assertThat(getFieldValues(joined, field)).isEqualTo(getFieldValues(whole, field));
    }

    CliFixture.Result partial = runReport(cli, 1, 2, 4);
    assertThat(partial.status()).as("a disagreement beats a missing shard").isEqualTo(1);
    assertThat(partial.getVerdicts())
        .isEqualTo(Map.of("sound", "could-not-run", "unfixed", "not-fixed"));
    assertThat(runReport(cli, 1, 3, 4).status()).isEqualTo(3);
    assertThat(cli.out.resolve("summary.md"))
        .content()
        .contains("**Outage", "No results from shard 2/4", "2 could-not-run");
    assertThat(cli.out.resolve("junit.xml"))
        .content()
        .contains("errors=\"2\"", "whose results are missing");
    assertThat(runReport(cli, 9).status()).isEqualTo(3);
  }

  @Test
  void rejectsShardsOfDifferentJobsAndDuplicateShard() throws IOException {
    CliFixture cli =
        new CliFixture(directory).writePlainCase("sound", CliFixture.CONFIRMING_BODY, "");
    runShard(cli, "verify", "1/2");
    String file = "verify-shard-1-of-2.json";
    Files.copy(
        directory.resolve("1").resolve(file),
        Files.createDirectory(directory.resolve("7")).resolve(file));
    assertThat(runReport(cli, 1, 7).err()).contains("are both shard 1/2");

    runShard(
        cli.writePlainCase("sound", CliFixture.CONFIRMING_BODY + " // edited", ""),
        "verify",
        "2/2");
    CliFixture.Result mixed = runReport(cli, 1, 2);
    assertThat(mixed.status()).isEqualTo(2);
    assertThat(mixed.err()).contains("are not shards of one job");
  }

  @Test
  void aMatrixIsSplitByReleaseAndJoinedWithItsDisagreement() throws IOException {
    CliFixture cli =
        new CliFixture(directory).writePlainCase("sound", CliFixture.CONFIRMING_BODY, "");
    String releaseList = "plain:1.0.0,plain:1.1.0,plain:2.0.0";
    assertThat(cli.runOnCases("matrix", "--on", releaseList, "--record").status()).isZero();
    Path record = cli.cases.resolve("sound/releases.tsv");
    Files.writeString(record, Files.readString(record).replace("1.1.0\tsymptom", "1.1.0\tcorrect"));

    assertThat(runShard(cli, "matrix", "1/2", "--on", releaseList).status()).isZero();
    assertThat(runReport(cli, 1).status()).isEqualTo(3);
    assertThat(runShard(cli, "matrix", "2/2", "--on", releaseList).status()).isEqualTo(1);
    CliFixture.Result joined = runReport(cli, 1, 2);
    assertThat(joined.status()).isEqualTo(1);
    assertThat(getFieldValues(joined, "version"))
        .containsExactlyInAnyOrder("1.0.0", "1.1.0", "2.0.0");
    assertThat(cli.out.resolve("summary.md")).content().contains("recorded correct, now symptom");
    assertThat(runShard(cli, "matrix", "1/2", "--record").status()).isEqualTo(2);
  }

  @Test
  void aShardDownloadsOnlyWhatItRuns() throws Exception {
    FileRepository repository = new FileRepository(directory);
    repository.publish("engine", "1.0.0");
    repository.publish("engine", "2.0.0");
    CliFixture cli =
        FileRepository.writeEngineCase(
            new CliFixture(directory), "sound", CliFixture.CONFIRMING_BODY, "");
    cli.host = repository.host("");
    assertThat(cli.run("fetch", "--shard", "2/2", "--cases", cli.cases.toString()).status())
        .isZero();
    assertThat(runShard(cli, "verify", "2/2", "--offline").status()).isZero();
    assertThat(runShard(cli, "verify", "2/2").status()).isZero();
    assertThat(repository.getCachedJar("engine", "1.0.0")).doesNotExist();
  }

  @ParameterizedTest
  @ValueSource(strings = {"0/4", "5/4", "1/0", "2", "a/b", "1/99999"})
  void rejectsInvalidShard(String text) {
    CliFixture.Result result =
        new CliFixture(directory)
            .writePlainCase("sound", CliFixture.CONFIRMING_BODY, "")
            .runOnCases("verify", "--shard", text);
    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains("`" + text + "` is not a shard");
  }

  private CliFixture.Result runShard(CliFixture cli, String command, String shard, String... more) {
    String out = directory.resolve(shard.substring(0, 1)).toString();
    return cli.run(
        Stream.concat(
                Stream.of(
                    command,
                    "--json",
                    "--shard",
                    shard,
                    "--cases",
                    cli.cases.toString(),
                    "--out",
                    out),
                Stream.of(more))
            .toArray(String[]::new));
  }

  private CliFixture.Result runReport(CliFixture cli, int... shards) {
    return cli.run(
        Stream.concat(
                Stream.of("report", "--json", "--out", cli.out.toString()),
                IntStream.of(shards)
                    .mapToObj(index -> directory.resolve(String.valueOf(index)).toString()))
            .toArray(String[]::new));
  }

  private static List<String> getFieldValues(CliFixture.Result result, String field) {
    return result
        .json()
        .get("runs")
        .valueStream()
        .map(run -> run.get(field))
        .map(JsonNode::asText)
        .toList();
  }
}
