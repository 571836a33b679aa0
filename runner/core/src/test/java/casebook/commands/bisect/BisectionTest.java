package casebook.commands.bisect;

import static casebook.judge.Outcome.CORRECT;
import static casebook.judge.Outcome.COULD_NOT_RUN;
import static casebook.judge.Outcome.SYMPTOM;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import casebook.judge.Outcome;
import casebook.model.Version;
import casebook.results.ReleaseRecord;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class BisectionTest {
  private final List<Version> executed = new ArrayList<>();

  @Property(tries = 200, seed = "1")
  void findsAFixWithLogarithmicallyManyRuns(
      @ForAll @IntRange(min = 1, max = 64) int releaseCount,
      @ForAll @IntRange(max = 64) int fixIndex) {
    executed.clear();
    List<Outcome> outcomes =
        IntStream.range(0, releaseCount)
            .mapToObj(index -> index < fixIndex ? SYMPTOM : CORRECT)
            .toList();
    assertThat(bisect(createLine("1.0", outcomes)))
        .extracting(ReleaseOutcome::outcome)
        .isEqualTo(outcomes);
    // The two endpoints, and at most log2(64) midpoints.
    assertThat(executed).doesNotHaveDuplicates().hasSizeLessThanOrEqualTo(8);
  }

  @Test
  void marksExactlyTheReleasesThatDidNotRunAsInferred() {
    List<ReleaseOutcome> releases = bisect(createLine("1.0", Collections.nCopies(4, SYMPTOM)));
    assertThat(executed).extracting(Version::text).containsExactly("1.0.0", "1.0.3");
    assertThat(releases)
        .extracting(ReleaseOutcome::inferred)
        .containsExactly(false, true, true, false);
  }

  @Test
  void findsABackportOnEachReleaseLine() {
    NavigableMap<Version, Outcome> outcomes =
        createLine("1.0", List.of(SYMPTOM, SYMPTOM, CORRECT, CORRECT));
    outcomes.putAll(createLine("1.1", List.of(SYMPTOM, CORRECT, CORRECT, CORRECT)));
    assertThat(bisect(outcomes))
        .extracting(ReleaseOutcome::outcome)
        .containsExactlyElementsOf(outcomes.values());
  }

  @Test
  void findsABugBetweenEqualEndpointsOnlyWithAHint() {
    List<Outcome> outcomes = List.of(CORRECT, CORRECT, SYMPTOM, SYMPTOM, CORRECT, CORRECT);
    assertThat(bisect(createLine("1.0", outcomes)))
        .extracting(ReleaseOutcome::outcome)
        .containsOnly(CORRECT);
    assertThat(bisect(createLine("1.0", outcomes), new Version("1.0.3"), new Version("9.0.0")))
        .extracting(ReleaseOutcome::outcome)
        .isEqualTo(outcomes);
    assertThat(executed).doesNotContain(new Version("9.0.0"));
  }

  @Test
  void searchesPastReleasesThatCouldNotRunAndInfersNothingFromThem() {
    List<Outcome> outcomes =
        List.of(
            COULD_NOT_RUN,
            SYMPTOM,
            SYMPTOM,
            SYMPTOM,
            COULD_NOT_RUN,
            SYMPTOM,
            SYMPTOM,
            CORRECT,
            COULD_NOT_RUN);
    assertThat(bisect(createLine("1.0", outcomes), new Version("1.0.4")))
        .extracting(ReleaseOutcome::outcome)
        .isEqualTo(outcomes);
  }

  @Test
  void triesEveryReleaseOnceIfNoneCanRun() {
    assertThat(bisect(createLine("1.0", Collections.nCopies(5, COULD_NOT_RUN))))
        .noneMatch(ReleaseOutcome::inferred);
    assertThat(executed).hasSize(5).doesNotHaveDuplicates();
  }

  private List<ReleaseOutcome> bisect(NavigableMap<Version, Outcome> outcomes, Version... hints) {
    return new Bisection(List.copyOf(outcomes.descendingKeySet()), Set.of(hints))
        .run(
            batch -> {
              executed.addAll(batch);
              return batch.stream()
                  .collect(
                      toMap(
                          version -> version,
                          version ->
                              new ReleaseRecord.Cell(
                                  requireNonNull(outcomes.get(version)), "", Map.of())));
            });
  }

  private static NavigableMap<Version, Outcome> createLine(
      String releaseLine, List<Outcome> outcomes) {
    NavigableMap<Version, Outcome> releases = new TreeMap<>();
    outcomes.forEach(
        outcome -> releases.put(new Version(releaseLine + "." + releases.size()), outcome));
    return releases;
  }
}
