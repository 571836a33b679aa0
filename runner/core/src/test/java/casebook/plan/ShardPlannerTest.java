package casebook.plan;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import casebook.io.AtomicFiles;
import casebook.io.InvalidInputException;
import casebook.load.CaseRepository;
import casebook.model.Release;
import casebook.model.RunSpec;
import casebook.model.Shard;
import casebook.model.Side;
import casebook.model.Version;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShardPlannerTest {
  private static final Path HOME = Path.of(System.getProperty("casebook.home"));
  private static final int START_MILLIS = 100;
  private static final int RUN_MILLIS = 10;

  @TempDir Path casesDirectory;
  private Side template;

  @BeforeEach
  void readTemplateSide() {
    AtomicFiles.write(
        casesDirectory.resolve("fixtures/engines/plain.yaml"),
        "driver: library\ncost: {start: %s, run: %s}\n".formatted(START_MILLIS, RUN_MILLIS));
    AtomicFiles.write(casesDirectory.resolve("bug/Repro.java"), "public class Repro {}");
    AtomicFiles.write(
        casesDirectory.resolve("bug/case.yaml"),
        """
        title: A test case
        engine: plain
        failing: {version: 1.0.0}
        fixed: {version: 2.0.0}
        symptom: {rows: [[wrong]]}
        expected: {rows: [[right]]}
        """);
    template = new CaseRepository(HOME, casesDirectory).get("bug").getFailingSide();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 7})
  void shardsPartitionTheRunsWithoutSplittingARelease(int shardCount) {
    List<RunSpec> runs = createRuns(5, 1, 4, 2, 3);
    List<List<RunSpec>> shards =
        IntStream.rangeClosed(1, shardCount)
            .mapToObj(index -> ShardPlanner.selectRuns(runs, new Shard(index, shardCount)))
            .toList();
    assertThat(shards.stream().flatMap(List::stream)).containsExactlyInAnyOrderElementsOf(runs);
    assertThat(
            shards.stream()
                .flatMap(shard -> shard.stream().map(run -> run.side().release()).distinct()))
        .hasSize(5)
        .doesNotHaveDuplicates();
  }

  @Test
  void balancesByCostAndNotByReleaseCount() {
    // The costs are 110, 400, 110 and 110 ms.
    List<RunSpec> runs = createRuns(1, 30, 1, 1);
    assertThat(ShardPlanner.selectRuns(runs, new Shard(1, 2)))
        .extracting(run -> run.side().release().version().text())
        .containsOnly("1.0.1");
    assertThat(ShardPlanner.selectRuns(runs, new Shard(2, 2)))
        .extracting(run -> run.side().release().version().text())
        .containsExactly("1.0.0", "1.0.2", "1.0.3");
  }

  @Test
  void breaksTiesByReleaseNameRegardlessOfRunOrder() {
    List<RunSpec> runs = createRuns(1, 1, 1, 1, 1);
    List<RunSpec> shuffled = new ArrayList<>(runs);
    Collections.shuffle(shuffled, new Random(1));
    Map<Release, Shard> shards = ShardPlanner.assignReleases(shuffled, 3);
    assertThat(runs)
        .extracting(run -> requireNonNull(shards.get(run.side().release())).index())
        .containsExactly(1, 2, 3, 1, 2);
  }

  @Test
  void estimatesOneWorkerStartForEachRelease() {
    assertThat(ShardPlanner.estimateMillis(createRuns(3, 2)))
        .isEqualTo(2 * START_MILLIS + 5 * RUN_MILLIS);
  }

  @Test
  void assignsConsecutiveNewReleasesToDifferentShards() {
    assertThat(createRuns(1, 1, 1))
        .extracting(run -> ShardPlanner.assignByName(run.side().release(), 3).index())
        .containsExactlyInAnyOrder(1, 2, 3);
  }

  @ParameterizedTest
  @ValueSource(strings = {"0/2", "3/2", "1/1001", "1", "-1/2", "a/b"})
  void rejectsAnInvalidShard(String text) {
    assertThatThrownBy(() -> Shard.parse(text))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining(text);
  }

  /** Creates {@code runCounts[i]} runs on release {@code 1.0.i}. */
  private List<RunSpec> createRuns(int... runCounts) {
    List<RunSpec> runs = new ArrayList<>();
    for (int patch = 0; patch < runCounts.length; patch++) {
      Side side =
          template.withRelease(template.release().engine().getRelease(new Version("1.0." + patch)));
      for (int index = 0; index < runCounts[patch]; index++) {
        runs.add(new RunSpec("case-" + index, side));
      }
    }
    return runs;
  }
}
