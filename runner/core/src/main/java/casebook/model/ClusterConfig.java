package casebook.model;

import casebook.io.InvalidInputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A cluster to run on, instead of the engine's local mode.
 *
 * @param scratchDirectory the value of {@code --scratch}; see {@link #requireScratchDirectory}
 * @param settings the user's settings for this cluster; a run's own settings override them
 * @param startupTimeout how long the first executor may take to respond
 */
public record ClusterConfig(
    String masterUrl,
    @Nullable Path scratchDirectory,
    Map<String, String> settings,
    Duration startupTimeout) {
  public ClusterConfig {
    if (startupTimeout.toSeconds() < 1) {
      throw new InvalidInputException(
          "--cluster-wait must be at least 1, not " + startupTimeout.toSeconds());
    }
  }

  /**
   * Validates the scratch directory, and returns its absolute path. The constructor does not, so
   * that a command which cannot use a cluster at all reports that first.
   */
  public Path requireScratchDirectory() {
    if (scratchDirectory == null) {
      throw new InvalidInputException(
          "--master needs --scratch DIR: a directory that the executors mount at the same path");
    }
    if (scratchDirectory.toString().matches("\\w+:/.*")) {
      throw new InvalidInputException(
          "--scratch takes a path on a file system that this machine and the executors mount,"
              + " not a URL");
    }
    if (!Files.isDirectory(scratchDirectory) || !Files.isWritable(scratchDirectory)) {
      throw new InvalidInputException(scratchDirectory + ": --scratch takes a writable directory");
    }
    Path absolutePath = scratchDirectory.toAbsolutePath().normalize();
    if (!absolutePath.toString().matches("[\\w/.@+-]+")) {
      throw new InvalidInputException(
          absolutePath
              + ": the engine would misread this path; --scratch takes letters, digits and / . _ - @ +");
    }
    return absolutePath;
  }

  /** Returns the error for an {@code operation} that needs more releases than a cluster runs. */
  public static String formatMultipleReleasesError(String operation) {
    return operation
        + " needs more than one release, and a cluster runs only one; leave out --master";
  }
}
