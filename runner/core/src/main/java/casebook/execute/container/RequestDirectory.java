package casebook.execute.container;

import casebook.worker.internal.ContainerWorker;
import casebook.worker.internal.Directories;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The directory through which a container gets its requests, mounted read-only. It lies in a
 * private directory, so its contents can be readable by the container's user, whatever its uid on
 * the host.
 */
final class RequestDirectory {
  private final Path directory;
  private int requestCount;

  /** Writes the files of one request. */
  interface ContentWriter {
    void write(Path requestPath) throws IOException;
  }

  RequestDirectory(Path parent) throws IOException {
    directory = makeWorldReadable(Files.createTempDirectory(parent, "inbox"));
  }

  Map<Path, Path> getMount() {
    return Map.of(Path.of(ContainerWorker.INBOX), directory);
  }

  /** Replaces the previous request with a new one, and returns its name. */
  String writeRequest(ContentWriter writer) throws IOException {
    Directories.delete(directory.resolve(String.valueOf(requestCount)));
    String name = String.valueOf(++requestCount);
    Path requestPath = Files.createDirectory(directory.resolve(name));
    writer.write(requestPath);
    makeWorldReadable(requestPath);
    return name;
  }

  /** Lets every user read a file or directory that the runner created. */
  static Path makeWorldReadable(Path root) throws IOException {
    try (Stream<Path> paths = Files.walk(root)) {
      for (Path path : paths.toList()) {
        Files.setPosixFilePermissions(
            path,
            PosixFilePermissions.fromString(Files.isDirectory(path) ? "rwxr-xr-x" : "rw-r--r--"));
      }
    }
    return root;
  }
}
