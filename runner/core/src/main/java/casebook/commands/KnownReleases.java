package casebook.commands;

import casebook.io.InvalidInputException;
import casebook.io.NameSuggester;
import casebook.load.CaseRepository;
import casebook.model.Case;
import casebook.model.Host;
import casebook.model.ProgressListener;
import casebook.model.ProvisionException;
import casebook.model.Release;
import casebook.model.Version;
import casebook.model.WorkerKind;
import casebook.provision.Provisioner;
import casebook.results.ReleaseRecord;
import java.util.Comparator;
import java.util.List;

/** Validates the releases that a user names, so that a mistyped version is an input error. */
public final class KnownReleases {
  private KnownReleases() {}

  /** Parses a release that its engine's definition, a case or a case's record lists. */
  public static Release parse(CaseRepository caseRepository, String text, List<Case> cases) {
    Release release = caseRepository.getFixtures().parseRelease(text);
    if (!isKnown(release, cases)) {
      throw createUnknownReleaseError(release);
    }
    return release;
  }

  /** Returns the distinct releases that {@code patterns} match, each known or published. */
  public static List<Release> resolveReleases(
      List<String> patterns,
      CaseRepository caseRepository,
      List<Case> cases,
      Host host,
      boolean offline,
      ProgressListener progress) {
    List<Release> releases =
        patterns.stream()
            .flatMap(text -> caseRepository.getFixtures().parseReleases(text.strip()).stream())
            .distinct()
            .toList();
    requirePublished(releases, cases, host, offline, progress);
    return releases;
  }

  /**
   * Downloads each release that neither its engine's definition nor {@code cases} list.
   *
   * @throws InvalidInputException if no repository has such a release
   */
  public static void requirePublished(
      List<Release> releases,
      List<Case> cases,
      Host host,
      boolean offline,
      ProgressListener progress) {
    List<Release> unknownReleases =
        releases.stream().filter(release -> !isKnown(release, cases)).toList();
    if (unknownReleases.isEmpty()) {
      return;
    }
    try (Provisioner provisioner = new Provisioner(host, offline, progress)) {
      for (Release release : unknownReleases) {
        try {
          provisioner.resolveJars(new WorkerKind(release, List.of(), List.of()));
        } catch (ProvisionException e) {
          // Any other failure is an outage, which the runs report.
          if (offline || e.getKind() == ProvisionException.Kind.NOT_FOUND) {
            throw createUnknownReleaseError(release);
          }
        }
      }
    }
  }

  private static boolean isKnown(Release release, List<Case> cases) {
    return release.engine().releases().contains(release.version())
        || cases.stream()
            .filter(testCase -> testCase.getEngine().equals(release.engine()))
            .anyMatch(
                testCase ->
                    testCase.sides().stream().anyMatch(side -> side.release().equals(release))
                        || ReleaseRecord.readCells(testCase).containsKey(release.version()));
  }

  private static InvalidInputException createUnknownReleaseError(Release release) {
    return new InvalidInputException(
        NameSuggester.formatUnknownName(
            release.engine() + " release",
            release.version().text(),
            release.engine().releases().stream()
                .sorted(Comparator.reverseOrder())
                .map(Version::text)
                .toList()));
  }
}
