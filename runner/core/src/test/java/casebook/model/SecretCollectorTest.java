package casebook.model;

import static org.assertj.core.api.Assertions.assertThat;

import casebook.load.CaseRepository;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SecretCollectorTest {
  private static final Path HOME = Path.of(System.getProperty("casebook.home"));

  @TempDir Path directory;

  @Test
  void collectsSecretsFromCommentsAndReadmeForEverySide() throws IOException {
    Path caseDirectory = Files.createDirectory(directory.resolve("login"));
    Files.writeString(caseDirectory.resolve("repro.sql"), "SELECT 1");
    Files.writeString(
        caseDirectory.resolve("README.md"),
        "It fails where rows are null.\n\nThe password is Rd4meXw9Lk.\n");
    Files.writeString(
        caseDirectory.resolve(Case.FILE),
        """
        title: t
        engine: duckdb  # password: Yc7mmT2mQs
        failing: {version: 1.1.0}
        fixed: {version: 1.5.6.0}
        symptom: {rows: [[2]]}
        expected: {rows: [[1]]}
        """);
    Case testCase = new CaseRepository(HOME, directory).get("login");

    assertThat(testCase.sides())
        .hasSize(2)
        .allSatisfy(
            side ->
                assertThat(
                        SecretCollector.createMasker(side.withConf(Map.of()))
                            .mask("got Yc7mmT2mQs and Rd4meXw9Lk"))
                    .isEqualTo("got ***** and *****"));
  }
}
