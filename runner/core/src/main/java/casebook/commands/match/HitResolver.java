package casebook.commands.match;

import static java.util.stream.Collectors.joining;

import casebook.commands.match.CaseMatcher.Hit;
import casebook.model.Case;
import casebook.model.Version;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Decides between the cases that one exception resembles, using the releases that threw it. */
final class HitResolver {
  private final Map<String, ReleaseHistory> histories = new HashMap<>();

  /** The conclusion for one case, strongest first. */
  enum Status {
    IDENTIFIED,
    CANDIDATE,
    RULED_OUT
  }

  /**
   * A hit and the conclusion.
   *
   * @param releases the releases of the case's engine that may have thrown the exception
   * @param similarCaseIds the ids of the other cases that the exception fits equally well
   */
  record ResolvedHit(Hit hit, Status status, List<String> releases, List<String> similarCaseIds) {}

  ReleaseHistory getHistory(Case testCase) {
    return histories.computeIfAbsent(testCase.id(), unused -> new ReleaseHistory(testCase));
  }

  /**
   * Assigns a status to the hits of one exception.
   *
   * @param versionsByEngine the versions of an engine that may have thrown; empty if unknown
   */
  List<ResolvedHit> resolve(List<Hit> hits, Function<String, Set<Version>> versionsByEngine) {
    List<ResolvedHit> resolved = new ArrayList<>();
    List<Hit> remaining = new ArrayList<>();
    for (Hit hit : hits) {
      Case testCase = hit.testCase();
      Set<Version> versions = versionsByEngine.apply(testCase.getEngine().name());
      List<ReleaseHistory.Status> statuses =
          versions.stream().map(getHistory(testCase)::getStatus).toList();
      if (statuses.isEmpty()
          || statuses.contains(ReleaseHistory.Status.AFFECTED)
          || statuses.contains(ReleaseHistory.Status.UNKNOWN)) {
        remaining.add(hit);
      } else if (statuses.contains(ReleaseHistory.Status.PROBABLY_NOT_AFFECTED)) {
        remaining.add(hit.withMissing(describeUnmeasured(testCase, versions)));
      } else {
        resolved.add(
            new ResolvedHit(hit, Status.RULED_OUT, listReleases(testCase, versions), List.of()));
      }
    }
    List<Hit> identified = remaining.stream().filter(Hit::isIdentified).toList();
    // A trace that has all the evidence for one case leaves no reason to suggest weaker ones.
    List<Hit> best = identified.isEmpty() ? remaining : identified;
    for (Hit hit : best) {
      Case testCase = hit.testCase();
      List<String> similarCaseIds =
          best.stream()
              .filter(other -> other.missingEvidence().size() == hit.missingEvidence().size())
              .map(other -> other.testCase().id())
              .filter(id -> !id.equals(testCase.id()))
              .toList();
      resolved.add(
          new ResolvedHit(
              identified.size() > 1 ? hit.withMissing(describeTie(testCase)) : hit,
              identified.size() == 1 ? Status.IDENTIFIED : Status.CANDIDATE,
              listReleases(testCase, versionsByEngine.apply(testCase.getEngine().name())),
              similarCaseIds));
    }
    return resolved;
  }

  private static MissingEvidence describeTie(Case testCase) {
    return new MissingEvidence(
        "another case has the same trace", CaseMatcher.describeExperiment(testCase));
  }

  private static MissingEvidence describeUnmeasured(Case testCase, Set<Version> versions) {
    String releases = listReleases(testCase, versions).stream().collect(joining(","));
    return new MissingEvidence(
        releases + " was not measured, and the measured release before it is not affected",
        "run `casebook matrix " + testCase.id() + " --on " + releases + "`");
  }

  private static List<String> listReleases(Case testCase, Set<Version> versions) {
    return versions.stream()
        .sorted()
        .map(version -> testCase.getEngine().name() + ":" + version)
        .toList();
  }
}
