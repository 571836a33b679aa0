package casebook.engine;

import casebook.model.Engine;
import casebook.model.Release;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads an engine as a user or a vendor has installed it. */
public interface DistributionProbe {
  /**
   * An installed engine.
   *
   * @param location its directory, and its image if any, for display
   * @param build the version that the distribution reports, such as {@code 3.5.1-vendor-2}
   * @param release the upstream release, with the distribution's own jars
   * @param defaults the settings of the distribution's configuration file
   */
  record InstalledEngine(
      String location, String build, Release release, Map<String, String> defaults) {}

  /** Returns the engine's name in messages, such as {@code Spark}. */
  String getDisplayName();

  /** Returns the conventional variable for the installation directory. */
  String getHomeVariable();

  /** Reads the distribution in {@code home} on this machine. */
  InstalledEngine readDirectory(Path home, Map<String, String> environment, Engine engine);

  /**
   * Reads the distribution in an image. The returned jar paths are paths in the image.
   *
   * @param home its directory in the image, or null to search the usual directories
   */
  InstalledEngine readImage(ImageShell image, @Nullable Path home, Engine engine)
      throws IOException;
}
