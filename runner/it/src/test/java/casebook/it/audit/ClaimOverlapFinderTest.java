package casebook.it.audit;

import static org.assertj.core.api.Assertions.assertThat;

import casebook.it.audit.ClaimOverlapFinder.Overlap;
import casebook.it.support.CliFixture;
import casebook.load.CaseRepository;
import casebook.model.Case;
import casebook.results.Results;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClaimOverlapFinderTest {
  @TempDir Path directory;

  @Test
  void findsASymptomThatAlsoMatchesAnotherCasesCrash() {
    CliFixture cli = new CliFixture(directory);
    writeCrashCase(cli, "specific", "cannot read the footer", "the footer");
    writeCrashCase(cli, "general", "cannot read the header", "cannot read");
    assertThat(cli.runOnCases("verify", "--jobs", "1").status()).isZero();

    List<Case> cases = new CaseRepository(CliFixture.HOME, cli.cases).select(List.of()).cases();
    assertThat(
            ClaimOverlapFinder.findOverlaps(
                cases, Results.read(cli.out.resolve(Results.FILE)).runs()))
        .containsExactly(new Overlap("general", "specific"));
  }

  private static void writeCrashCase(
      CliFixture cli, String id, String thrownMessage, String claimedMessage) {
    cli.writePlainCase(
            id,
            "if (old) throw new IllegalStateException(\"%s\"); return \"right\";"
                .formatted(thrownMessage),
            "")
        .write(
            id + "/case.yaml",
            """
            title: A crash
            engine: plain
            failing: {version: 1.0.0}
            fixed: {version: 2.0.0}
            symptom: {error: {class: java.lang.IllegalStateException, message: %s}}
            expected: {rows: [[right]]}
            """
                .formatted(claimedMessage));
  }
}
