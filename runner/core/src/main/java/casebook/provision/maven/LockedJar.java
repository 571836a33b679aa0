package casebook.provision.maven;

import casebook.io.Digest;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.eclipse.aether.artifact.Artifact;
import org.eclipse.aether.artifact.DefaultArtifact;

/**
 * A jar and the SHA-256 that it must have. Valid coordinates cannot escape a repository directory.
 *
 * @param coordinates {@code group:artifact:version[:classifier]}
 */
public record LockedJar(String coordinates, String sha256) {
  private static final Pattern COORDINATES = Pattern.compile("\\w[\\w.+-]*(:\\w[\\w.+-]*){2,3}");

  public LockedJar {
    if (!COORDINATES.matcher(coordinates).matches()) {
      throw new IllegalArgumentException(
          "`" + coordinates + "` is not of the form group:artifact:version");
    }
    if (!Digest.isSha256(sha256)) {
      throw new IllegalArgumentException("`" + sha256 + "` is not a SHA-256");
    }
  }

  /** Returns the coordinates of the jar at {@code path}, relative to a repository root. */
  static String parseCoordinates(Path path) {
    List<String> names = new ArrayList<>();
    path.forEach(name -> names.add(name.toString()));
    String file = names.remove(names.size() - 1);
    String version = names.remove(names.size() - 1);
    String artifact = names.remove(names.size() - 1);
    String classifier =
        file.substring((artifact + "-" + version).length(), file.length() - ".jar".length());
    return String.join(":", String.join(".", names), artifact, version)
        + classifier.replaceFirst("^-", ":");
  }

  static Artifact toArtifact(String coordinates) {
    String[] parts = coordinates.split(":", -1);
    return new DefaultArtifact(
        parts[0], parts[1], parts.length > 3 ? parts[3] : "", "jar", parts[2]);
  }

  /** Returns the jar's path relative to a repository root. */
  Path getRepositoryPath() {
    Artifact artifact = toArtifact(coordinates);
    String classifier = artifact.getClassifier().isEmpty() ? "" : "-" + artifact.getClassifier();
    return Path.of(
        artifact.getGroupId().replace('.', '/'),
        artifact.getArtifactId(),
        artifact.getVersion(),
        artifact.getArtifactId() + "-" + artifact.getVersion() + classifier + ".jar");
  }
}
