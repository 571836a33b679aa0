package casebook.model;

import casebook.io.Digest;
import casebook.io.TextFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/**
 * Identifies what an engine definition and its driver contribute to a run on one release.
 *
 * <p>A release has two fingerprints, written {@code DEFINITION+DRIVER}. They cover only what can
 * decide an outcome.
 */
public final class Fingerprints {
  private static final String SEPARATOR = "+";
  private static final int LENGTH = 12;

  private final Map<String, String> equivalents;
  private final Map<String, NavigableMap<Version, String>> baselinesByEngine;
  private final Map<Path, String> driverCache = new ConcurrentHashMap<>();
  private final Map<Release, String> releaseCache = new ConcurrentHashMap<>();
  private final Map<Release, Optional<String>> baselineCache = new ConcurrentHashMap<>();
  private final Map<String, List<String>> canonicalCache = new ConcurrentHashMap<>();

  /**
   * Creates the fingerprints.
   *
   * @param equivalents maps a fingerprint to an older one that measures the same
   * @param baselinesByEngine the fingerprints implied by a record that has none, by first version
   */
  public Fingerprints(
      Map<String, String> equivalents,
      Map<String, NavigableMap<Version, String>> baselinesByEngine) {
    this.equivalents = Map.copyOf(equivalents);
    this.baselinesByEngine = Map.copyOf(baselinesByEngine);
  }

  /** Returns the fingerprints of the release of {@code side}, and of its {@code prepare} step. */
  public String compute(Side side) {
    return computeForSide(side, release -> Optional.of(compute(release))).orElseThrow();
  }

  /** Returns {@code DEFINITION+DRIVER} for {@code release}. */
  private String compute(Release release) {
    return releaseCache.computeIfAbsent(
        release,
        unused ->
            hashDefinition(release)
                + SEPARATOR
                + driverCache.computeIfAbsent(release.engine().driver(), Fingerprints::hashDriver));
  }

  /**
   * Returns the fingerprints that a record without any implies for {@code side}. Empty for an
   * engine that Casebook did not bundle when such records were written.
   */
  public Optional<String> findBaseline(Side side) {
    return computeForSide(side, this::findBaseline);
  }

  private Optional<String> findBaseline(Release release) {
    return baselineCache.computeIfAbsent(
        release,
        unused ->
            Optional.ofNullable(baselinesByEngine.get(release.engine().name()))
                .map(baselines -> baselines.floorEntry(release.version()))
                .map(Map.Entry::getValue));
  }

  /** Whether two sequences of fingerprints are equal, or declared to measure the same. */
  public boolean areEquivalent(String left, String right) {
    return left.equals(right) || canonicalize(left).equals(canonicalize(right));
  }

  /** Splits {@code fingerprints}, and replaces each by the one that it is declared to equal. */
  public List<String> canonicalize(String fingerprints) {
    return canonicalCache.computeIfAbsent(
        fingerprints,
        unused ->
            split(fingerprints).stream()
                .map(part -> equivalents.getOrDefault(part, part))
                .toList());
  }

  public static List<String> split(String fingerprints) {
    return List.of(fingerprints.split("\\" + SEPARATOR, -1));
  }

  private static Optional<String> computeForSide(
      Side side, Function<Release, Optional<String>> function) {
    Side prepare = side.prepare();
    Optional<String> releaseFingerprint = function.apply(side.release());
    return prepare == null
        ? releaseFingerprint
        : releaseFingerprint.flatMap(
            first -> function.apply(prepare.release()).map(second -> first + SEPARATOR + second));
  }

  private static String hashDefinition(Release release) {
    Engine engine = release.engine();
    Digest digest =
        new Digest()
            .add(engine.conf())
            .add(engine.environment())
            .add(String.valueOf(engine.isolated()))
            .add(String.valueOf(engine.backslashEscapes()))
            .add(engine.firstJars())
            .add(String.valueOf(release.getJdkVersion()))
            .add(release.getFlags())
            .add(release.getDeclaredVariables());
    release
        .getDeclaredArtifacts()
        .forEach(artifact -> digest.add(artifact.coordinates()).add(artifact.exclusions()));
    return digest.toHex().substring(0, LENGTH);
  }

  private static String hashDriver(Path directory) {
    Map<String, String> sources = TextFiles.readJavaSources(directory, Integer.MAX_VALUE);
    sources.replaceAll((name, source) -> JavaNormalizer.normalize(source));
    return new Digest().add(sources).toHex().substring(0, LENGTH);
  }
}
