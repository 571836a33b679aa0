package casebook.load;

import casebook.io.InvalidInputException;
import casebook.io.TextFiles;
import casebook.model.Case;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds case directories at any depth below a root. A case's id is its directory's name. */
final class CaseFinder {
  // A directory with a script but no case.yaml is reported as an invalid case, not skipped.
  private static final List<String> MARKER_FILES =
      List.of(Case.FILE, "case.yml", "repro.sql", "Repro.java");

  private CaseFinder() {}

  /**
   * Returns each case's directory by id.
   *
   * @throws InvalidInputException if two cases have the same id
   */
  static Map<String, Path> findCases(Path root) {
    Map<String, Path> directories = new HashMap<>();
    collectCases(root, directories);
    return directories;
  }

  static boolean isCaseDirectory(Path path) {
    return MARKER_FILES.stream().anyMatch(name -> Files.exists(path.resolve(name)));
  }

  private static void collectCases(Path parent, Map<String, Path> directories) {
    for (Path child : TextFiles.walk(parent, 1)) {
      String name = TextFiles.getFileName(child);
      if (isCaseDirectory(child)) {
        Path duplicate = directories.put(name, child);
        if (duplicate != null) {
          throw new InvalidInputException(
              "duplicate case id `%s`: %s and %s".formatted(name, duplicate, child));
        }
      } else if (isGroupDirectory(child)) {
        collectCases(child, directories);
      }
    }
  }

  /** Excludes a link, which could form a cycle, and a Maven project, which export writes. */
  private static boolean isGroupDirectory(Path path) {
    return !path.endsWith(FixtureRepository.DIRECTORY)
        && !Files.isSymbolicLink(path)
        && !Files.exists(path.resolve("pom.xml"));
  }
}
