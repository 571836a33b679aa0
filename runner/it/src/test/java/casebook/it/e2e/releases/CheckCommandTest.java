package casebook.it.e2e.releases;

import static org.assertj.core.api.Assertions.assertThat;

import casebook.io.AtomicFiles;
import casebook.it.support.CliFixture;
import casebook.model.Host;
import casebook.model.ProvisionException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

public class CheckCommandTest {
  private static final String CASE =
      CliFixture.HOME.resolve("cases/spark/spark-length-invalid-utf8").toString();

  @TempDir Path directory;

  @Test
  void measuresJarsRegardlessOfVersion() throws Exception {
    CliFixture cli = new CliFixture(directory);
    Path home = createDistribution("2.3.0");
    Path page = directory.resolve("check.html");
    CliFixture.Result affected =
        cli.run(
            "check",
            home.toString(),
            "--cases",
            CASE,
            "--out",
            cli.out.toString(),
            "--html",
            page.toString());
    assertThat(page).content().contains("<strong>spark-length-invalid-utf8</strong> symptom");
    assertThat(affected.status()).isEqualTo(1);
    assertThat(affected.out())
        .containsSubsequence(
            "spark:2.3.0",
            "JDK",
            "8",
            "has these bugs (1)",
            "spark-length-invalid-utf8",
            "workaround replace-invalid-bytes: rewrite the code");

    Path unsafe = home.resolve("jars/spark-unsafe_2.11-2.3.0.jar");
    Files.delete(unsafe);
    Files.copy(
        resolveJars("2.3.1").stream()
            .filter(jar -> jar.toString().endsWith("spark-unsafe_2.11-2.3.1.jar"))
            .findFirst()
            .orElseThrow(),
        unsafe);
    CliFixture.Result patched =
        cli.run("check", home.toString(), "--cases", CASE, "--out", cli.out.toString());
    assertThat(patched.status()).isZero();
    assertThat(patched.out()).contains("1 correct.").doesNotContain("has these bugs");
  }

  @Test
  void keepsSqlDefaultsAndDropsExternalServices() throws Exception {
    Path home = createDistribution("2.3.0");
    Path warehouse = directory.resolve("warehouse");
    AtomicFiles.write(
        home.resolve("conf/spark-defaults.conf"),
        """
        \uFEFF# the site's settings
        spark.master  no-such-master
        spark.sql.warehouse.dir %s
        spark.sql.extensions=com.example.Missing
        spark.sql.catalogImplementation hive
        spark.sql.parquet.output.committer.class com.example.MissingCommitter
        spark.sql.session.timeZone Asia/Tokyo
        spark.hadoop.fs.s3a.secret.key hunter2
        spark.sql.a  defaults\s
        spark.sql.b  defaults
        spark.sql.c  defaults
        """
            .formatted(warehouse)
            .replace("\n", "\r\n"));
    CliFixture cli =
        new CliFixture(directory)
            .write(
                "layers/repro.sql",
                "CREATE TABLE t USING parquet AS SELECT 1 AS n; SELECT '${spark.sql.a} ${spark.sql.b} ${spark.sql.c}'")
            .write(
                "layers/case.yaml",
                "{title: t, engine: spark, conf: {spark.sql.c: case}, failing: {version: 2.1.0}, fixed: {version: 2.2.2},"
                    + " symptom: {rows: [[defaults option case]]}, expected: {rows: []}}");
    CliFixture.Result result =
        cli.runOnCases(
            "check",
            home.toString(),
            "--conf",
            "spark.sql.b=option",
            "--conf",
            "spark.sql.c=option");
    assertThat(result.out())
        .contains("has these bugs (1)", "only with spark.sql.c=case")
        .doesNotContain("hunter2")
        .containsPattern(
            "dropped +spark.hadoop.fs.s3a.secret.key, spark.master, spark.sql.catalogImplementation, spark.sql.extensions,"
                + " spark.sql.parquet.output.committer.class, spark.sql.session.timeZone, spark.sql.warehouse.dir");
    assertThat(warehouse).doesNotExist();
  }

  @Test
  void appliesExplicitExtensionsAndCoreSettings() throws Exception {
    CliFixture cli =
        new CliFixture(directory)
            .write(
                "extended/case.yaml",
                "{title: t, engine: spark, failing: {version: 2.1.0}, fixed: {version: 2.2.2},"
                    + " symptom: {rows: [[applied 3]]}, expected: {rows: []}}")
            .write(
                "extended/Extension.java",
                """
                public class Extension extends scala.runtime.AbstractFunction1<Object, scala.runtime.BoxedUnit> {
                  static String state = "ignored";
                  public scala.runtime.BoxedUnit apply(Object extensions) {
                    state = "applied";
                    return scala.runtime.BoxedUnit.UNIT;
                  }
                }
                """)
            .write(
                "extended/Repro.java",
                """
                public class Repro {
                  public Object observe(org.apache.spark.sql.SparkSession spark) {
                    return Extension.state + " " + spark.sparkContext().defaultParallelism();
                  }
                }
                """);
    CliFixture.Result result =
        cli.runOnCases(
            "check",
            createDistribution("2.3.0").toString(),
            "--conf=spark.sql.extensions=Extension",
            "--conf=spark.default.parallelism=3");
    assertThat(result.out())
        .contains("spark.sql.extensions=Extension", "has these bugs (1)")
        .doesNotContain("dropped");
  }

  @Test
  void refusesExplicitSettingsThatItCannotApply() throws Exception {
    CliFixture cli = new CliFixture(directory);
    Path home = createDistribution("2.3.0");
    for (String key :
        List.of(
            "spark.sql.warehouse.dir",
            "spark.sql.catalogImplementation",
            "spark.master",
            "spark.jars")) {
      CliFixture.Result result =
          cli.run("check", home.toString(), "--cases", CASE, "--conf", key + "=unused");
      assertThat(result.status()).isEqualTo(2);
      assertThat(result.err()).contains("--conf " + key + " is refused");
    }
  }

  @Test
  void readsDefaultsFromSparkConfDir() throws Exception {
    Path home = createDistribution("2.3.0");
    AtomicFiles.write(home.resolve("conf/spark-defaults.conf"), "spark.sql.own 1");
    AtomicFiles.write(directory.resolve("site/spark-defaults.conf"), "spark.sql.site 1");
    CliFixture cli = new CliFixture(directory);
    Map<String, String> environment = new HashMap<>(cli.host.environment());
    environment.put("SPARK_CONF_DIR", directory.resolve("site").toString());
    cli.host = new Host(cli.host.home(), environment);

    assertThat(
            cli.run("check", home.toString(), "--cases", CASE, "--out", cli.out.toString()).out())
        .contains("spark.sql.site=1")
        .doesNotContain("spark.sql.own");
  }

  @Test
  void rejectsDirectoryWithoutSparkJars() {
    CliFixture.Result result = new CliFixture(directory).run("check", directory.toString());
    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains("has no jars/spark-sql_*.jar");
  }

  private Path createDistribution(String version) throws Exception {
    Path jars = Files.createDirectories(directory.resolve("our spark/jars"));
    for (Path jar : resolveJars(version)) {
      Files.createSymbolicLink(jars.resolve(jar.getFileName()), jar);
    }
    return jars.getParent();
  }

  public static List<Path> resolveJars(String version) throws ProvisionException {
    return CliFixture.install(CliFixture.parseRelease("spark:" + version)).jars();
  }
}
