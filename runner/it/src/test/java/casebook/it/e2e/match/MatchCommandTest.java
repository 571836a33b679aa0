package casebook.it.e2e.match;

import static org.assertj.core.api.Assertions.assertThat;

import casebook.it.support.CliFixture;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MatchCommandTest {
  @TempDir Path directory;

  @Test
  void printsCaseWithEvidenceReleasesAndWorkaround() {
    CliFixture cli = new CliFixture(directory);
    cli.input =
        "INFO start\nCaused by: java.lang.ArrayIndexOutOfBoundsException: 63\n\tat org.apache.spark.unsafe.types.UTF8String.numBytesForFirstByte(UTF8String.java:190)\n";
    CliFixture.Result result = cli.run("match");
    assertThat(result.status()).isZero();
    assertThat(result.out())
        .containsSubsequence(
            "spark-length-invalid-utf8",
            "line 2",
            "but for its numbers",
            "SPARK-23649",
            "2.2.1, 2.3.0",
            "2.2.2-2.2.3, 2.3.1-",
            "replace-invalid-bytes");
    assertThat(cli.run("match", "-", "--json").json().at("/cases/0/id").asText())
        .isEqualTo("spark-length-invalid-utf8");
    assertThat(cli.run("match", directory.resolve("none.log").toString()).err())
        .contains("none.log: no such file");
  }

  @Test
  void printsCandidatesSeparatelyFromCases() {
    CliFixture cli = new CliFixture(directory);
    cli.input = "Query 1 failed: Not valid Parquet file: s3a://example/a.parquet\n";
    CliFixture.Result result = cli.run("match", "--json");
    assertThat(result.status()).isZero();
    assertThat(result.json().get("cases")).isEmpty();
    assertThat(result.json().at("/candidates/0/missingEvidence/0/nextStep").asText())
        .contains("stack trace");
    assertThat(result.err())
        .containsSubsequence(
            "No known case", "Candidates", "presto-hudi-split-length", "to settle", "not measured");
  }
}
