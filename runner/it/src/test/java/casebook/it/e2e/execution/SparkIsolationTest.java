package casebook.it.e2e.execution;

import static org.assertj.core.api.Assertions.assertThat;

import casebook.it.support.CliFixture;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What one Spark case leaves behind must not reach the next in the same worker. */
class SparkIsolationTest {
  @TempDir Path directory;

  @ParameterizedTest
  @ValueSource(strings = {"2.2.2", "4.3.0"})
  void everyRunGetsAFreshSessionCatalogAndClasses(String version) {
    CliFixture cli = new CliFixture(directory);
    String yaml =
        "{title: t, engine: spark, failing: {version: "
            + version
            + "}, fixed: %s, symptom: {rows: [[%s]]}, expected: {rows: [[%s]]}}";
    String creates =
        "CREATE DATABASE d; CREATE TABLE d.t USING parquet AS SELECT 1 AS n; CREATE GLOBAL TEMP VIEW g AS SELECT 1; CREATE TEMP VIEW v AS SELECT 1;";
    cli.write("a-sql/repro.sql", creates + "SET spark.sql.shuffle.partitions=9; SELECT 9")
        .write("a-sql/fixed.sql", creates + "SET spark.sql.shuffle.partitions")
        .write(
            "a-sql/case.yaml",
            yaml.formatted("{script: fixed.sql}", "9", "spark.sql.shuffle.partitions, 2"));
    String bean =
        "public class Bean implements java.io.Serializable { public int getN() { return %d; } public void setN(int n) {} }";
    cli.write("b-java/failing/Bean.java", bean.formatted(1))
        .write("b-java/fixed/Bean.java", bean.formatted(2))
        .write("b-java/case.yaml", yaml.formatted("{}", "1", "2"))
        .write(
            "b-java/Repro.java",
            """
            import org.apache.spark.api.java.function.MapFunction;
            import org.apache.spark.sql.*;
            public class Repro {
              public Object observe(SparkSession spark) {
                Object rows = spark.range(1).map((MapFunction<Long, Bean>) id -> new Bean(), Encoders.bean(Bean.class)).toDF().collectAsList();
                spark.stop();
                return rows;
              }
            }""");
    cli.write("c-values/repro.sql", "SELECT 1")
        .write(
            "c-values/fixed.sql",
            "SELECT CAST(0.3 AS DECIMAL(3, 2)), DATE '1500-03-01', TIMESTAMP '1971-06-01 10:20:30.5',"
                + " array(7, NULL), struct(1, 'a'), map('b', 2, 'a', 1), unhex('61FE'), CAST(unhex('61FE') AS STRING)")
        .write(
            "c-values/case.yaml",
            yaml.formatted(
                "{script: fixed.sql}",
                "1",
                "0.30, 1500-03-01, '1971-06-01 10:20:30.5', '[7,null]', '(1,\"a\")', '{\"a\":1,\"b\":2}', 0x61FE, 'a\\xFE'"));

    CliFixture.Result result = cli.runOnCases("verify", "--json", "--jobs", "1");

    assertThat(result.status()).as(result.err()).isZero();
    assertThat(result.json().findValues("attempts"))
        .as("runs that had to be repeated alone")
        .isEmpty();
  }
}
