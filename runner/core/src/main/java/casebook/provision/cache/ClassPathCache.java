package casebook.provision.cache;

import static java.nio.charset.StandardCharsets.UTF_8;

import casebook.io.AtomicFiles;
import casebook.io.Digest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Caches resolved class paths. An entry with a wrong checksum is ignored, because a run with a
 * missing jar would fail as if its case had.
 */
public final class ClassPathCache {
  private final Cache cache;

  public ClassPathCache(Cache cache) {
    this.cache = cache;
  }

  /** Returns the class path for {@code key}, or an empty list if there is no intact entry. */
  public List<Path> get(String key) throws IOException {
    Path file = getEntryFile(key);
    if (!Files.isRegularFile(file)) {
      return List.of();
    }
    List<String> lines = new String(Files.readAllBytes(file), UTF_8).lines().toList();
    List<String> jars = lines.stream().skip(1).toList();
    return lines.indexOf(computeChecksum(jars)) == 0
        ? jars.stream().map(cache.root()::resolve).toList()
        : List.of();
  }

  public void put(String key, List<Path> classPath) {
    // Relative where possible, so that a cache can be restored at another path.
    List<String> jars =
        classPath.stream()
            .map(jar -> jar.startsWith(cache.root()) ? cache.root().relativize(jar) : jar)
            .map(Path::toString)
            .toList();
    AtomicFiles.write(
        getEntryFile(key), computeChecksum(jars) + "\n" + String.join("\n", jars) + "\n");
  }

  // Files without the suffix are never read: they may lack the dependencies of a missing POM.
  private Path getEntryFile(String key) {
    return cache.resolve(Cache.Part.CLASS_PATHS).resolve(key + ".classpath");
  }

  private static String computeChecksum(List<String> jars) {
    return new Digest().add(jars).toHex();
  }
}
