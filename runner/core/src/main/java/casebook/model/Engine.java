package casebook.model;

import casebook.io.InvalidInputException;
import casebook.io.NameSuggester;
import casebook.io.TextFiles;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An engine's definition: where its jars come from and how a worker starts on each release.
 *
 * @param driver the directory of the driver's sources
 * @param debugConf settings that keep the engine from timing out while a debugger suspends it
 * @param driverExtensions directories of further sources to compile with the driver's
 * @param support the name of the runner-side code for this engine, which need not exist
 * @param userScriptGuard null if the driver itself confines a user's script
 * @param firstJars the name prefixes of the jars that JDK 8 should search first
 * @param ranges settings by release; the first applies to every release
 * @param releases the known stable releases, oldest first; a case may name any other
 * @param locks the directories of its lock files: the user's, then the bundled one
 * @param defaults the default values of its settings on each release
 * @param fingerprints identifies this definition and its driver in records
 * @param follow which releases that are published later count as new
 * @param backslashEscapes whether a backslash escapes a quote in the engine's SQL strings
 */
public record Engine(
    String name,
    String title,
    Path driver,
    List<Path> driverExtensions,
    String support,
    @Nullable UserScriptGuard userScriptGuard,
    Map<String, String> conf,
    Map<String, String> debugConf,
    Map<String, String> environment,
    boolean isolated,
    boolean backslashEscapes,
    List<String> firstJars,
    List<Range> ranges,
    List<Version> releases,
    List<Path> locks,
    SettingDefaults defaults,
    Fingerprints fingerprints,
    Follow follow,
    Cost cost) {

  /** The policy for which published releases count as new. */
  public enum Follow {
    /** None. */
    NONE,
    /** Those after the newest. */
    NEWEST,
    /** Also those after the newest of their own release line, as 3.5.11 is after 3.5.10. */
    LINES;

    public boolean isNew(Version version, Collection<Version> known) {
      List<Version> line =
          known.stream()
              .filter(
                  other -> this == LINES && other.getReleaseLine().equals(version.getReleaseLine()))
              .toList();
      return this != NONE
          && !known.isEmpty()
          && (line.isEmpty() ? known : line).stream().allMatch(other -> other.isBefore(version));
    }

    public static Follow parse(String text) {
      List<String> names = List.of("none", "newest", "lines");
      if (!names.contains(text)) {
        throw new InvalidInputException(NameSuggester.formatUnknownName("value", text, names));
      }
      return valueOf(text.toUpperCase(Locale.ROOT));
    }
  }

  /** Estimated milliseconds for a worker's start and for one run, used only to balance shards. */
  public record Cost(int start, int run) {
    public static final Cost DEFAULT = new Cost(1500, 150);
  }

  /** Settings for the releases from {@code from} up to, but not including, {@code before}. */
  public record Range(
      @Nullable Version from,
      @Nullable Version before,
      @Nullable Integer jdk,
      List<Integer> supportedJdks,
      Map<String, String> variables,
      List<Dependency> artifacts,
      List<String> flags) {
    boolean contains(Version version) {
      return (from == null || !version.isBefore(from))
          && (before == null || version.isBefore(before));
    }
  }

  /** Returns this engine with {@code sources} compiled into its driver. */
  public Engine withDriverExtension(Path sources) {
    return withDriver(
        driver, Stream.concat(driverExtensions.stream(), Stream.of(sources)).distinct().toList());
  }

  /** Reads the Java sources of the driver and its extensions, by file name. */
  public Map<String, String> readDriverSources() {
    Map<String, String> sources = TextFiles.readJavaSources(driver, Integer.MAX_VALUE);
    for (Path extension : driverExtensions) {
      TextFiles.readJavaSources(extension, 1)
          .forEach(
              (file, text) -> sources.put(TextFiles.getFileName(extension) + "/" + file, text));
    }
    return sources;
  }

  public Release getRelease(Version version) {
    return new Release(this, version, null);
  }

  public Engine withDriver(Path other, List<Path> extensions) {
    return new Engine(
        name,
        title,
        other,
        extensions,
        support,
        userScriptGuard,
        conf,
        debugConf,
        environment,
        isolated,
        backslashEscapes,
        firstJars,
        ranges,
        releases,
        locks,
        defaults,
        fingerprints,
        follow,
        cost);
  }

  // A name identifies one definition in a process, and runs are hashed often.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Engine engine
        && name.equals(engine.name)
        && driver.equals(engine.driver)
        && driverExtensions.equals(engine.driverExtensions);
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }

  @Override
  public String toString() {
    return name;
  }
}
