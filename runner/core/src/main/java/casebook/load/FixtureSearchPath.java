package casebook.load;

import casebook.io.InvalidInputException;
import casebook.io.NameSuggester;
import casebook.io.TextFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Fixture directories, in which an entry of an earlier one hides a later one's of the same name.
 */
record FixtureSearchPath(List<Path> directories) {
  /**
   * Returns the entry {@code name + suffix} of the subdirectory for {@code kind}, such as "driver".
   *
   * @throws InvalidInputException if no directory has it
   */
  Path getEntry(String kind, String suffix, String name) {
    Map<String, Path> entries = listEntries(kind + "s", suffix);
    Path entry = entries.get(name);
    if (entry == null) {
      throw new InvalidInputException(
          NameSuggester.formatUnknownName(kind, name, entries.keySet()));
    }
    return entry;
  }

  /** Returns the entries of {@code subdirectory} that end in {@code suffix}, by name without it. */
  Map<String, Path> listEntries(String subdirectory, String suffix) {
    Map<String, Path> entries = new TreeMap<>();
    for (Path directory : directories) {
      for (Path path : TextFiles.walk(directory.resolve(subdirectory), 1)) {
        String name = TextFiles.getFileName(path);
        if (name.endsWith(suffix)) {
          entries.putIfAbsent(name.substring(0, name.length() - suffix.length()), path);
        }
      }
    }
    return entries;
  }
}
