package casebook.corpus;

import static org.assertj.core.api.Assertions.assertThat;

import casebook.commands.fetch.Fetcher;
import casebook.judge.Outcome;
import casebook.load.CaseRepository;
import casebook.model.Answer;
import casebook.model.Case;
import casebook.model.CaseSelection;
import casebook.model.Host;
import casebook.model.ProgressListener;
import casebook.model.Version;
import casebook.provision.Provisioner;
import casebook.results.ReleaseRecord;
import java.nio.file.Path;
import java.util.List;
import java.util.NavigableMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the bundled cases to the rules that users' own cases are free of. */
class CorpusTest {
  private static final Path HOME = Path.of(System.getProperty("casebook.home"));
  private static final CaseSelection ALL =
      new CaseRepository(HOME, HOME.resolve("cases")).select(List.of());
  private static final int WORDS_IN_A_PAGE = 450;

  static Stream<String> ids() {
    return ALL.cases().stream().map(Case::id);
  }

  static Stream<String> releaseCaseIds() {
    return ALL.cases().stream().filter(Case::isReleaseCase).map(Case::id);
  }

  @Test
  void allCasesAreValidAndDistinct() {
    assertThat(ALL.invalid()).isEmpty();
    assertThat(ALL.cases())
        .hasSizeGreaterThanOrEqualTo(200)
        .extracting(Case::title)
        .doesNotHaveDuplicates();
    assertThat(ALL.cases()).filteredOn(testCase -> testCase.tags().contains("founding")).hasSize(6);
  }

  @Test
  void allJarsAreLocked() {
    try (Provisioner provisioner = new Provisioner(Host.current(), true, ProgressListener.NONE)) {
      ALL.cases().stream().map(Case::getEngine).distinct().forEach(provisioner::validateLocks);
      assertThat(Fetcher.listClassPathsToLock(ALL.cases()))
          .hasSizeGreaterThan(200)
          .filteredOn(kind -> !provisioner.isLocked(kind))
          .as("what `make locks` has yet to lock")
          .isEmpty();
    }
  }

  @ParameterizedTest
  @MethodSource("ids")
  void isDocumented(String id) {
    Case testCase = get(id);
    String page = testCase.readPage().orElseThrow();
    assertThat(page)
        .containsSubsequence("# ", "\n## Symptom\n", "\n## Cause\n", "\n## Fix\n", "\n## Lesson\n");
    assertThat(Pattern.compile("\\s+").splitAsStream(page).count()).isLessThan(WORDS_IN_A_PAGE);
    assertThat(testCase.tags().get(0)).isIn("wrong-result", "data-loss", "crash");
    assertThat(ids().toList()).containsAll(testCase.related());
    if (!testCase.isReleaseCase()) {
      assertThat(testCase.upstream())
          .as("the report or contract that a code case cites")
          .isNotEmpty();
    }
    assertThat(testCase.claim().symptom())
        .as("an error names the frame that threw")
        .noneMatch(answer -> answer instanceof Answer.Thrown thrown && thrown.frame() == null);
  }

  @ParameterizedTest
  @MethodSource("releaseCaseIds")
  void hasACompleteAndCurrentRecord(String id) {
    Case testCase = get(id);
    assertThat(ReleaseRecord.readCurrent(testCase))
        .withFailMessage(
            "The record of %s is missing or stale. Run `./casebook matrix --record %<s`, or see FingerprintDeclarationTest.",
            id)
        .isPresent();
    NavigableMap<Version, ReleaseRecord.Cell> cells = ReleaseRecord.readCells(testCase);
    // A case's own dependencies may exist for only some of the engine's releases.
    if (testCase.getFailingSide().dependencies().isEmpty()) {
      assertThat(cells.keySet()).containsAll(testCase.getEngine().releases());
    }
    assertThat(cells.get(testCase.getFailingSide().release().version()).outcome())
        .isEqualTo(Outcome.SYMPTOM);
    assertThat(cells.get(testCase.getFixedSide().release().version()).outcome())
        .isEqualTo(Outcome.CORRECT);
    assertThat(testCase.readPage().orElseThrow().contains("\n## Other outcomes\n"))
        .as("the page explains `other` outcomes exactly when the record has some")
        .isEqualTo(cells.values().stream().anyMatch(cell -> cell.outcome() == Outcome.OTHER));
  }

  private static Case get(String id) {
    return ALL.cases().stream()
        .filter(testCase -> testCase.id().equals(id))
        .findFirst()
        .orElseThrow();
  }
}
