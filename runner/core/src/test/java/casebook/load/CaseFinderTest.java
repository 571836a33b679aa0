package casebook.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import casebook.io.AtomicFiles;
import casebook.io.InvalidInputException;
import casebook.model.Case;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CaseFinderTest {
  @TempDir Path root;

  @Test
  void findsCasesAtAnyDepthButNotInsideACaseOrFixtures() throws Exception {
    createCases("flat", "flat/data/inner", "spark/grouped", "team/spark/deep", "fixtures/example");
    Files.createSymbolicLink(root.resolve("spark/cycle"), root);
    assertThat(CaseFinder.findCases(root))
        .containsOnlyKeys("flat", "grouped", "deep")
        .containsEntry("deep", root.resolve("team/spark/deep"));
  }

  @Test
  void rejectsADuplicateId() {
    createCases("spark/same", "presto/same");
    assertThatThrownBy(() -> CaseFinder.findCases(root))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContainingAll("spark/same", "presto/same");
  }

  @Test
  void aGroupedCaseUsesTheFixturesBesideItsGroup() {
    createCases("plain/grouped");
    AtomicFiles.write(root.resolve("fixtures/engines/plain.yaml"), "driver: library");
    Path home = Path.of(System.getProperty("casebook.home"));
    assertThat(
            new CaseRepository(home, root.resolve("plain/grouped")).getFixtures().listEngineNames())
        .contains("plain");
  }

  private void createCases(String... paths) {
    for (String path : paths) {
      AtomicFiles.write(root.resolve(path).resolve(Case.FILE), "");
    }
  }
}
