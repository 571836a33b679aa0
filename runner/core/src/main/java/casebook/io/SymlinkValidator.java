package casebook.io;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * Prevents an untrusted case from linking to the user's files, whose content would be copied into
 * its runs and into reports.
 */
public final class SymlinkValidator {
  private SymlinkValidator() {}

  /**
   * Rejects a directory that contains a device, a pipe, or a symbolic link that points outside it.
   */
  public static void requireWithin(Path directory) {
    try {
      Path realDirectory = directory.toRealPath();
      List<Path> specialFiles;
      try (Stream<Path> found =
          Files.find(
              realDirectory,
              Integer.MAX_VALUE,
              (path, attributes) -> attributes.isSymbolicLink() || attributes.isOther())) {
        specialFiles = found.toList();
      }
      for (Path path : specialFiles) {
        Path displayPath = directory.resolve(realDirectory.relativize(path));
        if (!Files.isSymbolicLink(path)) {
          throw new InvalidInputException(displayPath + ": neither a file nor a directory");
        }
        // A dangling link, such as an editor's lock file, is allowed.
        if (Files.exists(path) && !path.toRealPath().startsWith(realDirectory)) {
          throw new InvalidInputException(
              displayPath + ": a link to outside " + directory + "; replace it with a copy");
        }
      }
    } catch (IOException | UncheckedIOException e) {
      throw new InvalidInputException(directory + ": cannot be listed: " + e);
    }
  }
}
