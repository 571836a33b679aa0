package casebook.io;

import static java.util.Objects.requireNonNull;

import casebook.worker.internal.Directories;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;
import java.util.stream.Stream;

/** Creates a directory with its contents atomically. It never replaces a non-empty directory. */
public final class AtomicDirectory {
  private AtomicDirectory() {}

  /** Writes the directory's files. */
  public interface Contents {
    void writeTo(Path directory) throws IOException;
  }

  public static void requireAbsentOrEmpty(Path directory) throws IOException {
    if (!Files.exists(directory)) {
      return;
    }
    if (Files.isDirectory(directory)) {
      try (Stream<Path> entries = Files.list(directory)) {
        if (entries.findAny().isEmpty()) {
          return;
        }
      }
    }
    throw new InvalidInputException(
        directory + " already exists, and is left as it is; remove it or choose another name");
  }

  public static void write(Path directory, Contents contents) throws IOException {
    requireAbsentOrEmpty(directory);
    Path target =
        Files.exists(directory) ? directory.toRealPath() : directory.toAbsolutePath().normalize();
    Path temporaryDirectory =
        target.resolveSibling("." + target.getFileName() + "." + UUID.randomUUID());
    try {
      Files.createDirectories(requireNonNull(target.getParent()));
      Files.createDirectory(temporaryDirectory);
    } catch (IOException e) {
      throw new InvalidInputException("cannot create " + directory + ": " + e);
    }
    try {
      contents.writeTo(temporaryDirectory);
      Files.move(temporaryDirectory, target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Directories.delete(temporaryDirectory);
    }
  }
}
