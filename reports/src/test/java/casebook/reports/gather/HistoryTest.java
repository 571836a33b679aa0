package casebook.reports.gather;

import static casebook.judge.Verdict.CONFIRMED;
import static casebook.judge.Verdict.COULD_NOT_RUN;
import static casebook.judge.Verdict.DIFFERENT;
import static casebook.judge.Verdict.FLAKY;
import static casebook.judge.Verdict.NOT_FIXED;
import static casebook.reports.Samples.createCase;
import static casebook.reports.Samples.createResults;
import static casebook.reports.Samples.getStartTime;
import static org.assertj.core.api.Assertions.assertThat;

import casebook.judge.Verdict;
import casebook.results.CaseResult;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HistoryTest {
  @Test
  void limitsEntriesPerCaseWithoutEvictingOtherCases() {
    History history =
        History.EMPTY.with(
            createResults(0, createCase("a", NOT_FIXED), createCase("b", CONFIRMED)));
    for (int day = 1; day <= 100; day++) {
      history = history.with(createResults(day, createCase("a", NOT_FIXED)));
    }

    assertThat(history.groupPointsByCase().get("a")).hasSize(History.ENTRIES_PER_CASE);
    assertThat(history.groupPointsByCase().get("b")).hasSize(1);
    assertThat(history.verifications()).hasSize(History.ENTRIES_PER_CASE + 1);
    assertThat(history.verifications().get(0).counts())
        .isEqualTo(Map.of(NOT_FIXED, 1, CONFIRMED, 1));
    assertThat(history.failingSince()).isEqualTo(Map.of("a", getStartTime(0)));
  }

  @Test
  void evictsLeastRecentlyVerifiedCasesAboveLimit() {
    CaseResult[] cases =
        IntStream.range(0, History.MAX_CASES)
            .mapToObj(index -> createCase("c" + index, CONFIRMED))
            .toArray(CaseResult[]::new);

    History history = createHistory(NOT_FIXED).with(createResults(1, cases));

    assertThat(history.groupPointsByCase()).hasSize(History.MAX_CASES).doesNotContainKey("a");
    assertThat(history.failingSince()).isEmpty();
  }

  @Test
  void addingResultsIsIdempotentAfterSerialization(@TempDir Path directory) {
    History history = createHistory(CONFIRMED, DIFFERENT);
    history.write(directory);

    assertThat(History.read(directory).with(createResults(0, createCase("a", CONFIRMED))))
        .isEqualTo(history);
  }

  @Test
  void firstFailureIsResetByConfirmationButNotByOutage() {
    assertThat(
            createHistory(NOT_FIXED, CONFIRMED, DIFFERENT, COULD_NOT_RUN, NOT_FIXED).failingSince())
        .isEqualTo(Map.of("a", getStartTime(2)));
    assertThat(createHistory(NOT_FIXED, CONFIRMED, COULD_NOT_RUN).failingSince()).isEmpty();
  }

  @Test
  void detectsFlakinessFromTwoTransitionsWithSameDigest() {
    assertThat(isFlaky(createHistory(CONFIRMED, DIFFERENT, CONFIRMED))).isTrue();
    assertThat(isFlaky(createHistory(FLAKY, CONFIRMED))).isTrue();
    assertThat(isFlaky(createHistory(CONFIRMED, DIFFERENT, NOT_FIXED))).isFalse();
    assertThat(isFlaky(createHistory(CONFIRMED, COULD_NOT_RUN, CONFIRMED))).isFalse();
    assertThat(
            isFlaky(
                createHistory(CONFIRMED, DIFFERENT)
                    .with(createResults(2, createCase("a", CONFIRMED, "edited")))))
        .isFalse();
  }

  private static boolean isFlaky(History history) {
    return History.isFlaky(history.groupPointsByCase().get("a"));
  }

  private static History createHistory(Verdict... verdicts) {
    History history = History.EMPTY;
    for (int day = 0; day < verdicts.length; day++) {
      history = history.with(createResults(day, createCase("a", verdicts[day])));
    }
    return history;
  }
}
