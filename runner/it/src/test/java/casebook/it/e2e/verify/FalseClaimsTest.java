package casebook.it.e2e.verify;

import static org.assertj.core.api.Assertions.assertThat;

import casebook.io.AtomicFiles;
import casebook.it.support.CliFixture;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each false claim is refused on real Spark, and its twin, made true, is confirmed. */
class FalseClaimsTest {
  private static final String CRASH = "SELECT length(value) FROM text.`${data}/bad.txt`";
  private static final String ERROR =
      "{error: {class: java.lang.ArrayIndexOutOfBoundsException, message: '%s', frame: %s}}";
  private static final String FRAME = "UTF8String.numBytesForFirstByte";

  @TempDir Path directory;
  private CliFixture cli;

  @Test
  void refusesEachFalseClaimAndConfirmsItOnceTrue() {
    cli = new CliFixture(directory);
    String right = ERROR.formatted("62", FRAME);
    writeCrashCase("true-crash", CRASH, "2.1.0", "2.2.2", right);
    writeCrashCase("swapped", CRASH, "2.2.2", "2.1.0", right);
    writeCrashCase("no-fix", CRASH, "2.1.0", "2.3.0", right);
    writeCrashCase("in-set-up", CRASH + "; SELECT 3", "2.1.0", "2.2.2", right);
    writeCrashCase("other-message", CRASH, "2.1.0", "2.2.2", ERROR.formatted("63", FRAME));
    writeCrashCase(
        "other-frame", CRASH, "2.1.0", "2.2.2", ERROR.formatted("62", "UTF8String.substring"));
    writeRowsCases("duplicate", "SELECT 7 UNION ALL SELECT 7", "[[7]]", "[[7], [7]]");
    writeRowsCases("null", "SELECT CAST(NULL AS STRING)", "[['null']]", "[[null]]");
    writeRowsCases("scale", "SELECT CAST(2.1 AS DECIMAL(3, 2))", "[[2.1]]", "[[2.10]]");

    CliFixture.Result result = cli.runOnCases("verify", "--json");

    Map<String, String> expected =
        new HashMap<>(Map.of("swapped", "not-reproduced", "no-fix", "not-fixed"));
    Stream.of(
            "in-set-up",
            "other-message",
            "other-frame",
            "false-duplicate",
            "false-null",
            "false-scale")
        .forEach(id -> expected.put(id, "different"));
    Stream.of("true-crash", "true-duplicate", "true-null", "true-scale")
        .forEach(id -> expected.put(id, "confirmed"));
    assertThat(result.getVerdicts()).isEqualTo(expected);
    assertThat(result.status()).isEqualTo(1);
    assertThat(result.findRun("true-crash", "failing").get("error").toString())
        .contains("UTF8String.java:156");
    assertThat(result.err())
        .containsPattern(
            "expected: +\\| actual:\n +\\[2.1] +\\| +\\[2.10]\n +log: .*false-scale/fixed-2.2.2.log");
    assertThat(cli.out.resolve("logs/false-scale/fixed-2.2.2.log")).exists();
  }

  private void writeCrashCase(String id, String sql, String failing, String fixed, String symptom) {
    cli.write(id + "/repro.sql", sql)
        .write(
            id + "/case.yaml",
            "{title: t, engine: spark, failing: {version: %s}, fixed: {version: %s}, symptom: %s, expected: {rows: [[3]]}}"
                .formatted(failing, fixed, symptom));
    AtomicFiles.write(cli.cases.resolve(id + "/data/bad.txt"), new byte[] {'a', (byte) 0xFE, 'b'});
  }

  private void writeRowsCases(String name, String sql, String falseRows, String trueRows) {
    Map.of("false-" + name, falseRows, "true-" + name, trueRows)
        .forEach(
            (id, rows) ->
                cli.write(id + "/repro.sql", "\uFEFF-- not this; nor that\r\nSELECT 'a;b';\r\n")
                    .write(id + "/fixed.sql", sql)
                    .write(
                        id + "/case.yaml",
                        "{title: t, engine: spark, failing: {version: 2.2.2}, fixed: {script: fixed.sql}, symptom: {rows: [['a;b']]}, expected: {rows: %s}}"
                            .formatted(rows)));
  }
}
