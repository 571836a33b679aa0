package casebook.provision.maven;

import casebook.io.InvalidInputException;
import casebook.io.TextFiles;
import casebook.model.Version;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An engine's locks in one fixtures directory: a file {@code locks/ENGINE/VERSION-KEY.lock} for
 * each class path, and {@code locks/ENGINE.lock} if one of format 1 exists. Locking only adds
 * files, so branches that lock different releases merge without conflict. Not thread-safe.
 */
final class LockDirectory {
  private static final Pattern FILE_NAME = Pattern.compile(".+-([0-9a-f]{32})\\.lock");

  private final Path directory;
  private final Path format1File;
  private final Format1LockFile format1Lock;
  private final List<Path> files = new ArrayList<>();
  private final Map<String, Path> filesByKey = new HashMap<>();
  private @Nullable Map<Path, IndexEntry> jarIndex;

  /** A jar, and the first lock file that lists it. */
  private record IndexEntry(LockedJar jar, Path file) {}

  LockDirectory(Path directory) {
    this.directory = directory;
    this.format1File = directory.resolveSibling(TextFiles.getFileName(directory) + LockFile.SUFFIX);
    this.format1Lock = new Format1LockFile(format1File);
    for (Path file : TextFiles.walk(directory, 1)) {
      Matcher name = FILE_NAME.matcher(TextFiles.getFileName(file));
      if (name.matches()) {
        files.add(file);
        filesByKey.putIfAbsent(name.group(1), file);
      } else if (file.toString().endsWith(LockFile.SUFFIX)) {
        throw new InvalidInputException(file + ": a lock file's name must be VERSION-KEY.lock");
      }
    }
  }

  /** Returns the class path with this key. It reads only that class path's file. */
  Optional<List<LockedJar>> findClassPath(String key) {
    return Optional.ofNullable(filesByKey.get(key))
        .map(LockFile::read)
        .or(() -> format1Lock.findClassPath(key));
  }

  /** Returns the locked jar for {@code jarFile}, a file in any Maven repository. */
  Optional<LockedJar> findJar(Path jarFile) {
    Map<Path, IndexEntry> index = loadJarIndex();
    int nameCount = jarFile.getNameCount();
    return IntStream.range(0, nameCount)
        .mapToObj(start -> index.get(jarFile.subpath(start, nameCount)))
        .filter(Objects::nonNull)
        .findFirst()
        .map(IndexEntry::jar);
  }

  /**
   * Reads every lock file.
   *
   * @throws InvalidInputException if one is malformed, or two give a jar different hashes
   */
  void validate() {
    loadJarIndex();
  }

  /** Writes a lock file for {@code classPath}, unless {@code key} is already locked. */
  void add(Version version, String key, List<LockedJar> classPath) {
    if (findClassPath(key).isPresent()) {
      return;
    }
    Path file = directory.resolve(version + "-" + key + LockFile.SUFFIX);
    Map<Path, IndexEntry> index = loadJarIndex();
    classPath.forEach(jar -> addToIndex(index, jar, file));
    LockFile.write(file, classPath);
    files.add(file);
    filesByKey.put(key, file);
  }

  private Map<Path, IndexEntry> loadJarIndex() {
    if (jarIndex == null) {
      Map<Path, IndexEntry> index = new HashMap<>();
      format1Lock.listJars().forEach(jar -> addToIndex(index, jar, format1File));
      // Releases share most of their jars, and each distinct jar is indexed once.
      Set<LockedJar> indexedJars = new HashSet<>();
      for (Path file : files) {
        for (LockedJar jar : LockFile.read(file)) {
          if (indexedJars.add(jar)) {
            addToIndex(index, jar, file);
          }
        }
      }
      jarIndex = index;
    }
    return jarIndex;
  }

  private static void addToIndex(Map<Path, IndexEntry> index, LockedJar jar, Path file) {
    IndexEntry existing = index.putIfAbsent(jar.getRepositoryPath(), new IndexEntry(jar, file));
    if (existing != null && !existing.jar().sha256().equals(jar.sha256())) {
      throw new InvalidInputException(
          "conflicting SHA-256 for %s: %s in %s, but %s in %s; delete the wrong lock file and lock again"
              .formatted(
                  jar.coordinates(), existing.jar().sha256(), existing.file(), jar.sha256(), file));
    }
  }
}
