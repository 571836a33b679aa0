package casebook.commands.bisect;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import casebook.judge.Outcome;
import casebook.model.Version;
import casebook.results.ReleaseRecord;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Finds the releases at which an outcome changes. Fixes are backported, so each release line is
 * searched separately: its first and last releases are run, and each interval whose endpoints
 * differ is halved. Releases between two equal outcomes are inferred, which misses a bug that was
 * both introduced and fixed between them, unless a hint lies in its range.
 */
final class Bisection {
  private final Collection<List<Version>> releaseLines;
  private final Set<Version> hints;
  private final NavigableMap<Version, ReleaseRecord.Cell> measured = new TreeMap<>();

  /**
   * Creates a search over {@code versions}.
   *
   * @param hints releases that are always run, if they are among {@code versions}
   */
  Bisection(List<Version> versions, Set<Version> hints) {
    this.releaseLines =
        versions.stream()
            .distinct()
            .sorted()
            .collect(groupingBy(Version::getReleaseLine, LinkedHashMap::new, toList()))
            .values();
    this.hints = hints;
  }

  /**
   * Returns the outcome of each release, oldest first.
   *
   * @param measureBatch runs a batch of releases, and returns a cell for each
   */
  List<ReleaseOutcome> run(Function<List<Version>, Map<Version, ReleaseRecord.Cell>> measureBatch) {
    List<Version> batch =
        releaseLines.stream()
            .flatMap(
                line -> Stream.concat(selectProbes(line), line.stream().filter(hints::contains)))
            .distinct()
            .toList();
    while (!batch.isEmpty()) {
      measured.putAll(measureBatch.apply(batch));
      batch = releaseLines.stream().flatMap(this::selectProbes).toList();
    }
    return releaseLines.stream().flatMap(List::stream).map(this::describeRelease).toList();
  }

  /** Returns the releases of a line to run next. Those that could not run are skipped. */
  private Stream<Version> selectProbes(List<Version> releaseLine) {
    List<Version> candidates =
        releaseLine.stream()
            .filter(
                version ->
                    !measured.containsKey(version) || getOutcome(version) != Outcome.COULD_NOT_RUN)
            .toList();
    List<Version> probes = new ArrayList<>();
    int previousIndex = -1;
    for (int index = 0; index < candidates.size(); index++) {
      if (measured.containsKey(candidates.get(index))) {
        if (previousIndex >= 0
            && index - previousIndex > 1
            && getOutcome(candidates.get(previousIndex)) != getOutcome(candidates.get(index))) {
          probes.add(candidates.get((previousIndex + index) / 2));
        }
        previousIndex = index;
      } else if (index == 0 || index == candidates.size() - 1) {
        probes.add(candidates.get(index));
      }
    }
    return probes.stream();
  }

  private Outcome getOutcome(Version version) {
    return requireNonNull(measured.get(version)).outcome();
  }

  private ReleaseOutcome describeRelease(Version version) {
    ReleaseRecord.Cell cell = measured.get(version);
    if (cell != null) {
      return new ReleaseOutcome(
          version.text(), version.getReleaseLine(), cell.outcome(), false, cell.detail());
    }
    ReleaseRecord.Cell previous =
        measured.headMap(version, false).descendingMap().values().stream()
            .filter(ReleaseRecord.Cell::isMeasured)
            .findFirst()
            .orElseThrow();
    return new ReleaseOutcome(
        version.text(), version.getReleaseLine(), previous.outcome(), true, "");
  }
}
