package casebook.provision.cache;

import static java.nio.charset.StandardCharsets.UTF_8;

import casebook.io.AtomicFiles;
import casebook.io.InvalidInputException;
import casebook.model.Host;
import casebook.model.ProvisionException;
import casebook.worker.internal.Directories;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;

/** The user's cache directory. Everything in it can be downloaded or built again. */
public record Cache(Path root) {
  /** A subdirectory of the cache. */
  public enum Part {
    REPOSITORY,
    CLASS_PATHS,
    HASHES,
    JDKS,
    CLASSES,
    ARCHIVES,
    SOURCES;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  // The standard cache marker, which backup tools honor. It also shows that the parts are
  // Casebook's.
  private static final String TAG_FILE = "CACHEDIR.TAG";
  private static final String TAG_CONTENT =
      "Signature: 8a477f597d28d172789f06886806bc55\n# Casebook's cache\n";

  public static Cache of(Host host) {
    boolean mac = System.getProperty("os.name", "").startsWith("Mac");
    Path caches =
        host.findPathVariable("XDG_CACHE_HOME")
            .orElse(host.home().resolve(mac ? "Library/Caches" : ".cache"));
    return new Cache(
        host.findPathVariable("CASEBOOK_CACHE")
            .orElse(caches.resolve("casebook"))
            .toAbsolutePath());
  }

  public Path resolve(Part part) {
    return root.resolve(part.toString());
  }

  /**
   * Marks a new cache as Casebook's, unless something else already uses one of its subdirectories.
   */
  public void claim() {
    if (!Files.exists(root.resolve(TAG_FILE)) && !hasParts()) {
      AtomicFiles.write(root.resolve(TAG_FILE), TAG_CONTENT);
    }
  }

  public long computeSize() throws IOException {
    long size = 0;
    for (Part part : Part.values()) {
      size += computeSize(resolve(part));
    }
    return size;
  }

  /**
   * Returns the total size of {@code path}. Other processes may add and delete files concurrently.
   */
  static long computeSize(Path path) throws IOException {
    AtomicLong size = new AtomicLong();
    Files.walkFileTree(
        path,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            size.addAndGet(attributes.isRegularFile() ? attributes.size() : 0);
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException exception) {
            return FileVisitResult.CONTINUE;
          }
        });
    return size.get();
  }

  /**
   * Removes the parts, and nothing else in the directory. Returns the bytes freed.
   *
   * @throws ProvisionException if another process is using the cache
   */
  public long clean() throws IOException, ProvisionException {
    if (hasParts() && !isClaimed()) {
      throw new InvalidInputException(
          root + " was in use before Casebook took it for its cache, so nothing was removed");
    }
    if (!hasParts()) {
      return 0;
    }
    long removedBytes = computeSize();
    List<String> processIds =
        CacheLease.withCacheLock(
            this,
            holders -> {
              if (holders.isEmpty()) {
                for (Part part : Part.values()) {
                  Directories.delete(resolve(part));
                }
              }
              return holders.stream().map(CacheLease.Holder::process).distinct().toList();
            });
    if (!processIds.isEmpty()) {
      throw new ProvisionException(
          root
              + " is in use by a running Casebook (process "
              + String.join(", ", processIds)
              + "), so nothing was removed",
          null);
    }
    return removedBytes;
  }

  public Path getLeaseDirectory() {
    return root.resolve("leases");
  }

  /** Returns the marker file that exists while the cache is known to fit the limit stored in it. */
  Path getSizeCheckMarker() {
    return getLeaseDirectory().resolve("fits");
  }

  /** Forces the next size check to measure the cache. Call it after adding a large entry. */
  public void invalidateSizeCheck() {
    boolean unused = getSizeCheckMarker().toFile().delete();
  }

  /** Whether the tag file is Casebook's. Other tools write one with the same name and signature. */
  boolean isClaimed() {
    try {
      return Arrays.equals(Files.readAllBytes(root.resolve(TAG_FILE)), TAG_CONTENT.getBytes(UTF_8));
    } catch (IOException missingOrUnreadable) {
      return false;
    }
  }

  private boolean hasParts() {
    return Stream.of(Part.values()).map(this::resolve).anyMatch(Files::exists);
  }
}
