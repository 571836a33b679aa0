package casebook.commands.debug;

import static java.util.Objects.requireNonNull;

import casebook.io.AtomicDirectory;
import casebook.io.AtomicFiles;
import casebook.io.Digest;
import casebook.model.JavaSource;
import casebook.model.Side;
import casebook.provision.cache.Cache;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * One source root with a side's sources, its driver's and the engine's, because jdb cannot read
 * jars.
 */
final class SourceTree {
  private SourceTree() {}

  static Path createRoot(Side side, List<Path> sourceJars, Cache cache) throws IOException {
    List<JavaSource> localSources =
        Stream.of(JavaSource.of(side), JavaSource.ofDriver(side.release().engine()))
            .flatMap(List::stream)
            .toList();
    Digest digest = new Digest().add(sourceJars.stream().map(Path::toString).toList());
    localSources.forEach(source -> digest.add(source.name()).add(source.text()));
    Path root =
        cache
            .resolve(Cache.Part.SOURCES)
            .resolve(
                side.release().toString().replace(':', '-')
                    + "-"
                    + digest.toHex().substring(0, 12));
    if (!Files.isDirectory(root)) {
      AtomicDirectory.write(
          root,
          directory -> {
            localSources.forEach(
                source -> AtomicFiles.write(directory.resolve(source.getPath()), source.text()));
            for (Path jar : sourceJars) {
              extractSources(jar, directory);
            }
          });
    }
    return root;
  }

  /** As on a class path, the first file with a given name takes precedence. */
  private static void extractSources(Path jar, Path directory) throws IOException {
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      for (ZipEntry entry : zip.stream().toList()) {
        Path file = directory.resolve(entry.getName()).normalize();
        if (entry.getName().matches(".*\\.(java|scala|kt)")
            && file.startsWith(directory)
            && !Files.exists(file)) {
          Files.createDirectories(requireNonNull(file.getParent()));
          try (InputStream input = zip.getInputStream(entry)) {
            Files.copy(input, file);
          }
        }
      }
    }
  }
}
