package casebook.commands;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Locates the directory for results, reports and logs. */
public final class OutputDirectories {
  private OutputDirectories() {}

  /**
   * Returns {@code directory} or, if it is null, the default, as an absolute path.
   *
   * @param home Casebook's installation directory or source checkout
   */
  public static Path resolveDirectory(Path home, @Nullable Path directory) {
    boolean isCheckout = Files.exists(home.resolve("pom.xml"));
    Path defaultDirectory = isCheckout ? home.resolve("reports/site") : Path.of("casebook-report");
    return requireNonNullElse(directory, defaultDirectory).toAbsolutePath().normalize();
  }
}
