package casebook.cli.option;

import static java.util.Objects.requireNonNullElse;

import casebook.commands.ContainerConfig;
import casebook.io.InvalidInputException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that select containers for a command's workers. */
final class ContainerOptions {
  /** The values of {@code --in}. */
  enum Mode {
    EMBEDDED,
    CONTAINER;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  @Option(
      names = "--in",
      paramLabel = "MODE",
      description = "Where engines run: embedded (the default), or container, with no network.")
  @Nullable Mode mode;

  @Option(
      names = "--image",
      paramLabel = "I",
      description =
          "Run in containers of this image, instead of the stock image of each release's JDK.")
  @Nullable String image;

  @Option(
      names = "--container-memory",
      paramLabel = "GB",
      description =
          "Each container's memory limit. Default: "
              + ContainerConfig.DEFAULT_MEMORY_GIGABYTES
              + ".")
  @Nullable Integer memoryGigabytes;

  /** Returns null unless containers are selected. */
  @Nullable ContainerConfig toConfig() {
    if (mode == Mode.EMBEDDED && image != null) {
      throw new InvalidInputException(
          "--image is for containers, and cannot go with --in embedded");
    }
    if (mode == Mode.CONTAINER || image != null) {
      return new ContainerConfig(
          image, requireNonNullElse(memoryGigabytes, ContainerConfig.DEFAULT_MEMORY_GIGABYTES));
    }
    if (memoryGigabytes != null) {
      throw new InvalidInputException("--container-memory needs --in container");
    }
    return null;
  }
}
