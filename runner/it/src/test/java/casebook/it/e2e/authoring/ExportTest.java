package casebook.it.e2e.authoring;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import casebook.commands.export.ProjectGenerator;
import casebook.it.support.CliFixture;
import casebook.it.support.ExportedProject;
import casebook.load.CaseRepository;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExportTest {

  @TempDir Path directory;
  private CliFixture cli;
  private Path project;

  @BeforeEach
  void setUp() {
    cli = new CliFixture(directory);
    project = directory.resolve("the project");
  }

  @Test
  void sqlCaseReproducesSymptomWithOnlyMaven() throws Exception {
    assertThat(exportBundled("duckdb-max-by-null-key").status()).isZero();

    assertThat(new ExportedProject(project).listFiles())
        .containsExactlyInAnyOrder(
            "pom.xml",
            "README.md",
            "REPORT.md",
            "src/test/java/repro/ReproTest.java",
            "src/test/java/repro/ReproSupport.java");
    assertThat(runMaven(1))
        .contains("The bug shows on 1.1.0", "expected: [[null]]", "actual:   [[ann]]");
    assertThat(runMaven(0, "-Dengine.version=1.5.6.0")).contains("Tests run: 1, Failures: 0");
    assertThat(project.resolve("REPORT.md"))
        .content()
        .contains("- Release: DuckDB 1.1.0 on JDK 17", "```sql", "## Actual\n\n```text\n[ann]");
  }

  @Test
  void aCodeCaseIncludesItsFixDataAndPrepareStep() throws Exception {
    cli.writePlainCase(
            "code", "return Fix.of(Files.readString(context.tmp().resolve(\"written\")));", "")
        .write(
            "code/case.yaml",
            """
            title: A <b>code</b> case
            engine: plain
            timezone: Asia/Tokyo
            prepare: {version: 1.1.0, script: Write.java}
            failing: {version: 2.0.0}
            fixed: {version: 2.0.0}
            symptom: {error: {class: java.lang.IllegalStateException, frame: Fix.of}}
            expected: {rows: [["案\\"\\\\u 1.1.0", Asia/Tokyo, null]]}
            """)
        .write("code/data/text", "案\"\\u ")
        .write(
            "code/Write.java",
            """
            import java.nio.file.Files;
            public class Write {
              public void observe(casebook.worker.Context run) throws Exception {
                Files.writeString(run.tmp().resolve("written"), Files.readString(run.data().resolve("text")) + run.version());
              }
            }
            """)
        .write(
            "code/failing/Fix.java",
            "class Fix { static Object of(String text) { throw new IllegalStateException(); } }")
        .write(
            "code/fixed/Fix.java",
            "class Fix { static Object of(String text) { return new Object[][] {{text, java.util.TimeZone.getDefault().getID(), null}}; } }");
    assertThat(export("code").out()).contains("holds a copy of the case's data");

    assertThat(runMaven(1)).contains("The bug shows on 2.0.0", "at Fix.of");
    runMaven(0, "-Dside=fixed");
    assertThat(project.resolve("REPORT.md"))
        .content()
        .startsWith("# A \\<b\\>code\\</b\\> case")
        .contains("## Fix", "+++ fixed/Fix.java");
  }

  @Test
  void noBundledCaseIsRejected() {
    assertThat(
            new CaseRepository(CliFixture.HOME, CliFixture.HOME.resolve("cases"))
                .select(List.of())
                .cases())
        .isNotEmpty()
        .allSatisfy(
            testCase -> assertThat(new ProjectGenerator(testCase).describeSecrets()).isEmpty());
  }

  @Test
  void secretsBecomeVariablesOrMasksAndTheProjectStillRuns() throws Exception {
    cli.writePlainCase(
            "secret",
            "/* hunter22 */ return old ? \"wrong\" : context.conf().get(\"db.password\");",
            "")
        .write(
            "secret/case.yaml",
            """
            title: t
            engine: plain
            conf: {db.password: hunter22, other.password: version}
            jvm: [-Dssl.keyStorePassword=hunter33]
            failing: {version: 1.0.0}
            fixed: {version: 2.0.0}
            symptom: {rows: [[wrong]]}
            expected: {rows: [[hunter22]]}
            """)
        .write("secret/data/login", "etl,hunter22\n");

    assertThat(export("secret").err())
        .contains(
            "`REPRO_DB_PASSWORD`",
            "masked in data/login, failing/pom.xml, failing/src/test/java/Repro.java");
    ExportedProject exported = new ExportedProject(project);
    assertThat(exported.listFiles())
        .contains("REPORT.md", "data/login")
        .allSatisfy(
            file ->
                assertThat(project.resolve(file))
                    .content(UTF_8)
                    .doesNotContain("hunter", CliFixture.HOME.toString()));
    assertThat(exported.runMaven(1, Map.of("REPRO_DB_PASSWORD", "supplied")))
        .contains("The bug shows on 1.0.0", "expected: [[supplied]]");
  }

  @Test
  void aSqlCodeCaseHasATestForEachSide() throws Exception {
    cli.write(
            "sql/case.yaml",
            """
            title: t
            engine: duckdb
            conf: {enable_external_access: true}
            failing: {version: 1.5.6.0}
            fixed: {version: 1.5.6.0, script: fixed.sql}
            symptom: {rows: [[2]]}
            expected: {rows: [[1]]}
            """)
        .write("sql/data/t.csv", "id,name\n1,a\n2,\n")
        .write("sql/repro.sql", "SELECT count(*)\nFROM '${data}/t.csv'")
        .write(
            "sql/fixed.sql",
            "COPY (FROM '${data}/t.csv') TO '${tmp}/u.csv'; SELECT count(name) FROM '${tmp}/u.csv'");

    assertThat(export("sql").status()).isZero();

    assertThat(runMaven(1)).contains("The bug shows on 1.5.6.0");
    assertThat(runMaven(0, "-Dside=fixed")).contains("Running repro.FixedReproTest");
  }

  @Test
  void rejectsWithTheReasonAndWritesNothing() {
    cli.writePlainCase("fine", "return \"right\";", "")
        .writePlainCase("flag", CliFixture.CONFIRMING_BODY, "jvm: ['-Dx=${env.HOME}']\n")
        .writePlainCase(
            "secret-data", CliFixture.CONFIRMING_BODY, "conf: {db.password: hunter22}\n")
        .write("secret-data/data/login", "\0hunter22");

    CliFixture.Result unconfirmed = export("fine");
    assertThat(unconfirmed.status()).isEqualTo(1);
    assertThat(unconfirmed.out()).contains("not-reproduced");
    assertThat(export("flag").err()).contains("cannot represent `-Dx=${env.HOME}`");
    assertThat(export("secret-data").err()).contains("login contains a secret");
    assertThat(project).doesNotExist();

    project = cli.cases;
    assertThat(export("fine").err()).contains("already exists");
  }

  private CliFixture.Result export(String id) {
    return cli.runOnCases("export", id, "--to", project.toString());
  }

  private CliFixture.Result exportBundled(String id) {
    return cli.run("export", id, "--to", project.toString(), "--out", cli.out.toString());
  }

  private String runMaven(int expectedStatus, String... arguments) throws Exception {
    return new ExportedProject(project).runMaven(expectedStatus, arguments);
  }
}
