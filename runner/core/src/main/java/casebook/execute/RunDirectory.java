package casebook.execute;

import casebook.model.Side;
import casebook.worker.internal.Directories;
import casebook.worker.internal.Request;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A run's scratch directory. Data is copied into it, so that a case cannot write to its own
 * directory and an engine never sees a path with spaces or quotes.
 */
public record RunDirectory(Path path) {
  /** Recreates the directory, with the side's data and, if given, the prepared files. */
  void create(Side side, @Nullable Path prepared) throws IOException {
    Directories.delete(path);
    Files.createDirectories(path.resolve(Request.ENGINE));
    Directories.copy(side.data(), path.resolve(Request.DATA));
    Directories.copy(prepared, getTmpDirectory());
  }

  /** Frees the disk space early. This can fail while a thread of the engine is writing. */
  void deleteQuietly() {
    try {
      Directories.delete(path);
    } catch (IOException stillInUse) {
      // WorkerPool.close deletes it with the scratch directory.
    }
  }

  public Path getTmpDirectory() {
    return path.resolve(Request.TMP);
  }

  String expand(String text) {
    return Request.expand(text, path);
  }

  String abbreviate(String text) {
    return Request.abbreviate(text, path);
  }
}
