package casebook.commands.export;

import casebook.model.Dependency;
import casebook.model.Release;
import casebook.model.Side;
import casebook.model.Version;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.maven.model.Exclusion;
import org.eclipse.aether.artifact.Artifact;
import org.eclipse.aether.artifact.DefaultArtifact;

/** Converts the dependencies of a side to those of a POM. */
final class PomDependencies {
  private static final List<Dependency> HARNESS_DEPENDENCIES =
      Stream.of("org.junit.jupiter:junit-jupiter:5.14.1", "org.jspecify:jspecify:1.0.1")
          .map(coordinates -> new Dependency(coordinates, List.of()))
          .toList();
  // Replaces ${version} while the engine's other variables are substituted.
  private static final String VERSION_PLACEHOLDER = "THE_VERSION";

  private PomDependencies() {}

  /** Returns the side's dependencies, in which {@code versionProperty} is the engine's version. */
  static List<org.apache.maven.model.Dependency> listDependencies(
      Side side, String versionProperty) {
    return listDistinctDependencies(side).stream()
        .map(dependency -> toModel(dependency, versionProperty))
        .toList();
  }

  /** Whether the dependencies of the sides differ at most in the engine's version. */
  static boolean haveSameDependencies(Side first, Side second) {
    return listDistinctDependencies(first).equals(listDistinctDependencies(second));
  }

  private static List<Dependency> listDistinctDependencies(Side side) {
    Release release = side.release();
    List<Dependency> declared =
        Stream.of(release.getDeclaredArtifacts(), side.dependencies(), HARNESS_DEPENDENCIES)
            .flatMap(List::stream)
            .map(
                dependency ->
                    new Dependency(
                        dependency.coordinates().replace("${version}", VERSION_PLACEHOLDER),
                        dependency.exclusions()))
            .toList();
    // For a duplicate artifact, a run uses the higher version, whereas Maven would use the later.
    Map<String, Dependency> dependenciesByArtifact = new LinkedHashMap<>();
    for (Dependency dependency : release.substituteVariables(declared)) {
      dependenciesByArtifact.merge(
          dependency.coordinates().replaceFirst(":[^:]*$", ""),
          dependency,
          (first, second) ->
              getVersion(first, release).isBefore(getVersion(second, release)) ? second : first);
    }
    return List.copyOf(dependenciesByArtifact.values());
  }

  private static Version getVersion(Dependency dependency, Release release) {
    return new Version(
        dependency
            .coordinates()
            .replaceFirst(".*:", "")
            .replace(VERSION_PLACEHOLDER, release.version().text()));
  }

  private static org.apache.maven.model.Dependency toModel(
      Dependency dependency, String versionProperty) {
    Artifact artifact =
        new DefaultArtifact(
            dependency.coordinates().replace(VERSION_PLACEHOLDER, "${" + versionProperty + "}"));
    org.apache.maven.model.Dependency model = new org.apache.maven.model.Dependency();
    model.setGroupId(artifact.getGroupId());
    model.setArtifactId(artifact.getArtifactId());
    model.setVersion(artifact.getVersion());
    model.setType(artifact.getExtension());
    if (!artifact.getClassifier().isEmpty()) {
      model.setClassifier(artifact.getClassifier());
    }
    for (String pattern : dependency.exclusions()) {
      String[] parts = PomGenerator.requireLiteral(pattern).split(":", 2);
      Exclusion exclusion = new Exclusion();
      exclusion.setGroupId(parts[0]);
      exclusion.setArtifactId(parts[1]);
      model.addExclusion(exclusion);
    }
    return model;
  }
}
