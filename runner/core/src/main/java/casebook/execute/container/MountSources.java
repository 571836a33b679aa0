package casebook.execute.container;

import casebook.io.AtomicFiles;
import casebook.io.Digest;
import casebook.io.TextFiles;
import casebook.provision.cache.Cache;
import casebook.worker.internal.Zips;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Finds a mountable copy of a class path entry. Docker Desktop shares the home directory with its
 * virtual machine, but not a directory such as /opt.
 */
final class MountSources {
  private MountSources() {}

  /** Returns {@code entry} if it is in the cache or the home directory, and otherwise its copy. */
  static Path locate(Path entry, Cache cache) throws IOException {
    Path realPath = entry.toRealPath();
    return realPath.startsWith(cache.root().toRealPath())
            || realPath.startsWith(System.getProperty("user.home", ""))
        ? entry
        : copyToCache(entry, cache);
  }

  /** The copy is a jar in the cache that every user can read, named by the entry's content. */
  static synchronized Path copyToCache(Path entry, Cache cache) throws IOException {
    boolean isDirectory = Files.isDirectory(entry);
    Path copy =
        cache
            .resolve(Cache.Part.CLASSES)
            .resolve(new Digest().addFiles(entry).toHex())
            .resolve(TextFiles.getFileName(entry) + (isDirectory ? ".jar" : ""));
    if (!Files.exists(copy)) {
      AtomicFiles.write(copy, isDirectory ? Zips.pack(entry) : Files.readAllBytes(entry));
      RequestDirectory.makeWorldReadable(copy);
    }
    return copy;
  }
}
