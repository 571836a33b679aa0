package casebook.commands.matrix;

import casebook.model.Case;
import casebook.model.Engine;
import casebook.model.ProgressListener;
import casebook.model.ProvisionException;
import casebook.model.Release;
import casebook.model.Shard;
import casebook.model.Version;
import casebook.model.WorkerKind;
import casebook.plan.RequiredClassPaths;
import casebook.plan.ShardPlanner;
import casebook.provision.Provisioner;
import casebook.results.ReleaseRecord;
import casebook.verify.ReleaseMatrixRunner;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Finds the releases that were published after each case was recorded. An older release that a
 * record or an engine's list leaves out is left out on purpose, and so is never new.
 */
final class NewReleaseFinder {
  private final Provisioner provisioner;
  private final ProgressListener progress;
  private final boolean offline;
  private final Map<Engine, List<Version>> candidatesByEngine = new HashMap<>();
  private final Map<WorkerKind, Boolean> publishedByKind = new HashMap<>();
  private final List<String> lookupErrors = new ArrayList<>();

  record Result(List<ReleaseMatrixRunner.Target> targets, List<String> lookupErrors) {}

  /**
   * @param offline whether to take the engines' own lists for all that is published
   */
  NewReleaseFinder(Provisioner provisioner, ProgressListener progress, boolean offline) {
    this.provisioner = provisioner;
    this.progress = progress;
    this.offline = offline;
  }

  /** Returns the targets of {@code shard}. A release that is listed without its jars is skipped. */
  Result findTargets(List<Case> cases, Shard shard) {
    List<ReleaseMatrixRunner.Target> targets =
        Matrix.listTargets(cases, this::listNewReleases).stream()
            .filter(
                target -> shard.equals(ShardPlanner.assignByName(target.release(), shard.count())))
            .filter(
                target ->
                    RequiredClassPaths.of(
                            RequiredClassPaths.listWorkerKinds(target.testCase(), target.release()))
                        .stream()
                        .allMatch(
                            kind -> publishedByKind.computeIfAbsent(kind, this::isFullyPublished)))
            .toList();
    return new Result(targets, List.copyOf(lookupErrors));
  }

  private List<Release> listNewReleases(Case testCase) {
    Engine engine = testCase.getEngine();
    Set<Version> recorded = ReleaseRecord.readCells(testCase).keySet();
    Collection<Version> known = recorded.isEmpty() ? engine.releases() : recorded;
    return candidatesByEngine.computeIfAbsent(engine, this::listCandidateVersions).stream()
        .filter(version -> engine.follow().isNew(version, known))
        .map(engine::getRelease)
        .toList();
  }

  private List<Version> listCandidateVersions(Engine engine) {
    List<Version> published = List.of();
    if (!offline && engine.follow() != Engine.Follow.NONE) {
      try {
        published = provisioner.listPublishedVersions(engine);
      } catch (ProvisionException e) {
        lookupErrors.add("could not look for new releases of " + engine + ": " + e.getMessage());
      }
    }
    return Stream.concat(
            engine.releases().stream(),
            published.stream().filter(version -> engine.follow().isNew(version, engine.releases())))
        .sorted()
        .toList();
  }

  private boolean isFullyPublished(WorkerKind kind) {
    try {
      provisioner.install(kind);
    } catch (ProvisionException e) {
      // Any other failure is for the runs to report.
      if (e.getKind() == ProvisionException.Kind.NOT_FOUND) {
        progress.onMessage(
            "Skipping "
                + kind.release()
                + ", which is listed but not fully published: "
                + e.getMessage());
        return false;
      }
    }
    return true;
  }
}
