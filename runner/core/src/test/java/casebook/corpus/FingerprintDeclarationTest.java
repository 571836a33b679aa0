package casebook.corpus;

import static org.assertj.core.api.Assertions.assertThat;

import casebook.io.TextFiles;
import casebook.load.CaseRepository;
import casebook.model.Case;
import casebook.model.Engine;
import casebook.model.Fingerprints;
import casebook.model.Side;
import casebook.results.ReleaseRecord;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

/**
 * Fails when a bundled engine or driver differs from the one that the records were measured with.
 */
class FingerprintDeclarationTest {
  private static final Path HOME = Path.of(System.getProperty("casebook.home"));

  @Test
  void recordsMatchTheBundledEnginesAndDrivers() {
    List<Case> cases =
        new CaseRepository(HOME, HOME.resolve("cases"))
            .select(List.of())
            .filter(Case::isReleaseCase)
            .cases();
    Set<String> commands = new TreeSet<>();
    for (Case testCase : cases) {
      ReleaseRecord record = ReleaseRecord.readStored(testCase).orElseThrow();
      record
          .cells()
          .keySet()
          .forEach(
              version ->
                  addEngineDeclarations(
                      record,
                      testCase
                          .getFailingSide()
                          .withRelease(testCase.getEngine().getRelease(version)),
                      commands));
      // A record with the verbatim digest would otherwise go stale with a comment in a builder.
      if (record.digest().equals(testCase.computeDigest())
          && !testCase
              .getEngine()
              .fingerprints()
              .areEquivalent(record.digest(), testCase.computeRecordDigest())) {
        commands.add(
            formatCommand(
                testCase.computeRecordDigest(), record.digest(), testCase.id(), "builders"));
      }
    }
    assertThat(cases).isNotEmpty();
    assertThat(commands)
        .withFailMessage(
            "An engine definition or a driver has changed. If that can change an outcome, run"
                + " `./casebook matrix --record --engine ENGINE`. If not, declare it:%n%s",
            String.join("\n", commands))
        .isEmpty();
  }

  private static void addEngineDeclarations(ReleaseRecord record, Side side, Set<String> commands) {
    Fingerprints fingerprints = side.release().engine().fingerprints();
    List<String> recorded = fingerprints.canonicalize(record.findFingerprints(side).orElseThrow());
    List<String> actual = Fingerprints.split(fingerprints.compute(side));
    for (int index = 0; index < actual.size(); index++) {
      if (!fingerprints.areEquivalent(actual.get(index), recorded.get(index))) {
        Engine engine = (index < 2 ? side : side.prepare()).release().engine();
        String file =
            index % 2 == 0
                ? "engine-" + engine.name()
                : "driver-" + TextFiles.getFileName(engine.driver());
        commands.add(formatCommand(actual.get(index), recorded.get(index), "REASON", file));
      }
    }
  }

  private static String formatCommand(String actual, String recorded, String comment, String file) {
    return "echo '%s = %s  # %s' >> fixtures/fingerprints/%s.txt"
        .formatted(actual, recorded, comment, file);
  }
}
