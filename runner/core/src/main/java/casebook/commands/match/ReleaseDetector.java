package casebook.commands.match;

import static java.util.Objects.requireNonNull;

import casebook.model.Version;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the engine releases that a log names, in start-up lines and in the names of jars. */
final class ReleaseDetector {
  private static final int MAX_VERSIONS_PER_ENGINE = 100;

  // A preview or snapshot is not the release whose number it has. A vendor's build is based on it.
  private static final String VERSION =
      "(?<version>\\d{1,4}+(?:\\.\\d{1,4}+){1,2}+)(?!(?i:[-.]?(?:snapshot|preview|rc|dev)))";
  private static final Map<String, String> ENGINES_BY_STARTUP_PREFIX = indexStartupPrefixes();
  private static final Pattern STARTUP_LINE =
      Pattern.compile(
          ENGINES_BY_STARTUP_PREFIX.keySet().stream()
              .map(Pattern::quote)
              .collect(Collectors.joining("|", "(?<prefix>", ")[=:]?+ *+" + VERSION)));

  /** The jars whose version is that of the engine that their first word names. */
  private static final List<String> ENGINE_JARS =
      Stream.concat(
              LogDialects.getDialects().values().stream()
                  .flatMap(dialect -> dialect.listJarPrefixes().stream()),
              Stream.of(
                  "parquet-hadoop-",
                  "parquet-column-",
                  "orc-core-",
                  "iceberg-core-",
                  "iceberg-api-",
                  "presto-main-",
                  "presto-hive-",
                  "presto-parquet-",
                  "avro-"))
          .toList();

  private static final Pattern JAR_NAME =
      Pattern.compile(
          "(?<![\\w-])(?<artifact>"
              + String.join("|", ENGINE_JARS)
              + ")(?:(?<=_)2\\.1\\d-)?+"
              + VERSION
              + "[\\w.-]{0,60}?\\.jar");

  private final Map<String, Set<Version>> allVersions = new HashMap<>();
  private Map<String, Version> runningVersions = Map.of();

  /** Returns text that a line has if it names a release. */
  static List<String> listKeywords() {
    return Stream.concat(
            ENGINES_BY_STARTUP_PREFIX.keySet().stream(),
            ENGINE_JARS.stream().map(jar -> jar.equals("avro-") ? "avro-1." : jar))
        .toList();
  }

  static boolean isStartupLine(String line) {
    return STARTUP_LINE.matcher(line).find();
  }

  void startFile() {
    runningVersions = Map.of();
  }

  void acceptLine(String line) {
    if (isStartupLine(line)) {
      Map<String, Version> running = new HashMap<>(runningVersions);
      for (Matcher startup = STARTUP_LINE.matcher(line); startup.find(); ) {
        String engine = requireNonNull(ENGINES_BY_STARTUP_PREFIX.get(startup.group("prefix")));
        Version version = new Version(startup.group("version"));
        running.put(engine, version);
        addVersion(engine, version);
      }
      runningVersions = running;
    }
    if (!line.contains(".jar")) {
      return;
    }
    for (Matcher jar = JAR_NAME.matcher(line); jar.find(); ) {
      addVersion(getEngine(jar), new Version(jar.group("version")));
    }
  }

  /**
   * Returns the version of each engine that an exception at the current line belongs to: that of
   * the jar that threw it, or else that of the latest start-up line.
   */
  Map<String, Version> getCurrentVersions(String frameSuffix) {
    Map<String, Version> versions = new HashMap<>(runningVersions);
    Matcher jar = JAR_NAME.matcher(frameSuffix);
    if (jar.find()) {
      versions.put(getEngine(jar), new Version(jar.group("version")));
    }
    return versions;
  }

  /** Returns every version of the engine that the log has named so far. */
  Set<Version> getAllVersions(String engine) {
    return allVersions.getOrDefault(engine, Set.of());
  }

  private void addVersion(String engine, Version version) {
    Set<Version> versions = allVersions.computeIfAbsent(engine, unused -> new TreeSet<>());
    if (versions.size() < MAX_VERSIONS_PER_ENGINE) {
      versions.add(version);
    }
  }

  private static Map<String, String> indexStartupPrefixes() {
    Map<String, String> engines =
        new TreeMap<>(Map.of("Presto version", "presto", "presto.version", "presto"));
    LogDialects.getDialects()
        .forEach(
            (engine, dialect) ->
                dialect.listStartupPrefixes().forEach(prefix -> engines.put(prefix, engine)));
    return engines;
  }

  private static String getEngine(Matcher jar) {
    String artifact = jar.group("artifact");
    return artifact.substring(0, artifact.indexOf('-'));
  }
}
