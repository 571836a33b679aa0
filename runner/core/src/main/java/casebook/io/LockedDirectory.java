package casebook.io;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import casebook.worker.internal.Directories;
import java.io.Closeable;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.nio.file.attribute.UserPrincipal;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A temporary directory that its process holds a file lock in. The operating system releases the
 * lock when the process dies, so creating one also deletes those that killed processes left behind.
 */
public final class LockedDirectory implements Closeable {
  private static final String PREFIX = "casebook-";
  private static final String LOCK_FILE = ".casebook-lock";
  private static final Set<PosixFilePermission> OWNER_ONLY =
      PosixFilePermissions.fromString("rwx------");
  // Closing any channel to a file releases the process's lock on it, so these are never probed.
  private static final Set<Path> OPEN_DIRECTORIES = ConcurrentHashMap.newKeySet();

  private final Path path;
  private final FileChannel lockChannel;

  private LockedDirectory(Path parent, Set<PosixFilePermission> permissions, String lockFile)
      throws IOException {
    path = parent.toRealPath().resolve(PREFIX + UUID.randomUUID());
    OPEN_DIRECTORIES.add(path);
    Files.createDirectory(path, PosixFilePermissions.asFileAttribute(permissions));
    // Another process must never see the lock file unlocked.
    Path temporaryFile = path.resolve(lockFile + ".draft");
    lockChannel = FileChannel.open(temporaryFile, CREATE_NEW, WRITE);
    FileLock unused = lockChannel.lock();
    Files.move(temporaryFile, path.resolve(lockFile));
    deleteAbandoned(parent.toRealPath(), lockFile, Files.getOwner(path));
  }

  /** Creates a directory under {@code java.io.tmpdir} that only its owner can enter. */
  public static LockedDirectory createPrivate() throws IOException {
    return new LockedDirectory(
        Path.of(System.getProperty("java.io.tmpdir")), OWNER_ONLY, LOCK_FILE);
  }

  /**
   * Creates a directory on a file system that other hosts mount. It is closed to other users, and
   * open to the group only if the umask or the default ACL of {@code parent} lets the group write.
   */
  public static LockedDirectory createShared(Path parent) throws IOException {
    // A network file system may keep locks per host, so a host deletes only its own directories.
    String host = ManagementFactory.getRuntimeMXBean().getName().replaceFirst(".*@", "");
    LockedDirectory directory =
        new LockedDirectory(
            parent, PosixFilePermissions.fromString("rwxrwx---"), LOCK_FILE + "-" + host);
    if (!Files.getPosixFilePermissions(directory.path).contains(PosixFilePermission.GROUP_WRITE)) {
      Files.setPosixFilePermissions(directory.path, OWNER_ONLY);
    }
    return directory;
  }

  public Path getPath() {
    return path;
  }

  /** Deletes the directory. */
  @Override
  public void close() throws IOException {
    // NFS cannot remove a directory that holds an open file.
    lockChannel.close();
    try {
      Directories.delete(path);
    } catch (IOException e) {
      // Once the lock is released, another process may be deleting the same files.
      Directories.delete(path);
    } finally {
      OPEN_DIRECTORIES.remove(path);
    }
  }

  private static synchronized void deleteAbandoned(
      Path parent, String lockFile, UserPrincipal owner) throws IOException {
    if (!Files.isReadable(parent)) {
      return;
    }
    try (DirectoryStream<Path> candidates = Files.newDirectoryStream(parent, PREFIX + "*")) {
      for (Path candidate : candidates) {
        try {
          if (!OPEN_DIRECTORIES.contains(candidate)
              && Files.isDirectory(candidate, NOFOLLOW_LINKS)
              && Files.getOwner(candidate, NOFOLLOW_LINKS).equals(owner)
              && isUnlocked(candidate.resolve(lockFile))) {
            Directories.delete(candidate);
          }
        } catch (IOException e) {
          // It has no lock file and so is not Casebook's, or another process is deleting it.
        }
      }
    }
  }

  private static boolean isUnlocked(Path lockFile) throws IOException {
    try (FileChannel channel = FileChannel.open(lockFile, WRITE, NOFOLLOW_LINKS)) {
      return channel.tryLock() != null;
    }
  }
}
