package casebook.worker.guard;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/** A set of directory trees. Membership is decided after resolving symbolic links and "..". */
final class WritableDirectories {
  private final List<Path> roots = new CopyOnWriteArrayList<>();

  void add(String directory) {
    Path root = resolve(new File(directory).getAbsoluteFile().toPath());
    if (root != null) {
      roots.add(root);
    }
  }

  /** Whether {@code file} is under a root. For a symbolic link, both it and its target must be. */
  boolean contains(String file) {
    Path path = new File(file).getAbsoluteFile().toPath();
    Path parent = path.getParent();
    return isUnderRoot(resolve(path))
        && (parent == null || !Files.isSymbolicLink(path) || isUnderRoot(resolve(parent)));
  }

  private boolean isUnderRoot(@Nullable Path path) {
    for (Path root : roots) {
      if (path != null && path.startsWith(root)) {
        return true;
      }
    }
    return false;
  }

  /** The real path of a file that need not exist, or null if it is behind a dangling link. */
  private static @Nullable Path resolve(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException missing) {
      Path parent = path.getParent();
      if (parent == null || Files.isSymbolicLink(path)) {
        return null;
      }
      Path realParent = resolve(parent);
      return realParent == null ? null : realParent.resolve(path.getFileName()).normalize();
    }
  }
}
