package casebook.model;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The user's home directory and environment variables.
 *
 * @param localRepository Maven's local repository, if a system property overrides settings.xml
 */
public record Host(Path home, Map<String, String> environment, @Nullable Path localRepository) {
  public Host(Path home, Map<String, String> environment) {
    this(home, environment, null);
  }

  public static Host current() {
    // Surefire sets localRepository to the build's repository, however that was configured.
    String repository =
        System.getProperty("localRepository", System.getProperty("maven.repo.local", ""));
    return new Host(
        Path.of(System.getProperty("user.home", ".")),
        System.getenv(),
        repository.isBlank() ? null : Path.of(repository).toAbsolutePath());
  }

  /** Returns the path in an environment variable, unless it is unset or empty. */
  public Optional<Path> findPathVariable(String variable) {
    return Optional.ofNullable(environment.get(variable))
        .filter(value -> !value.isBlank())
        .map(Path::of);
  }

  /** Returns the first of {@code names} that is an executable on the PATH. */
  public Optional<Path> findExecutable(String... names) {
    List<String> directories =
        List.of(environment.getOrDefault("PATH", "").split(File.pathSeparator, -1));
    return Stream.of(names)
        .flatMap(
            name ->
                directories.stream()
                    .filter(directory -> !directory.isEmpty())
                    .map(directory -> Path.of(directory, name)))
        .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
        .findFirst();
  }
}
