package casebook.provision.cache;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.stream.Collectors.joining;

import casebook.io.TextFiles;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The cache entries that one provisioner uses, and that no process may evict. They are listed in a
 * file that the owner keeps locked. The operating system releases the lock when the owner exits.
 */
public final class CacheLease {
  private static final String SUFFIX = ".lease";
  // Closing any channel to a file drops all of a process's locks on it, so a process never opens
  // its own leases a second time. This map's monitor also guards the global lock within the
  // process.
  private static final Map<Path, CacheLease> PROCESS_LEASES = new HashMap<>();

  private final Cache cache;
  private final String fileName = ProcessHandle.current().pid() + "-" + UUID.randomUUID() + SUFFIX;
  private final Set<Path> usedPaths = new HashSet<>();
  private final List<Path> heldPaths = new ArrayList<>();
  private @Nullable RandomAccessFile file;
  private boolean ended;

  /** A running process, and the files and directories that it uses. */
  record Holder(String process, List<Path> paths) {}

  /** An action that runs while no lease can begin or change. */
  interface LockedAction<T> {
    T run(Path leaseDirectory) throws IOException;
  }

  /** An action that deletes entries, given the holders of all live leases. */
  interface EvictionAction<T> {
    T run(List<Holder> holders) throws IOException;
  }

  public CacheLease(Cache cache) {
    this.cache = cache;
  }

  static <T> T withCacheLock(Cache cache, EvictionAction<T> action) throws IOException {
    return withGlobalLock(cache, leaseDirectory -> action.run(listHolders(cache, leaseDirectory)));
  }

  /** Protects these paths until the lease ends, and marks them as recently used. */
  public void use(List<Path> paths) throws IOException {
    List<Path> cached = paths.stream().filter(path -> path.startsWith(cache.root())).toList();
    update(() -> usedPaths.addAll(cached));
    long now = System.currentTimeMillis();
    for (Path path : cached) {
      boolean unused = path.toFile().setLastModified(now); // It may not exist yet.
    }
  }

  /** Protects a path until {@link #release}. */
  public void hold(Path path) throws IOException {
    update(() -> heldPaths.add(path));
  }

  public void release(Path path) throws IOException {
    update(() -> heldPaths.remove(path));
  }

  /** Ends the lease, and returns whether it had started. */
  public boolean end() throws IOException {
    synchronized (PROCESS_LEASES) {
      ended = true;
      RandomAccessFile open = file;
      if (open != null) {
        PROCESS_LEASES.values().remove(this);
        file = null;
        Files.deleteIfExists(cache.getLeaseDirectory().resolve(fileName));
        open.close();
      }
      return open != null;
    }
  }

  private void update(Runnable change) throws IOException {
    withGlobalLock(
        cache,
        leaseDirectory -> {
          if (ended) {
            return false;
          }
          if (file == null) {
            file = new RandomAccessFile(leaseDirectory.resolve(fileName).toFile(), "rw");
            file.getChannel().lock();
            PROCESS_LEASES.put(leaseDirectory.resolve(fileName), this);
          }
          change.run();
          byte[] text =
              listProtectedPaths().stream()
                  .map(path -> cache.root().relativize(path) + "\n")
                  .collect(joining())
                  .getBytes(UTF_8);
          file.seek(0);
          file.write(text);
          file.setLength(text.length);
          return true;
        });
  }

  private List<Path> listProtectedPaths() {
    return Stream.concat(usedPaths.stream(), heldPaths.stream()).toList();
  }

  private static <T> T withGlobalLock(Cache cache, LockedAction<T> action) throws IOException {
    synchronized (PROCESS_LEASES) {
      Path leaseDirectory = Files.createDirectories(cache.getLeaseDirectory()).toRealPath();
      try (FileChannel lockChannel =
          FileChannel.open(leaseDirectory.resolve("gate"), CREATE, WRITE)) {
        lockChannel.lock();
        return action.run(leaseDirectory);
      }
    }
  }

  private static List<Holder> listHolders(Cache cache, Path leaseDirectory) throws IOException {
    List<Holder> holders = new ArrayList<>();
    for (Path lease : TextFiles.walk(leaseDirectory, 1)) {
      String process = TextFiles.getFileName(lease).replaceFirst("-.*", "");
      CacheLease ownLease = PROCESS_LEASES.get(lease);
      if (ownLease != null) {
        holders.add(
            new Holder(
                process,
                ownLease.listProtectedPaths().stream()
                    .map(path -> cache.root().resolve(ownLease.cache.root().relativize(path)))
                    .toList()));
      } else if (lease.toString().endsWith(SUFFIX)) {
        try (FileChannel channel = FileChannel.open(lease, WRITE)) {
          if (channel.tryLock() == null) {
            holders.add(
                new Holder(
                    process,
                    Files.readAllLines(lease).stream().map(cache.root()::resolve).toList()));
          } else {
            Files.deleteIfExists(lease);
          }
        } catch (NoSuchFileException e) {
          // The lease ended after the directory was listed.
        }
      }
    }
    return holders;
  }
}
