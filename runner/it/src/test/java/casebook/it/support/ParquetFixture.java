package casebook.it.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes Parquet test data with Spark. It runs as a case, since {@code try} keeps no output. */
public final class ParquetFixture {
  private ParquetFixture() {}

  /**
   * Creates the table at {@code target}.
   *
   * @param definition what follows the table's options, such as {@code AS SELECT 1}
   */
  public static void writeTable(Path target, String release, String definition) throws IOException {
    CliFixture cli = new CliFixture(Files.createTempDirectory(target.getParent(), "generator"));
    cli.write(
            "generate/case.yaml",
            """
            title: Writes test data
            engine: spark
            timeout: 3600
            failing: {version: %1$s}
            fixed: {version: %1$s, script: other.sql}
            symptom: {rows: []}
            expected: {rows: [[1]]}
            """
                .formatted(release.substring("spark:".length())))
        .write("generate/other.sql", "SELECT 1")
        .write(
            "generate/repro.sql",
            "CREATE TABLE t USING parquet OPTIONS (path '%s') %s".formatted(target, definition));
    CliFixture.Result result = cli.runOnCases("verify");
    assertThat(target.resolve("_SUCCESS")).as(result.toString()).exists();
  }
}
