package casebook.it.audit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import casebook.commands.match.LogMatchResult;
import casebook.commands.match.LogMatcher;
import casebook.it.support.CliFixture;
import casebook.it.support.TraceText;
import casebook.load.CaseRepository;
import casebook.model.Case;
import casebook.results.Results;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Checks the cases' symptoms and {@code match} against the real observations in stored results. It
 * needs a finished {@code verify} or {@code matrix}, so {@code make audit} runs it, and not the
 * test suite.
 */
class StoredRunsAudit {
  private static final Results RESULTS =
      Results.read(CliFixture.HOME.resolve(System.getProperty("casebook.results")));
  private static final List<Case> CASES =
      new CaseRepository(CliFixture.HOME, CliFixture.HOME.resolve("cases"))
          .select(List.of())
          .cases();

  /** Groups of distinct bugs that throw the same exception from the same method. */
  private static final List<Set<String>> KNOWN_OVERLAPS =
      List.of(
          Set.of("corr-constant-column-ansi", "try-divide-decimal-zero"),
          Set.of(
              "except-all-then-count",
              "redundant-aggregate-complex-key",
              "spark-except-all-after-drop-duplicates"),
          Set.of(
              "orc-convert-empty-arrays-crash",
              "orc-convert-growing-batch-crash",
              "orc-convert-long-array-crash"),
          Set.of("presto-hudi-split-length", "presto-split-length-as-file-size"));

  @Test
  void symptomsMatchOtherCasesCrashesOnlyInKnownGroups() {
    assertThat(ClaimOverlapFinder.listCrashes(RESULTS.runs())).isNotEmpty();
    assertThat(ClaimOverlapFinder.findOverlaps(CASES, RESULTS.runs()))
        .filteredOn(
            overlap ->
                KNOWN_OVERLAPS.stream()
                    .noneMatch(
                        group ->
                            group.containsAll(List.of(overlap.caseId(), overlap.otherCaseId()))))
        .as("symptoms that need a more specific `message` or `frame`, or a KNOWN_OVERLAPS entry")
        .isEmpty();
  }

  @Test
  void matchListsEveryCrashAndIdentifiesNoOtherCase() {
    LogMatcher matcher = new LogMatcher(CASES);
    assertThat(ClaimOverlapFinder.listCrashes(RESULTS.runs()))
        .isNotEmpty()
        .allSatisfy(
            run -> {
              String log =
                  TraceText.format(run.error().trace()).replaceAll("(?m)^", "[10:00:00] INFO - ");
              LogMatchResult result =
                  matcher.matchStream(new ByteArrayInputStream(log.getBytes(UTF_8)), "log");
              String description = run.caseId() + " on " + run.formatRelease();
              assertThat(Stream.concat(result.cases().stream(), result.candidates().stream()))
                  .as(description)
                  .anyMatch(entry -> entry.testCase().id().equals(run.caseId()));
              assertThat(result.cases())
                  .as(description)
                  .allMatch(entry -> entry.testCase().id().equals(run.caseId()));
            });
  }
}
