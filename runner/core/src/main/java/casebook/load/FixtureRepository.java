package casebook.load;

import casebook.io.InvalidInputException;
import casebook.io.NameSuggester;
import casebook.io.SymlinkValidator;
import casebook.io.TextFiles;
import casebook.model.Engine;
import casebook.model.Release;
import casebook.model.Side;
import casebook.model.Version;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/** The engines, drivers and builders that cases share. A user's fixtures hide the bundled ones. */
public final class FixtureRepository {
  static final String DIRECTORY = "fixtures";

  private final FixtureSearchPath searchPath;
  private final EngineReader engineReader;
  private final Map<String, Engine> engines = new ConcurrentHashMap<>();

  FixtureRepository(List<Path> directories) {
    this.searchPath = new FixtureSearchPath(List.copyOf(directories));
    // The last directory is the bundled one, which is trusted.
    directories.stream()
        .limit(directories.size() - 1L)
        .filter(Files::isDirectory)
        .forEach(SymlinkValidator::requireWithin);
    this.engineReader = new EngineReader(searchPath);
  }

  public Set<String> listEngineNames() {
    return engineReader.listNames();
  }

  public Engine getEngine(String name) {
    return engines.computeIfAbsent(name, engineReader::read);
  }

  /** Parses {@code spark:3.5.10}. The version need not be one of the known releases. */
  public Release parseRelease(String text) {
    int colon = findColonIndex(text);
    return getEngine(text.substring(0, colon)).getRelease(new Version(text.substring(colon + 1)));
  }

  /** Parses a release, or expands a pattern such as {@code spark:3.5.*} to the known releases. */
  public List<Release> parseReleases(String text) {
    if (!text.contains("*")) {
      return List.of(parseRelease(text));
    }
    Engine engine = getEngine(text.substring(0, findColonIndex(text)));
    Pattern pattern = Pattern.compile(Pattern.quote(text).replace("*", "\\E.*\\Q"));
    List<Release> known = engine.releases().stream().map(engine::getRelease).toList();
    List<Release> matching =
        known.stream().filter(release -> pattern.matcher(release.toString()).matches()).toList();
    if (matching.isEmpty()) {
      throw new InvalidInputException(
          NameSuggester.formatUnknownName(
              "release", text, known.stream().map(Release::toString).toList()));
    }
    return matching;
  }

  /** Returns {@code release} with the same jars, JDK and flags, but another driver. */
  public Release withDriver(Release release, String driver) {
    return release
        .engine()
        .withDriver(searchPath.getEntry("driver", "", driver), List.of())
        .getRelease(release.version());
  }

  Map<String, String> readBuilderSources(String name) {
    Map<String, String> sources = new TreeMap<>();
    TextFiles.readJavaSources(searchPath.getEntry("builder", "", name), 1)
        .forEach((file, text) -> sources.put(Side.BUILDER_PREFIX + name + "/" + file, text));
    return sources;
  }

  private static int findColonIndex(String release) {
    int colon = release.indexOf(':');
    if (colon < 0) {
      throw new InvalidInputException(
          "`" + release + "` is not of the form engine:version, such as spark:3.5.10");
    }
    return colon;
  }
}
