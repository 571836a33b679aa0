package casebook.it.e2e.verify;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import casebook.it.support.CliFixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VerifyCommandTest {

  @TempDir Path directory;
  private CliFixture cli;

  @BeforeEach
  void start() {
    cli = new CliFixture(directory).writePlainCase("sound", CliFixture.CONFIRMING_BODY, "");
  }

  @Test
  void printedStoredAndReportedResultsMatch() throws IOException {
    CliFixture.Result result = cli.runOnCases("verify", "--json");
    assertThat(result.status()).isZero();
    assertThat(result.json().get("formatVersion").asInt()).isEqualTo(1);
    assertThat(result.findRun("sound", "fixed").get("rows")).hasToString("[[\"right\"]]");
    assertThat(cli.out.resolve("results.json")).hasContent(result.out());
    Files.delete(cli.out.resolve("junit.xml"));
    assertThat(cli.run("report", "--out", cli.out.toString()).status()).isZero();
    assertThat(cli.out.resolve("junit.xml")).content().contains("name=\"sound\"");
  }

  @Test
  void anInvalidCaseDoesNotStopTheOthers() {
    CliFixture.Result result =
        cli.writePlainCase("typo", CliFixture.CONFIRMING_BODY, "symtom: {}")
            .runOnCases("verify", "--json");
    assertThat(result.status()).isEqualTo(2);
    assertThat(result.getVerdicts()).isEqualTo(Map.of("sound", "confirmed"));
    assertThat(result.err())
        .contains("typo/case.yaml:7: unknown key `symtom`; did you mean `symptom`?");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      System.exit(0);                                            | 60 | ended with status 0
      Runtime.getRuntime().halt(134);                            | 60 | ended with status 134
      Thread.currentThread().join();                             | 8  | timed out after 8 s
      System.out.print(new long[Integer.MAX_VALUE / 2]);         | 60 | OutOfMemoryError
      new ProcessBuilder("sh", "-c", "kill -9 $PPID").start().waitFor(); | 60 | ended with status 137
      """)
  void workerFailureAffectsOnlyItsOwnRun(String fault, int timeout, String reason) {
    CliFixture.Result result =
        cli.writePlainCase(
                "faulty",
                "if (old) { " + fault + " } " + CliFixture.CONFIRMING_BODY,
                "timeout: " + timeout)
            .runOnCases("verify", "--json");
    assertThat(result.getVerdicts())
        .isEqualTo(Map.of("faulty", "could-not-run", "sound", "confirmed"));
    assertThat(result.findRun("faulty", "failing").get("reason").asText()).contains(reason);
    assertThat(result.findRun("faulty", "fixed").get("outcome").asText()).isEqualTo("correct");
    assertThat(result.status()).isEqualTo(3);
  }

  @Test
  void aReleaseWithoutJarsCouldNotRun() {
    CliFixture.Result result =
        cli.write("absent/repro.sql", "SELECT 1")
            .write(
                "absent/case.yaml",
                "{title: t, engine: spark, failing: {version: 9.9.8}, fixed: {version: 9.9.9}, symptom: {rows: []}, expected: {rows: [[1]]}}")
            .runOnCases("verify", "--json", "--offline");
    assertThat(result.getVerdicts())
        .isEqualTo(Map.of("absent", "could-not-run", "sound", "confirmed"));
    assertThat(result.err()).contains("on spark:9.9.8 could not run");
  }

  @Test
  void aCompileErrorIsASetUpFailureWithItsLine() {
    CliFixture.Result result =
        cli.writePlainCase("broken", "return nothing;", "").runOnCases("verify", "broken");
    assertThat(result.out())
        .contains("different", "failed in its set-up", "Repro.java:6: cannot find symbol");
  }

  @Test
  void caseWithAlternatingOutcomesIsFlaky() {
    String alternatingScript =
        "Path coin = Path.of(\""
            + directory.resolve("coin")
            + "\"); if (old || Files.deleteIfExists(coin)) return \"wrong\"; Files.createFile(coin); return \"right\";";
    CliFixture.Result result =
        cli.writePlainCase("coin", alternatingScript, "")
            .runOnCases("verify", "--json", "--repeat", "20");
    assertThat(result.getVerdicts()).isEqualTo(Map.of("coin", "flaky", "sound", "confirmed"));
    assertThat(result.findRun("coin", "fixed").get("attempts")).hasSize(20);
    assertThat(result.status()).isEqualTo(1);
  }

  @Test
  void unexpectedOutcomeThatDoesNotRepeatIsFlakyNotConfirmed() {
    String firstRunOnlyScript =
        "Path mark = Path.of(\""
            + directory.resolve("mark")
            + "\"); if (!old && !Files.exists(mark)) { Files.createFile(mark); return \"odd\"; } ";
    assertThat(
            cli.writePlainCase("then-once", firstRunOnlyScript + CliFixture.CONFIRMING_BODY, "")
                .runOnCases("verify", "--json")
                .getVerdicts())
        .containsEntry("then-once", "flaky");
  }

  @Test
  void reportsLeakAndUsesIsolatedOutcome() {
    CliFixture.Result result =
        cli.writePlainCase(
                "a-polluter",
                "java.util.logging.Logger.getGlobal().setLevel(java.util.logging.Level.OFF); "
                    + CliFixture.CONFIRMING_BODY,
                "")
            .writePlainCase(
                "b-victim",
                "if (java.util.logging.Logger.getGlobal().getLevel() != null) return \"odd\"; "
                    + CliFixture.CONFIRMING_BODY,
                "")
            .runOnCases("verify", "--json");
    assertThat(result.getVerdicts()).containsEntry("b-victim", "confirmed");
    assertThat(result.findRun("b-victim", "fixed").get("note").asText())
        .startsWith("leak: it gives `other` only after a-polluter");
  }

  @Test
  void leakedTimeZonePropertyOrThreadDoesNotAffectNextCase() {
    CliFixture.Result result =
        cli.writePlainCase(
                "a",
                "java.util.TimeZone.setDefault(java.util.TimeZone.getTimeZone(\"Asia/Tokyo\")); System.setProperty(\"left\", \"1\"); "
                    + CliFixture.CONFIRMING_BODY,
                "")
            .writePlainCase(
                "b",
                "if (!java.util.TimeZone.getDefault().getID().equals(\"UTC\") || System.getProperty(\"left\") != null) return \"odd\"; "
                    + CliFixture.CONFIRMING_BODY,
                "")
            .writePlainCase(
                "c",
                "var up = new java.util.concurrent.Semaphore(0);"
                    + " new Thread(() -> { up.release(); while (true) System.setProperty(\"spin\", \"1\"); }).start(); up.acquire(); "
                    + CliFixture.CONFIRMING_BODY,
                "")
            .writePlainCase(
                "d",
                "if (System.getProperty(\"spin\") != null) return \"odd\"; "
                    + CliFixture.CONFIRMING_BODY,
                "")
            .runOnCases("verify", "--json");
    assertThat(result.status()).isZero();
    assertThat(result.json().findValues("attempts")).isEmpty();
  }

  @Test
  void appliesTimeZoneLocaleAndCharsetOfCase() {
    String environmentScript =
        "if (!(java.time.ZoneId.systemDefault() + \" \" + java.util.Locale.getDefault() + \" \" + java.nio.charset.Charset.defaultCharset())"
            + ".equals(\"Asia/Tokyo tr_TR GBK\")) return \"odd\"; ";
    assertThat(
            cli.writePlainCase(
                    "abroad",
                    environmentScript + CliFixture.CONFIRMING_BODY,
                    "timezone: Asia/Tokyo\nlocale: tr-TR\ncharset: GBK")
                .runOnCases("verify")
                .status())
        .isZero();
  }

  @ParameterizedTest
  @CsvSource({
    "tr,TR,ISO-8859-9,Pacific/Kiritimati",
    "ar,EG,UTF-8,America/St_Johns",
    "zh,CN,GBK,Asia/Shanghai"
  })
  void hostLocaleAndTimeZoneDoNotAffectOutcome(
      String language, String country, String charset, String zone) {
    cli.write(
            "saved/repro.sql",
            "\uFEFF-- 注释;\r\nSELECT upper('title 案'), 1234.5::DOUBLE, TIMESTAMP '1971-06-01 10:20:30'")
        .write("saved/fixed.sql", "SELECT 1")
        .write(
            "saved/case.yaml",
            "\uFEFFtitle: t\r\nengine: duckdb\r\nfailing: {version: 1.1.0}\r\nfixed: {script: fixed.sql}\r\nsymptom: {rows: [[TITLE 案, 1234.5, '1971-06-01 10:20:30']]}\r\nexpected: {rows: [[1]]}\r\n");
    ProcessBuilder foreignLocaleProcess =
        cli.createProcessOnCases(
            List.of(
                "-Duser.language=" + language,
                "-Duser.country=" + country,
                "-Dfile.encoding=" + charset),
            "verify",
            "saved",
            "--json");
    foreignLocaleProcess.environment().put("TZ", zone);
    CliFixture.Result result = CliFixture.runToCompletion(foreignLocaleProcess);
    assertThat(result.getVerdicts()).isEqualTo(Map.of("saved", "confirmed"));
    assertThat(result.findRun("saved", "failing").at("/rows/0/0").asText()).isEqualTo("TITLE 案");
  }

  @Test
  void warmWorkerKeepsStackTraceOfRepeatedException() {
    String repeatedExceptionScript =
        "int[] none = {}; for (int i = 0; i < 300_000; i++) { try { none[i]++; } catch (RuntimeException e) { if (e.getStackTrace().length == 0) return \"odd\"; } } ";
    assertThat(
            cli.writePlainCase(
                    "hot",
                    repeatedExceptionScript + CliFixture.CONFIRMING_BODY,
                    "jvm: [-XX:TieredStopAtLevel=4, -Xbatch]")
                .runOnCases("verify", "hot")
                .status())
        .isZero();
  }

  @Test
  void prepareWritesOnAnotherReleaseInTheSameDirectory() {
    String read =
        "Path file = context.tmp().resolve(\"f\"); String text = Files.readString(file); Files.delete(file);"
            + " if (!text.equals(\"1.1.0\" + context.tmp())) return text; ";
    cli.writePlainCase(
            "two-step",
            read + CliFixture.CONFIRMING_BODY,
            "prepare: {version: 1.1.0, script: Write.java}")
        .write(
            "two-step/Write.java",
            """
            public class Write {
              public void observe(casebook.worker.Context context) throws Exception {
                java.nio.file.Files.writeString(context.tmp().resolve("f"), context.version() + context.tmp());
              }
            }""");
    assertThat(cli.runOnCases("verify", "two-step").status()).isZero();
    cli.write(
        "two-step/Write.java", "public class Write { public int observe() { return 1 / 0; } }");
    assertThat(cli.runOnCases("verify", "two-step").out())
        .contains("different", "in set-up", "ArithmeticException");
  }

  @Test
  void controlOrWorkaroundMustReturnExpectedAnswer() {
    String body = "return context.conf().containsKey(\"safe\") || !old ? \"right\" : \"wrong\";";
    CliFixture.Result result =
        cli.writePlainCase("helps", body, "workarounds: {safe: {conf: {safe: 1}}}")
            .writePlainCase("idle", body, "controls: {idle: {conf: {other: 1}}}")
            .runOnCases("verify", "--json");
    assertThat(result.getVerdicts())
        .containsEntry("helps", "confirmed")
        .containsEntry("idle", "not-fixed");
  }

  @Test
  void storesMessageWithUnpairedSurrogate() {
    CliFixture.Result result =
        cli.writePlainCase("half", "throw new IllegalStateException(\"a\" + (char) 0xD800);", "")
            .runOnCases("matrix", "half", "--on", "plain:1.0.0");
    assertThat(result.out()).contains("IllegalStateException: a?");
  }

  @Test
  void aCaseCannotWriteToItsData() {
    cli.writePlainCase(
            "writer",
            "Files.delete(context.data().resolve(\"rows.txt\")); " + CliFixture.CONFIRMING_BODY,
            "")
        .write("writer/data/rows.txt", "mine");
    assertThat(cli.runOnCases("verify", "writer").status()).isZero();
    assertThat(cli.cases.resolve("writer/data/rows.txt")).hasContent("mine");
  }

  @Test
  void masksSecretsInAllOutput() throws IOException {
    CliFixture.Result result =
        cli.writePlainCase(
                "secret",
                "System.out.println(context.conf()); throw new IllegalStateException(context.conf().toString());",
                "conf: {fs.s3a.secret.key: hunter2-one, url: 'jdbc:x://me:hunter2-two@db?password=hunter2-three'}")
            .runOnCases("verify", "--json");
    assertThat(result.out() + result.err()).contains("*****").doesNotContain("hunter2");
    try (Stream<Path> files = Files.walk(cli.out)) {
      assertThat(files.filter(Files::isRegularFile))
          .hasSizeGreaterThan(3)
          .allSatisfy(file -> assertThat(file).content(UTF_8).doesNotContain("hunter2"));
    }
  }

  @Test
  void runsCustomEngineAndDriver() {
    CliFixture.Result result =
        cli.write("fixtures/engines/echo.yaml", "driver: echo")
            .write(
                "fixtures/drivers/echo/EchoDriver.java",
                """
            import casebook.worker.*;
            public class EchoDriver implements Driver {
              public Session open(Context context) {
                return new Session() {
                  public Object execute(String statement) { return statement + context.version(); }
                };
              }
            }""")
            .write("echoed/repro.sql", "first; v")
            .write(
                "echoed/case.yaml",
                "{title: t, engine: echo, failing: {version: 1}, fixed: {version: 2}, symptom: {rows: [[v1]]}, expected: {rows: [[v2]]}}")
            .runOnCases("verify", "echoed", "--json");
    assertThat(result.getVerdicts()).isEqualTo(Map.of("echoed", "confirmed"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      verify suond      | unknown case `suond`; did you mean `sound`?
      verify --tag nope | unknown tag `nope`
      verify --jobs 0   | --jobs must be at least 1
      verify --repaet 2 | --repeat
      verfy             | casebook verify
      """)
  void usageErrorExitsWithStatus2(String arguments, String message) {
    CliFixture.Result result = cli.runOnCases(arguments.split(" ", -1));
    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains(message);
  }
}
