package casebook.it.e2e.execution;

import static org.assertj.core.api.Assertions.assertThat;

import casebook.it.support.CliFixture;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Properties of the worker's JVM and platform that must not hide or invent a symptom. */
class WorkerPlatformTest {
  @TempDir Path directory;

  @Test
  void verifiesGeneratedBytecodeOnJdk8() {
    CliFixture cli =
        new CliFixture(directory)
            .writePlainCase(
                "unverifiable",
                """
                byte[] bytes = Files.readAllBytes(Paths.get(getClass().getResource("Constant.class").toURI()));
                for (int index = 0; old && index < bytes.length - 2; index++) {
                  // Turns "bipush 77; ireturn" into "bipush 77; areturn".
                  if (bytes[index] == 0x10 && bytes[index + 1] == 77) bytes[index + 2] = (byte) 0xB0;
                }
                Class<?> generated = new ClassLoader(null) {
                  Class<?> define() { return defineClass("Constant", bytes, 0, bytes.length); }
                }.define();
                try {
                  generated.newInstance();
                  return "right";
                } catch (VerifyError expected) {
                  return "wrong";
                }
                """,
                "")
            .write(
                "unverifiable/Constant.java", "public class Constant { int get() { return 77; } }")
            .write("fixtures/engines/plain.yaml", "{driver: library, jdk: 8}");
    CliFixture.Result result = cli.runOnCases("verify", "--json");
    assertThat(result.getVerdicts()).as(result.out()).containsEntry("unverifiable", "confirmed");
  }

  @Test
  void reportsMissingNativeLibraryAsCouldNotRun() {
    CliFixture cli =
        new CliFixture(directory)
            .write(
                "snappy/repro.sql",
                "CREATE TABLE t USING parquet AS SELECT 1 AS n; SELECT * FROM t")
            .write(
                "snappy/case.yaml",
                """
                title: Snappy on an unsupported processor
                engine: spark
                jvm: [-Dos.arch=sparc128]
                failing: {version: 2.1.0}
                fixed: {conf: {spark.sql.parquet.compression.codec: snappy}}
                symptom: {rows: []}
                expected: {rows: [[1]]}
                """);
    CliFixture.Result result = cli.runOnCases("verify", "--json", "--jobs=1");
    assertThat(result.json().get("runs"))
        .hasSize(2)
        .allSatisfy(
            run -> {
              assertThat(run.get("outcome").asText()).isEqualTo("could-not-run");
              assertThat(run.get("reason").asText()).contains("native library");
            });
  }

  @Test
  void reportsFailedLoadLibraryAsCouldNotRun() {
    CliFixture cli =
        new CliFixture(directory)
            .writePlainCase(
                "load", "System.loadLibrary(\"absent\");" + CliFixture.CONFIRMING_BODY, "");
    assertThat(cli.runOnCases("verify", "--json").getVerdicts())
        .containsEntry("load", "could-not-run");
  }
}
