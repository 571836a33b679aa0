package casebook.commands.author;

import static java.util.Objects.requireNonNullElse;

import casebook.io.AtomicDirectory;
import casebook.io.AtomicFiles;
import casebook.io.InvalidInputException;
import casebook.load.CaseRepository;
import casebook.load.FixtureRepository;
import casebook.model.Case;
import casebook.model.Engine;
import casebook.model.Release;
import casebook.model.Version;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Implements {@code casebook new}. */
public final class CaseCreator {
  private static final String DEFAULT_ENGINE = "spark";

  private record ReleasePair(Release failing, Release fixed) {}

  private CaseCreator() {}

  public static NewCaseResult createCase(NewCaseRequest request) throws IOException {
    String id = request.id();
    if (!id.matches("[\\p{L}\\p{N}][\\p{L}\\p{N}._-]{0,99}") || id.equals("fixtures")) {
      throw new InvalidInputException(
          "`%s` cannot be an id: use up to 100 letters, digits and . _ -, and not `fixtures`; --cases sets the parent directory"
              .formatted(id));
    }
    if (request.title() != null && request.title().isBlank()) {
      throw new InvalidInputException("--title is empty");
    }
    Path bundledCases = request.home().resolve("cases");
    Path parent = requireNonNullElse(request.casesDirectory(), bundledCases);
    if (Files.exists(parent.resolve(Case.FILE))) {
      throw new InvalidInputException(
          parent + " is itself a case; --cases must be the directory that contains cases");
    }
    CaseRepository repository =
        new CaseRepository(request.home(), Files.exists(parent) ? parent : bundledCases);
    ReleasePair releases = selectReleases(request, repository.getFixtures());
    Map<String, String> files =
        CaseTemplate.generateFiles(
            requireNonNullElse(request.title(), id.replace('-', ' ')),
            releases.failing,
            releases.fixed,
            request.useJava());
    Path engineDirectory = parent.resolve(releases.failing.engine().name());
    boolean isGroupedByEngine =
        Files.isDirectory(engineDirectory) && !Files.exists(engineDirectory.resolve(Case.FILE));
    // An existing case with this id makes the write fail, whichever directory it is in.
    Path directory =
        repository
            .findDirectory(id)
            .filter(existing -> existing.startsWith(parent))
            .orElse((isGroupedByEngine ? engineDirectory : parent).resolve(id));
    AtomicDirectory.write(
        directory,
        staging -> files.forEach((name, text) -> AtomicFiles.write(staging.resolve(name), text)));
    return new NewCaseResult(
        id, directory, releases.failing, releases.fixed, List.copyOf(files.keySet()));
  }

  private static ReleasePair selectReleases(NewCaseRequest request, FixtureRepository fixtures) {
    List<Release> specified =
        Stream.of(request.failing(), request.fixed())
            .flatMap(Stream::ofNullable)
            .map(fixtures::parseRelease)
            .toList();
    Engine engine =
        request.engineName() == null && !specified.isEmpty()
            ? specified.get(0).engine()
            : fixtures.getEngine(requireNonNullElse(request.engineName(), DEFAULT_ENGINE));
    if (specified.stream().anyMatch(release -> !release.engine().equals(engine))) {
      throw new InvalidInputException("both sides must be releases of " + engine);
    }
    if (specified.size() == 2) {
      if (request.isCodeCase() && !specified.get(0).equals(specified.get(1))) {
        throw new InvalidInputException("a code case has one release; omit --fixed or --code");
      }
      return new ReleasePair(specified.get(0), specified.get(1));
    }
    if (request.isCodeCase() && specified.size() == 1) {
      return new ReleasePair(specified.get(0), specified.get(0));
    }
    List<Version> versions = engine.releases();
    if (versions.isEmpty()) {
      throw new InvalidInputException(engine + " lists no releases; specify --failing and --fixed");
    }
    Release newest = engine.getRelease(versions.get(versions.size() - 1));
    if (request.isCodeCase() || (specified.isEmpty() && versions.size() == 1)) {
      return new ReleasePair(newest, newest);
    }
    Release fixed = request.fixed() == null ? newest : specified.get(0);
    Release failing =
        request.failing() != null
            ? specified.get(0)
            : versions.stream()
                .filter(version -> version.isBefore(fixed.version()))
                .reduce((previous, next) -> next)
                .map(engine::getRelease)
                .orElse(fixed);
    if (failing.equals(fixed)) {
      throw new InvalidInputException(
          "specify both --failing and --fixed, or --code for a bug in your own code");
    }
    return new ReleasePair(failing, fixed);
  }
}
