package casebook.provision.maven;

import casebook.io.AtomicFiles;
import casebook.io.InvalidInputException;
import casebook.io.TextFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Reads and writes a lock of format 2: one class path, with a line for each jar. The content
 * depends on nothing but the class path, so two branches that lock it write identical files.
 */
final class LockFile {
  static final String SUFFIX = ".lock";

  private static final String HEADER =
      "# format 2. Written by `casebook fetch --lock`: SHA-256 and coordinates, in class path order.\n";
  private static final String COUNT_PREFIX = "jars ";
  private static final int FIRST_JAR_INDEX = 2;

  private LockFile() {}

  static List<LockedJar> read(Path file) {
    List<String> lines = TextFiles.read(file).stripTrailing().lines().toList();
    requireHeader(file, lines, 2);
    List<LockedJar> classPath = new ArrayList<>();
    for (int index = FIRST_JAR_INDEX; index < lines.size(); index++) {
      String[] fields = lines.get(index).strip().split(" ", -1);
      if (fields.length != 2) {
        throw createFormatError(file, index + 1, "expected `SHA-256 COORDINATES`");
      }
      try {
        classPath.add(new LockedJar(fields[1], fields[0]));
      } catch (IllegalArgumentException e) {
        throw createFormatError(file, index + 1, String.valueOf(e.getMessage()));
      }
    }
    // The count detects a lost line, which would otherwise make a run fail as if its case had.
    if (classPath.isEmpty() || !lines.get(1).strip().equals(COUNT_PREFIX + classPath.size())) {
      throw createFormatError(
          file, 2, "the jar count does not match the " + classPath.size() + " jar lines");
    }
    return List.copyOf(classPath);
  }

  static void write(Path file, List<LockedJar> classPath) {
    StringBuilder text = new StringBuilder(HEADER + COUNT_PREFIX + classPath.size() + "\n");
    classPath.forEach(jar -> text.append(jar.sha256() + " " + jar.coordinates() + "\n"));
    AtomicFiles.write(file, text.toString());
  }

  static void requireHeader(Path file, List<String> lines, int format) {
    if (lines.isEmpty() || !lines.get(0).startsWith("# format " + format + ".")) {
      throw createFormatError(file, 1, "not a lock of format " + format);
    }
  }

  static InvalidInputException createFormatError(Path file, int lineNumber, String problem) {
    return new InvalidInputException(file, lineNumber, problem + "; restore the file");
  }
}
