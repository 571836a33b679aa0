package casebook.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;
import java.util.UUID;

/**
 * Replaces a file atomically, so that a reader or a crash finds the old content or the new. The
 * file keeps its permissions, and a symbolic link to it remains a link.
 */
public final class AtomicFiles {
  private static final Set<PosixFilePermission> OWNER_ONLY =
      PosixFilePermissions.fromString("rw-------");

  private AtomicFiles() {}

  public static void write(Path file, String text) {
    write(file, text.getBytes(UTF_8));
  }

  public static void write(Path file, byte[] bytes) {
    try {
      boolean exists = Files.isRegularFile(file);
      Path target = exists ? file.toRealPath() : file.toAbsolutePath();
      Path temporary = target.resolveSibling("." + target.getFileName() + "." + UUID.randomUUID());
      Files.createDirectories(requireNonNull(target.getParent()));
      try {
        if (exists && target.getFileSystem().supportedFileAttributeViews().contains("posix")) {
          // The content is never readable by others while the permissions are yet to be copied.
          Files.createFile(temporary, PosixFilePermissions.asFileAttribute(OWNER_ONLY));
          Files.write(temporary, bytes);
          Files.setPosixFilePermissions(temporary, Files.getPosixFilePermissions(target));
        } else {
          Files.write(temporary, bytes);
        }
        Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(temporary);
      }
    } catch (IOException e) {
      throw new UncheckedIOException("cannot write " + file + ": " + e, e);
    }
  }
}
