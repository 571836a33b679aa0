package casebook.provision.maven;

import casebook.io.InvalidInputException;
import casebook.io.TextFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Reads a lock of format 1: one file for each engine, in which a {@code jar} line numbers a jar and
 * a {@code set} line lists a class path as ranges of those numbers. This format is never written.
 */
final class Format1LockFile {
  private static final Pattern WHITESPACE = Pattern.compile("\\s+");
  private static final Pattern JAR_NUMBER = Pattern.compile("\\d{1,9}");

  private final NavigableMap<Integer, LockedJar> jarsByNumber = new TreeMap<>();
  private final Set<String> coordinates = new HashSet<>();
  private final Map<String, List<LockedJar>> classPathsByKey = new HashMap<>();

  /** Reads {@code file}. A missing file locks nothing. */
  Format1LockFile(Path file) {
    if (!Files.exists(file)) {
      return;
    }
    List<String> lines = TextFiles.read(file).lines().toList();
    LockFile.requireHeader(file, lines, 1);
    // A set line refers to jar lines that follow it, so the first pass reads the jars.
    for (boolean isJarPass : List.of(true, false)) {
      for (int index = 0; index < lines.size(); index++) {
        String line = lines.get(index).strip();
        if (!line.isEmpty() && !line.startsWith("#") && line.startsWith("jar") == isJarPass) {
          try {
            parseLine(List.of(WHITESPACE.split(line, -1)));
          } catch (IllegalArgumentException | InvalidInputException e) {
            throw LockFile.createFormatError(file, index + 1, String.valueOf(e.getMessage()));
          }
        }
      }
    }
  }

  Optional<List<LockedJar>> findClassPath(String key) {
    return Optional.ofNullable(classPathsByKey.get(key));
  }

  List<LockedJar> listJars() {
    return List.copyOf(jarsByNumber.values());
  }

  private void parseLine(List<String> fields) {
    if (fields.get(0).equals("jar") && fields.size() == 4) {
      int number = parseJarNumber(fields.get(1));
      LockedJar jar = new LockedJar(fields.get(3), fields.get(2));
      if (jarsByNumber.put(number, jar) != null || !coordinates.add(jar.coordinates())) {
        throw new IllegalArgumentException(
            "duplicate jar entry " + number + " " + jar.coordinates());
      }
    } else if (fields.get(0).equals("set") && fields.size() >= 4) {
      classPathsByKey.put(
          fields.get(2), fields.stream().skip(3).flatMap(this::expandRange).toList());
    } else {
      throw new IllegalArgumentException(
          "expected `set RELEASE KEY NUMBERS...` or `jar NUMBER SHA-256 COORDINATES`");
    }
  }

  private Stream<LockedJar> expandRange(String range) {
    String[] bounds = range.split("-", 2);
    int first = parseJarNumber(bounds[0]);
    int last = parseJarNumber(bounds[bounds.length - 1]);
    if (last < first || jarsByNumber.subMap(first, true, last, true).size() != last - first + 1) {
      throw new IllegalArgumentException("no jar line for " + range);
    }
    return jarsByNumber.subMap(first, true, last, true).values().stream();
  }

  private static int parseJarNumber(String text) {
    if (!JAR_NUMBER.matcher(text).matches()) {
      throw new IllegalArgumentException("invalid jar number `" + text + "`");
    }
    return Integer.parseInt(text);
  }
}
