package casebook.it.e2e.authoring;

import static org.assertj.core.api.Assertions.assertThat;

import casebook.it.support.CliFixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NewAndRecordTest {
  private static final String DRAFT =
      "title: A draft # why\nengine: plain\nfailing: {version: 1.0.0}\nfixed: {version: 2.0.0}\n";

  @TempDir Path directory;
  private CliFixture cli;

  @BeforeEach
  void setUp() {
    cli = new CliFixture(directory).withPlainEngine();
  }

  private CliFixture.Result runNew(String... arguments) {
    return cli.run(
        Stream.of(new String[] {"new", "--cases", cli.cases.toString()}, arguments)
            .flatMap(Stream::of)
            .toArray(String[]::new));
  }

  private CliFixture writeDraft(String body, String yaml) {
    return cli.writePlainCase("draft", body, "").write("draft/case.yaml", yaml);
  }

  private String readYaml(String id) throws IOException {
    return Files.readString(cli.cases.resolve(id).resolve("case.yaml"));
  }

  @Test
  void aNewCodeCaseIsConfirmedOnceItHasABugAndIsRecorded() throws IOException {
    assertThat(
            runNew("off-by-one", "--engine", "plain", "--code", "--title", "Counts: one # short")
                .status())
        .isZero();
    assertThat(cli.runOnCases("verify").err()).contains("`casebook record` fills it in");
    cli.write(
        "off-by-one/fixed/Subject.java", "class Subject { static int answer() { return 2; } }");

    CliFixture.Result recorded = cli.runOnCases("record", "off-by-one", "--json");

    assertThat(recorded.err()).contains("Check that `expected` is the right answer");
    assertThat(recorded.getVerdicts()).containsEntry("off-by-one", "confirmed");
    assertThat(recorded.json().at("/cases/0/title").asText()).isEqualTo("Counts: one # short");
    assertThat(readYaml("off-by-one"))
        .endsWith(
            "symptom: # What the failing side gives\n  rows: [[1]]\nexpected: # The right answer\n  rows: [[2]]\n");
  }

  @Test
  void newSqlCaseRunsUnmodified() {
    runNew("sql", "--failing", "duckdb:1.1.0", "--fixed", "duckdb:1.5.6.0");
    assertThat(cli.cases.resolve("sql/repro.sql")).exists();
    assertThat(cli.runOnCases("record", "sql").err()).contains("sides agree", "both give [1]");
  }

  @Test
  void newRefusesBadInputAndOverwritesNothing() throws IOException {
    writeDraft("return 1;", DRAFT);
    assertThat(runNew("draft").err()).contains("already exists");
    assertThat(readYaml("draft")).isEqualTo(DRAFT);
    assertThat(runNew("../up").err()).contains("cannot be an id");
    assertThat(runNew("a", "--engine", "sprak").err()).contains("did you mean `spark`");
    assertThat(runNew("a", "--failing", "plain:1.0.0", "--fixed", "spark:3.5.10").status())
        .isEqualTo(2);
    assertThat(cli.cases.resolve("a")).doesNotExist();
  }

  @Test
  void recordsAnErrorAndQuotedCellsInAFileWithBomAndCrlf() throws IOException {
    writeDraft(
        """
        if (old) throw new IllegalStateException("bad: # row");
        return new Object[][] {{null, "null", " a, b\\n", 2.10}};
        """,
        "\uFEFF" + DRAFT.replace("fixed: {version: 2.0.0}\n", "").replace("\n", "\r\n"));
    assertThat(cli.runOnCases("record", "draft").err()).contains("names no fixed release");

    assertThat(cli.runOnCases("record", "draft", "--fixed", "plain:2.0.0").status()).isZero();

    assertThat(readYaml("draft"))
        .startsWith("\uFEFFtitle: A draft # why\r\n")
        .contains("frame: Repro.observe\r\n", "'bad: # row'")
        .doesNotContainPattern("[^\r]\n");
    assertThat(cli.runOnCases("verify", "--json").getVerdicts())
        .containsEntry("draft", "confirmed");
  }

  @Test
  void keepsAMatchingAnswerAndReplacesAnotherOnlyWhenForced() throws IOException {
    String symptom = "symptom: [{rows: [[wrong]]}, {rows: [[worse]]}]\n";
    String written = DRAFT + symptom + "expected: {rows: [[mine]]}\n";
    writeDraft(CliFixture.CONFIRMING_BODY, written);

    CliFixture.Result refused = cli.runOnCases("record", "draft");
    assertThat(refused.status()).isEqualTo(1);
    assertThat(refused.err()).contains("gives [right], which is not the `expected`", "--force");
    assertThat(readYaml("draft")).isEqualTo(written);

    assertThat(cli.runOnCases("record", "draft", "--force").status()).isZero();
    assertThat(readYaml("draft")).isEqualTo(DRAFT + symptom + "expected:\n  rows: [[right]]\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          return old ? System.nanoTime() : 1;                         | 1 | is nondeterministic
          return old ? new int[] {1, 2} : new int[] {2, 1};           | 2 | add `ordered: true`
          return nothing;                                             | 2 | Repro.java:6: cannot find symbol
          return old ? context.conf().get("db.password") : "x";       | 2 | contains a secret
          return new int[old ? 1001 : 1];                             | 2 | gives 1001 rows, and the limit is 1000
          Runtime.getRuntime().halt(7); return 1;                     | 3 | could not run
          """)
  void recordsNothingWithoutEvidenceOfBug(String body, int status, String message)
      throws IOException {
    String written = DRAFT + "conf: {db.password: hunter22}\n";
    CliFixture.Result result = writeDraft(body, written).runOnCases("record", "draft", "--json");
    assertThat(result.err()).contains(message).doesNotContain("hunter22");
    assertThat(result.json().get("refused").asText()).contains(message);
    assertThat(result.status()).isEqualTo(status);
    assertThat(readYaml("draft")).isEqualTo(written);
  }
}
