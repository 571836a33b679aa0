package casebook.commands;

import casebook.io.InvalidInputException;
import org.jspecify.annotations.Nullable;

/**
 * The containers that workers run in.
 *
 * @param image the image for every worker, or null for the stock image of each release's JDK
 * @param memoryGigabytes each container's memory limit
 */
public record ContainerConfig(@Nullable String image, int memoryGigabytes) {
  public static final int DEFAULT_MEMORY_GIGABYTES = 4;

  public ContainerConfig {
    if (memoryGigabytes < 1) {
      throw new InvalidInputException(
          "--container-memory must be at least 1, not " + memoryGigabytes);
    }
  }
}
