package casebook.commands.bisect;

import static java.util.stream.Collectors.toSet;

import casebook.commands.ExecutionOptions;
import casebook.commands.KnownReleases;
import casebook.commands.matrix.Matrix;
import casebook.io.InvalidInputException;
import casebook.model.Case;
import casebook.model.Release;
import casebook.model.Version;
import casebook.results.OutcomeRange;
import casebook.results.ReleaseRecord;
import casebook.verify.MatrixCell;
import casebook.verify.ReleaseMatrixRunner;
import java.io.IOException;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Runs a {@link Bisection} of one case on real releases. */
public final class BisectRunner {
  private BisectRunner() {}

  /** Executes {@code request}. */
  public static BisectResult run(BisectRequest request) throws IOException {
    Instant start = Instant.now();
    Case testCase = request.repository().get(request.caseName()).requireReleaseCase();
    Bisection bisection = new Bisection(listVersions(request, testCase), collectHints(testCase));
    NavigableMap<Version, MatrixCell> cells = new TreeMap<>();
    List<ReleaseOutcome> outcomes =
        request
            .execution()
            .withExecutor(
                request.outputDirectory(),
                executor -> {
                  ReleaseMatrixRunner runner = new ReleaseMatrixRunner(executor, Map.of(), null);
                  return bisection.run(
                      versions -> {
                        Map<Version, ReleaseRecord.Cell> batchCells = new HashMap<>();
                        for (MatrixCell cell : runner.measure(createTargets(testCase, versions))) {
                          cells.put(cell.getRelease().version(), cell);
                          batchCells.put(cell.getRelease().version(), cell.toRecord());
                        }
                        return batchCells;
                      });
                });
    return new BisectResult(
        MatrixCell.toResults("bisect", start, List.copyOf(cells.values()), List.of()), outcomes);
  }

  private static List<Version> listVersions(BisectRequest request, Case testCase) {
    ExecutionOptions execution = request.execution();
    List<Release> releases =
        request.releasePatterns().isEmpty()
            ? Matrix.listReleases(testCase)
            : KnownReleases.resolveReleases(
                request.releasePatterns(),
                request.repository(),
                List.of(testCase),
                execution.host(),
                execution.offline(),
                execution.progress());
    if (!releases.stream().allMatch(release -> release.engine().equals(testCase.getEngine()))) {
      throw new InvalidInputException(
          "`%s` runs on %s, and --on names another engine"
              .formatted(testCase.id(), testCase.getEngine()));
    }
    return releases.stream().map(Release::version).toList();
  }

  /** Returns the case's own releases, and the endpoints of each range in its record. */
  private static Set<Version> collectHints(Case testCase) {
    return Stream.concat(
            Stream.of(testCase.getFailingSide(), testCase.getFixedSide())
                .map(side -> side.release().version()),
            OutcomeRange.of(ReleaseRecord.readCells(testCase)).stream()
                .flatMap(range -> Stream.of(range.first(), range.last())))
        .collect(toSet());
  }

  private static List<ReleaseMatrixRunner.Target> createTargets(
      Case testCase, List<Version> versions) {
    return versions.stream()
        .map(
            version ->
                new ReleaseMatrixRunner.Target(testCase, testCase.getEngine().getRelease(version)))
        .toList();
  }
}
