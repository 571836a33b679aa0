package casebook.provision.maven;

import casebook.model.Engine;
import casebook.model.Version;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The locks of all engines, read lazily. A user's locks take precedence over the bundled ones. */
final class LockRepository {
  private final Map<Path, LockDirectory> directories = new HashMap<>();

  synchronized Optional<List<LockedJar>> findClassPath(Engine engine, String key) {
    return openDirectories(engine).flatMap(locks -> locks.findClassPath(key).stream()).findFirst();
  }

  /** Returns the locked jar for {@code jarFile}, a file in any Maven repository. */
  synchronized Optional<LockedJar> findJar(Engine engine, Path jarFile) {
    return openDirectories(engine).flatMap(locks -> locks.findJar(jarFile).stream()).findFirst();
  }

  /** Checks that the engine's lock files are well formed, and give each jar one hash. */
  synchronized void validate(Engine engine) {
    openDirectories(engine).forEach(LockDirectory::validate);
  }

  synchronized void add(Path directory, Version version, String key, List<LockedJar> classPath) {
    openDirectory(directory).add(version, key, classPath);
  }

  private Stream<LockDirectory> openDirectories(Engine engine) {
    return engine.locks().stream().map(this::openDirectory);
  }

  private LockDirectory openDirectory(Path directory) {
    return directories.computeIfAbsent(directory, LockDirectory::new);
  }
}
