package casebook.it.e2e.query;

import static org.assertj.core.api.Assertions.assertThat;

import casebook.it.support.CliFixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code shrink} must keep to the user's fault, and write a case that is safe to verify. */
class ShrinkFaultTest {
  @TempDir Path directory;

  @Test
  void keepsTheCrashingValueAndReplacesASecretWithAVariable() throws IOException {
    CliFixture.Result result =
        runShrink(
            """
            SET spark.hadoop.fs.s3a.secret.key=FAKE20set;
            SELECT CAST(coalesce(max(qty) FILTER (WHERE id = ${id}), 'n/a') AS INT) FROM t
            """,
            "id,qty\n1,5\n2,6\n3,7\n4,12x\n5,9\n",
            "--failing=spark:3.5.10",
            "--conf=spark.sql.ansi.enabled=true",
            "--var=id=4",
            "--all");

    assertThat(result.status()).as(result.err()).isZero();
    assertThat(result.json().get("culprits").findValuesAsText("position")).containsExactly("5");
    assertThat(resolveInCase("data/t/part-1.csv")).hasContent("id,qty\n4,12x");
    assertThat(resolveInCase("case.yaml")).content().contains("12x").doesNotContain("FAKE20set");
    assertThat(resolveInCase("repro.sql"))
        .content()
        .contains("secret.key=${spark_hadoop_fs_s3a_secret_key}", "id = 4")
        .doesNotContain("FAKE20set");
    assertThat(result.err()).contains("spark_hadoop_fs_s3a_secret_key").doesNotContain("FAKE20set");
  }

  @Test
  void shrinksADifferenceInAWrittenTableToACaseThatWritesNoUserFile() throws IOException {
    Path output = Files.createDirectory(directory.resolve("output"));
    Files.writeString(output.resolve("kept.txt"), "mine");

    CliFixture.Result result =
        runShrink(
            """
            SET spark.hadoop.fs.s3a.secret.key=FAKE20set;
            INSERT OVERWRITE DIRECTORY '%s' USING parquet SELECT size(collect_set(price)) n FROM t
            """
                .formatted(output),
            "price\n2.5\nNaN\nNaN\n",
            "--failing=spark:3.5.10",
            "--fixed=spark:4.3.0");

    assertThat(result.getVerdicts()).as(result.err()).containsValue("confirmed");
    assertThat(resolveInCase("data/t/part-1.csv")).hasContent("price\nNaN\nNaN");
    CliFixture.Result verified = new CliFixture(directory).runOnCases("verify", "--json");
    assertThat(verified.getVerdicts()).as(verified.err()).containsValue("confirmed");
    CliFixture cli = new CliFixture(directory);
    assertThat(cli.run("export", "shrunk", "--cases=" + cli.cases, "--to=" + cli.out + "2").err())
        .contains("shrunk is confined");
    assertThat(output.toFile().list()).containsExactly("kept.txt");
    assertThat(output.resolve("kept.txt")).hasContent("mine");
  }

  private Path resolveInCase(String name) {
    return new CliFixture(directory).cases.resolve("shrunk").resolve(name);
  }

  private CliFixture.Result runShrink(String sql, String csv, String... options)
      throws IOException {
    List<String> arguments = new ArrayList<>(List.of("shrink", "--json"));
    arguments.add(Files.writeString(directory.resolve("q.sql"), sql).toString());
    arguments.add("--table=t=" + Files.writeString(directory.resolve("t.csv"), csv));
    arguments.add("--to=" + resolveInCase(""));
    arguments.addAll(List.of(options));
    return new CliFixture(directory).run(arguments.toArray(String[]::new));
  }
}
