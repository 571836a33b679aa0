package casebook.results;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import casebook.io.InvalidInputException;
import casebook.io.TextFiles;
import casebook.judge.Verdict;
import casebook.judge.VerdictPolicy;
import casebook.model.Shard;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The shards of one command, joined into the results that a single run would have given. A side
 * whose shard is missing could not run, so its case is never confirmed.
 *
 * @param unselected the repository's other cases, if the shards describe them
 */
public record JoinedShards(
    Results results,
    List<Shard> missing,
    ExitStatus status,
    @Nullable CaseDescriptions unselected) {
  /** Joins the shards in these directories: once for {@code matrix} and once for {@code verify}. */
  public static List<JoinedShards> read(List<Path> directories, @Nullable String expectedJobId) {
    SortedMap<String, Map<Path, Results>> resultsByCommand = new TreeMap<>();
    directories.stream()
        .map(directory -> directory.toAbsolutePath().normalize())
        .flatMap(directory -> TextFiles.walk(directory, 1).stream())
        .filter(
            file ->
                TextFiles.getFileName(file).matches("(verify|matrix)-shard-\\d+-of-\\d+\\.json"))
        .forEach(
            file -> {
              Results results = Results.read(file);
              if (results.shard() == null || results.command() == null) {
                throw new InvalidInputException(file + ": not the results of a shard");
              }
              resultsByCommand
                  .computeIfAbsent(results.command(), unused -> new TreeMap<>())
                  .put(file, results);
            });
    Map<Path, Results> allFiles = new TreeMap<>();
    resultsByCommand.values().forEach(allFiles::putAll);
    ShardJobValidator.requireSameJob(allFiles, expectedJobId);
    return resultsByCommand.values().stream().map(files -> of(requireSamePlan(files))).toList();
  }

  /** Joins different shards of one job. */
  public static JoinedShards of(List<Results> shards) {
    Results first = shards.get(0);
    int shardCount = getShardPart(first).part().count();
    Map<Integer, Results> resultsByIndex = new TreeMap<>();
    shards.forEach(shard -> resultsByIndex.put(getShardPart(shard).part().index(), shard));
    List<Shard> missing =
        IntStream.rangeClosed(1, shardCount)
            .filter(index -> !resultsByIndex.containsKey(index))
            .mapToObj(index -> new Shard(index, shardCount))
            .toList();

    // Each shard lists all sides in the same order, with verdicts for its own.
    List<ShardPart.PlannedSide> sides = new ArrayList<>();
    for (ShardPart.PlannedSide side : getShardPart(first).sides()) {
      Results shardResults = resultsByIndex.get(side.shard());
      sides.add(
          shardResults == null
              ? markMissing(side, shardCount)
              : getShardPart(shardResults).sides().get(sides.size()));
    }
    Map<String, List<ShardPart.PlannedSide>> sidesByCase =
        sides.stream().collect(groupingBy(ShardPart.PlannedSide::caseId));
    Map<String, CaseResult> cases = new LinkedHashMap<>();
    resultsByIndex.values().stream()
        .flatMap(shard -> shard.cases().stream())
        .forEach(
            testCase ->
                cases.computeIfAbsent(
                    testCase.id(),
                    id -> applyVerdict(testCase, sidesByCase.getOrDefault(id, List.of()))));
    Map<List<String>, Integer> sideIndexes = new HashMap<>();
    sides.forEach(side -> sideIndexes.put(List.of(side.caseId(), side.side()), sideIndexes.size()));

    Results joined =
        new Results(
            Results.FORMAT_VERSION,
            first.command(),
            Collections.min(shards.stream().map(Results::startedAt).toList()),
            Collections.max(shards.stream().map(Results::millis).toList()),
            List.copyOf(cases.values()),
            resultsByIndex.values().stream()
                .flatMap(shard -> shard.runs().stream())
                .sorted(
                    comparing(
                        run -> sideIndexes.getOrDefault(List.of(run.caseId(), run.side()), 0)))
                .toList(),
            shards.stream().flatMap(shard -> shard.invalid().stream()).distinct().toList());
    return new JoinedShards(
        joined,
        missing,
        shards.stream()
            .map(Results::computeExitStatus)
            .reduce(missing.isEmpty() ? ExitStatus.OK : ExitStatus.COULD_NOT_RUN, ExitStatus::and),
        getShardPart(first).unselected());
  }

  private static List<Results> requireSamePlan(Map<Path, Results> files) {
    Map.Entry<Path, Results> first = files.entrySet().iterator().next();
    ShardPart expected = getShardPart(first.getValue());
    Map<Shard, Path> filesByShard = new HashMap<>();
    files.forEach(
        (file, results) -> {
          ShardPart part = getShardPart(results);
          if (part.part().count() != expected.part().count()
              || !part.plan().equals(expected.plan())
              || part.sides().size() != expected.sides().size()) {
            throw new InvalidInputException(
                first.getKey()
                    + " and "
                    + file
                    + " are not shards of one job: their cases, options or number of shards differ");
          }
          Path other = filesByShard.put(part.part(), file);
          if (other != null) {
            throw new InvalidInputException(
                other + " and " + file + " are both shard " + part.part() + "; name only one");
          }
        });
    return List.copyOf(files.values());
  }

  private static CaseResult applyVerdict(CaseResult testCase, List<ShardPart.PlannedSide> sides) {
    if (sides.isEmpty()) {
      return testCase;
    }
    ShardPart.PlannedSide decidingSide =
        VerdictPolicy.findDecidingSide(sides, side -> requireNonNull(side.verdict()));
    return testCase.withVerdict(decidingSide.verdict(), decidingSide.reason());
  }

  private static ShardPart.PlannedSide markMissing(ShardPart.PlannedSide side, int shardCount) {
    return new ShardPart.PlannedSide(
        side.caseId(),
        side.side(),
        side.release(),
        side.shard(),
        Verdict.COULD_NOT_RUN,
        "`"
            + side.side()
            + "` on "
            + side.release()
            + " is in shard "
            + new Shard(side.shard(), shardCount)
            + ", whose results are missing");
  }

  private static ShardPart getShardPart(Results results) {
    return requireNonNull(results.shard());
  }
}
