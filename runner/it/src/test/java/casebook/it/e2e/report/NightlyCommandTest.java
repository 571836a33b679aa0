package casebook.it.e2e.report;

import static org.assertj.core.api.Assertions.assertThat;

import casebook.it.support.CliFixture;
import casebook.it.support.FileRepository;
import casebook.reports.gather.History;
import casebook.results.Results;
import casebook.results.RunResult;
import casebook.worker.internal.Directories;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NightlyCommandTest {

  @TempDir Path directory;
  private FileRepository repository;
  private CliFixture cli;

  @BeforeEach
  void publish() throws Exception {
    repository = new FileRepository(directory);
    for (String version :
        List.of("0.9.0", "1.0.0", "1.0.1", "1.5.0", "2.0.0", "2.1.0", "3.0.0-rc1")) {
      repository.publish("engine", version);
    }
    repository.writeMetadata("engine", "1.0.0", "2.0.0");
    cli =
        FileRepository.writeEngineCase(
            new CliFixture(directory), "bug", CliFixture.CONFIRMING_BODY, "follow: lines\n");
    cli.host = repository.host("");
  }

  @Test
  void measuresNewReleasesAndAppendsToHistory() throws Exception {
    assertThat(cli.runOnCases("nightly").out())
        .contains("New releases: none found", "All as claimed.");

    repository.publish("engine", "2.2.0", "never-published:1");
    repository.writeMetadata(
        "engine", "0.9.0", "1.0.0", "1.0.1", "1.5.0", "2.0.0", "2.1.0", "2.2.0", "3.0.0-rc1");
    CliFixture.Result nightlyResult = cli.runOnCases("nightly");
    assertThat(nightlyResult.status()).isZero();
    assertThat(nightlyResult.out())
        .contains("New releases: plain:1.0.1, plain:2.1.0\n", "1 confirmed");
    assertThat(nightlyResult.err()).contains("Skipping plain:2.2.0");
    assertThat(Results.read(cli.out.resolve("matrix.json")).runs())
        .extracting(run -> run.version() + " " + run.outcome())
        .containsExactly("1.0.1 symptom", "2.1.0 correct");
    assertThat(History.read(cli.out).verifications()).hasSize(2);
    assertThat(cli.cases.resolve("bug/releases.tsv")).doesNotExist();
  }

  @Test
  void aRecordedReleaseIsNoLongerNew() throws Exception {
    FileRepository.writeEngineCase(cli, "bug", CliFixture.CONFIRMING_BODY, "");
    repository.writeMetadata("engine", "1.0.0", "1.0.1", "2.0.0", "2.1.0");
    assertThat(cli.runOnCases("matrix", "--new", "--record").out())
        .contains("New releases: plain:2.1.0\n");
    assertThat(cli.runOnCases("matrix", "--new").out()).contains("New releases: none found");
  }

  @Test
  void distinguishesChangedOutcomeFromOutage() throws Exception {
    assertThat(cli.run("fetch", "--cases", cli.cases.toString()).status()).isZero();
    Directories.delete(repository.served);
    CliFixture.Result outage = cli.runOnCases("nightly");
    assertThat(outage.status()).isEqualTo(3);
    assertThat(outage.out()).contains("1 confirmed", "Outage");
    assertThat(outage.err()).contains("could not look for new releases of plain");
    assertThat(cli.runOnCases("nightly", "--offline").status()).isZero();

    CliFixture.Result changed =
        FileRepository.writeEngineCase(cli, "bug", "return \"right\";", "").runOnCases("nightly");
    assertThat(changed.status()).isEqualTo(1);
    assertThat(changed.out()).contains("not-reproduced", "Changed outcome");
  }

  @Test
  void joinsShardsWhenReleaseIsPublishedBetweenThem() throws Exception {
    assertThat(cli.runOnCases("nightly", "--shard", "1/2").status()).isZero();
    repository.writeMetadata("engine", "1.0.0", "1.0.1", "2.0.0", "2.1.0");
    assertThat(cli.runOnCases("nightly", "--shard", "2/2").status()).isZero();
    String[] join = {"report", cli.out.toString(), "--out", cli.out.toString()};
    assertThat(cli.run(join).out()).contains("1 confirmed", "All as claimed.");

    assertThat(cli.runOnCases("nightly", "--shard", "1/2").status()).isZero();
    assertThat(cli.run(join).status()).isZero();
    assertThat(Results.read(cli.out.resolve("matrix.json")).runs())
        .extracting(RunResult::version)
        .containsExactlyInAnyOrder("1.0.1", "2.1.0");
  }
}
