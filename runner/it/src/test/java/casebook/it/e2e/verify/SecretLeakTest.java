package casebook.it.e2e.verify;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import casebook.io.SecretMasker;
import casebook.it.support.CliFixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every secret here contains "FAKE", and no output may. */
class SecretLeakTest {
  private static final String SETTINGS =
      """
      conf:
        spark.hadoop.fs.s3a.secret.key: FAKE01named
        spark.hadoop.fs.s3a.encryption.key: FAKE02ssec
        spark.hadoop.fs.s3a.server-side-encryption.key: FAKE03ssec
        spark.hadoop.parquet.encryption.key.list: "k1:FAKE04parquet"
        spark.hadoop.fs.azure.sas.box.acct.blob.core.windows.net: "sv=2022-11-02&sp=rl&sig=FAKE05sas"
        app.header.Authorization: Bearer FAKE06bearer
        app.url: "jdbc:postgresql://etl:FAKE07url@db.invalid/x"
        app.url2: "jdbc:postgresql://etl:FAKE08a/b+c@db.invalid/x"
        app.url3: "jdbc:oracle:thin:scott/FAKE09oracle@db.invalid:1521/x"
        app.url4: "redis://:FAKE10redis@db.invalid"
        app.passphrase: FAKE11phrase
        app.jaas: 'PlainLoginModule required username="u" password="FAKE12jaas";'
        spark.executorEnv.DB_PASS: FAKE13pass
      jvm: [-Djavax.net.ssl.keyStorePassword=FAKE14jvm]
      """;
  private static final String LEAK =
      """
      String apiToken = "FAKE15java";
      String leak = context.conf().values() + " " + System.getProperty("javax.net.ssl.keyStorePassword") + " " + apiToken;
      System.err.println(leak);
      """;

  @TempDir Path directory;
  private CliFixture cli;

  @BeforeEach
  void createCli() {
    cli = new CliFixture(directory);
  }

  @Test
  void verifyShowAndExportLeakNothing() throws IOException {
    cli.writePlainCase("conf", LEAK + CliFixture.CONFIRMING_BODY, SETTINGS)
        .write("conf/README.md", "# Set-up\n\nThe password is FAKE18readme.\n")
        .write("conf/data/app.properties", "db.password=FAKE19data\n")
        .writePlainCase("throws", LEAK + "throw new IllegalStateException(leak);", SETTINGS)
        .write(
            "sql/repro.sql",
            """
            -- copied from jdbc:mysql://etl:FAKE16sqlurl@db.invalid/x
            CREATE VIEW src AS SELECT 'jdbc:mysql://db.invalid/x?user=etl&password=FAKE17sqlparam' AS url;
            SELECT version()
            """)
        .write(
            "sql/case.yaml",
            """
            title: Fails with password=FAKE20title
            engine: duckdb
            failing: {version: 1.1.0}
            fixed: {version: 1.5.6.0}
            symptom: {rows: [[v1.1.0]]}
            expected: {rows: [[v1.5.6]]}
            """);

    CliFixture.Result verify = assertNoLeak(cli.runOnCases("verify", "--json", "--jobs", "1"));
    assertThat(verify.getVerdicts())
        .containsEntry("conf", "confirmed")
        .containsEntry("sql", "confirmed")
        .containsEntry("throws", "different");
    assertThat(verify.findRun("throws", "failing").at("/error/message").asText())
        .contains("jdbc:postgresql://etl:*****@db.invalid/x");
    for (String id : List.of("conf", "sql")) {
      assertThat(assertNoLeak(cli.run("show", id, "--cases", cli.cases.toString())).out())
          .contains("*****");
      assertNoLeak(cli.run("show", id, "--json", "--cases", cli.cases.toString()));
      Path project = directory.resolve(id + "-project");
      assertThat(assertNoLeak(cli.runOnCases("export", id, "--to", project.toString())).status())
          .isZero();
      assertNoLeak(project);
    }
    assertNoLeak(cli.out);
  }

  @Test
  void answersThatDifferOnlyInASecretAreJudgedUnmasked() {
    cli.writePlainCase("answers", "return old ? \"password=FAKE21a\" : \"password=FAKE22b\";", "")
        .write(
            "answers/case.yaml",
            """
            title: t
            engine: plain
            failing: {version: 1.0.0}
            fixed: {version: 2.0.0}
            symptom: {rows: [[password=FAKE21a]]}
            expected: {rows: [[password=FAKE22b]]}
            """);

    assertThat(assertNoLeak(cli.runOnCases("verify", "--json")).getVerdicts())
        .containsEntry("answers", "confirmed");
  }

  @Test
  void errorsAboutInvalidInputLeakNothing() throws IOException {
    cli.writePlainCase("alias", CliFixture.CONFIRMING_BODY, "conf:\n  db.password: *FAKE23alias\n")
        .writePlainCase(
            "value",
            CliFixture.CONFIRMING_BODY,
            "conf: {db.password: FAKE24value}\ntimeout: FAKE24value\n");

    CliFixture.Result invalid = assertNoLeak(cli.runOnCases("verify"));
    assertThat(invalid.out() + invalid.err()).contains("undefined alias", "*****");
    assertNoLeak(cli.out);
    assertThat(assertNoLeak(cli.run("list", "--conf=db.password=FAKE25 option")).err())
        .contains("db.password=*****");
  }

  @Test
  void secretsOfTheEnvironmentAreMasked() throws Exception {
    cli.writePlainCase("env", "System.err.println(\"FAKE26env\"); return \"FAKE26env\";", "");
    ProcessBuilder runner = cli.createProcessOnCases(List.of(), "verify");
    runner.environment().put("AWS_SECRET_ACCESS_KEY", "FAKE26env");

    assertThat(assertNoLeak(CliFixture.runToCompletion(runner)).out()).contains("*****");
    assertNoLeak(cli.out);
  }

  @Test
  void tryMasksTheScriptAndVariablesAndComparesUnmaskedAnswers() throws IOException {
    Path script =
        Files.writeString(
            directory.resolve("query.sql"),
            "SELECT '${db_password}' AS a, 'pwd=FAKE27' || version() AS b, 'word' AS token");

    CliFixture.Result result =
        assertNoLeak(
            cli.run(
                "try",
                script.toString(),
                "--on=duckdb:1.1.0,duckdb:1.5.6.0",
                "--var=db_password=FAKE28 variable"));

    assertThat(result.out()).contains("[*****, pwd=*****, word]", "2 different answers");
  }

  @Test
  void noBundledFileIsAltered() throws IOException {
    for (String name : List.of("cases", "fixtures/builders", "fixtures/engines")) {
      assertThat(listFiles(CliFixture.HOME.resolve(name)))
          .isNotEmpty()
          .allSatisfy(
              file -> {
                String text = Files.readString(file, ISO_8859_1);
                assertThat(SecretMasker.create().findSecrets(text)).as("%s", file).isEmpty();
              });
    }
  }

  private static CliFixture.Result assertNoLeak(CliFixture.Result result) {
    assertThat(result.out() + result.err()).doesNotContain("FAKE");
    return result;
  }

  private static void assertNoLeak(Path outputDirectory) throws IOException {
    assertThat(listFiles(outputDirectory))
        .isNotEmpty()
        .allSatisfy(file -> assertThat(file).content(ISO_8859_1).doesNotContain("FAKE"));
  }

  private static List<Path> listFiles(Path root) throws IOException {
    try (Stream<Path> paths = Files.walk(root)) {
      return paths.filter(Files::isRegularFile).toList();
    }
  }
}
