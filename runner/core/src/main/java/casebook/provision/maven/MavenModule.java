package casebook.provision.maven;

import casebook.io.InvalidInputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.text.StringSubstitutor;
import org.apache.maven.model.Model;
import org.apache.maven.model.Parent;
import org.apache.maven.model.io.xpp3.MavenXpp3Reader;
import org.codehaus.plexus.util.xml.pull.XmlPullParserException;
import org.jspecify.annotations.Nullable;

/**
 * The pom.xml of a module in the user's working tree.
 *
 * @param parent the parent module, if it is in the working tree too
 */
record MavenModule(Path pom, Model model, @Nullable MavenModule parent) {
  private static final String POM_FILE = "pom.xml";

  /** The module whose build directory holds {@code classPathEntry}, such as target/classes. */
  static Optional<MavenModule> findOwner(Path classPathEntry) {
    return Optional.of(classPathEntry.resolve("../../" + POM_FILE).normalize())
        .filter(Files::isRegularFile)
        .map(pom -> of(pom, parse(pom)));
  }

  private static MavenModule of(Path pom, Model model) {
    Parent declared = model.getParent();
    if (declared == null) {
      return new MavenModule(pom, model, null);
    }
    Path location = pom.resolveSibling(declared.getRelativePath()).normalize();
    Path parentPom = Files.isDirectory(location) ? location.resolve(POM_FILE) : location;
    return new MavenModule(
        pom,
        model,
        Optional.of(parentPom)
            .filter(file -> Files.isRegularFile(file) && !file.equals(pom))
            .map(MavenModule::parse)
            .filter(found -> declared.getArtifactId().equals(found.getArtifactId()))
            .map(found -> of(parentPom, found))
            .orElse(null));
  }

  /** This module, then its ancestors. */
  Stream<MavenModule> streamHierarchy() {
    return Stream.concat(
        Stream.of(this), Stream.ofNullable(parent).flatMap(MavenModule::streamHierarchy));
  }

  /**
   * Whether coordinates name this module. Any snapshot does, so that a case does not fall back to
   * an installed jar when the project's version is raised.
   */
  boolean matches(String groupId, String artifactId, String version) {
    String ownGroupId =
        model.getGroupId() == null ? model.getParent().getGroupId() : model.getGroupId();
    String ownVersion =
        model.getVersion() == null ? model.getParent().getVersion() : model.getVersion();
    return artifactId.equals(interpolate(model.getArtifactId()))
        && groupId.equals(interpolate(ownGroupId))
        && (version.endsWith("-SNAPSHOT") || interpolate(version).equals(interpolate(ownVersion)));
  }

  private String interpolate(String text) {
    return new StringSubstitutor(this::findProperty).replace(text);
  }

  private @Nullable String findProperty(String name) {
    return Stream.concat(
            Stream.of(System.getProperties()),
            streamHierarchy().map(module -> module.model.getProperties()))
        .map(properties -> properties.getProperty(name))
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(null);
  }

  private static Model parse(Path pom) {
    try (InputStream input = Files.newInputStream(pom)) {
      return new MavenXpp3Reader().read(input, /* strict= */ false);
    } catch (IOException | XmlPullParserException e) {
      throw new InvalidInputException(pom + ": cannot parse the POM: " + e.getMessage());
    }
  }
}
