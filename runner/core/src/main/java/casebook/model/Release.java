package casebook.model;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One version of an engine.
 *
 * @param distribution an installed build, to run instead of the published jars
 */
public record Release(Engine engine, Version version, @Nullable Distribution distribution) {
  private static final int DEFAULT_JDK = 17;

  /** Returns the major version of the JDK that this release runs on. */
  public int getJdkVersion() {
    return streamMatchingRanges()
        .flatMap(range -> Stream.ofNullable(range.jdk()))
        .reduce(DEFAULT_JDK, (earlier, later) -> later);
  }

  /** Whether the release can run on JDK {@code major}, if its own JDK is unavailable. */
  public boolean supportsJdk(int major) {
    return major == getJdkVersion()
        || streamMatchingRanges().anyMatch(range -> range.supportedJdks().contains(major));
  }

  public List<String> getFlags() {
    return streamMatchingRanges().flatMap(range -> range.flags().stream()).toList();
  }

  public List<Dependency> getArtifacts() {
    return substituteVariables(getDeclaredArtifacts());
  }

  /** Returns the artifacts of the engine's definition, before variable substitution. */
  public List<Dependency> getDeclaredArtifacts() {
    return streamMatchingRanges().flatMap(range -> range.artifacts().stream()).toList();
  }

  /** Returns the variables that the engine's definition sets for this release. */
  Map<String, String> getDeclaredVariables() {
    Map<String, String> variables = new TreeMap<>();
    streamMatchingRanges().forEach(range -> variables.putAll(range.variables()));
    return variables;
  }

  /** Replaces {@code ${version}} and the engine's own variables. */
  public List<Dependency> substituteVariables(List<Dependency> dependencies) {
    Map<String, String> variables = new TreeMap<>(Map.of("version", version.text()));
    variables.putAll(getDeclaredVariables());
    if (distribution != null) {
      variables.putAll(distribution.variables());
    }
    return dependencies.stream().map(dependency -> dependency.withVariables(variables)).toList();
  }

  @Override
  public String toString() {
    return engine.name() + ":" + version;
  }

  private Stream<Engine.Range> streamMatchingRanges() {
    return engine.ranges().stream().filter(range -> range.contains(version));
  }
}
