package casebook.plan;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.groupingBy;

import casebook.model.Release;
import casebook.model.RunSpec;
import casebook.model.Shard;
import casebook.model.WorkerKind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Assigns each release of a job to one shard. The assignment depends on the runs alone, never on a
 * cache or on past timings, so every machine computes the same one.
 */
public final class ShardPlanner {
  private record ReleaseCost(Release release, long millis) {}

  private ShardPlanner() {}

  /** Assigns releases in descending order of cost, each to the shard with the lowest total. */
  public static Map<Release, Shard> assignReleases(List<RunSpec> runs, int shardCount) {
    List<ReleaseCost> costs =
        runs.stream().collect(groupingBy(run -> run.side().release())).entrySet().stream()
            .map(entry -> new ReleaseCost(entry.getKey(), estimateMillis(entry.getValue())))
            .sorted(
                comparing((ReleaseCost cost) -> -cost.millis)
                    .thenComparing(cost -> cost.release.toString()))
            .toList();
    List<Long> totalMillis = new ArrayList<>(Collections.nCopies(shardCount, 0L));
    Map<Release, Shard> shards = new HashMap<>();
    for (ReleaseCost cost : costs) {
      int index = totalMillis.indexOf(Collections.min(totalMillis));
      totalMillis.set(index, totalMillis.get(index) + cost.millis);
      shards.put(cost.release, new Shard(index + 1, shardCount));
    }
    return shards;
  }

  /** Returns the runs that are assigned to {@code shard}, in their original order. */
  public static List<RunSpec> selectRuns(List<RunSpec> runs, Shard shard) {
    Map<Release, Shard> shards = assignReleases(runs, shard.count());
    return runs.stream().filter(run -> shard.equals(shards.get(run.side().release()))).toList();
  }

  /** Assigns a release by the hash of its name, for shards that may discover different releases. */
  public static Shard assignByName(Release release, int shardCount) {
    return new Shard(Math.floorMod(release.toString().hashCode(), shardCount) + 1, shardCount);
  }

  /** Estimates the duration of {@code runs}, with their prepare runs and worker starts. */
  static long estimateMillis(List<RunSpec> runs) {
    List<RunSpec> allRuns =
        Stream.concat(
                runs.stream(),
                runs.stream().flatMap(run -> run.findPrepareRun().stream()).distinct())
            .toList();
    Stream<WorkerKind> workerStarts =
        Stream.concat(
            allRuns.stream().filter(RunSpec::needsOwnJvm).map(RunSpec::getWorkerKind),
            allRuns.stream()
                .filter(run -> !run.needsOwnJvm())
                .map(RunSpec::getWorkerKind)
                .distinct());
    return workerStarts.mapToLong(kind -> kind.release().engine().cost().start()).sum()
        + allRuns.stream().mapToLong(run -> run.side().release().engine().cost().run()).sum();
  }
}
