package casebook.io;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Reads UTF-8 text files, without a byte-order mark and with Unix line endings. */
public final class TextFiles {
  public static final int MAX_BYTES = 8 << 20;

  private TextFiles() {}

  public static String read(Path file) {
    try {
      if (Files.size(file) > MAX_BYTES) {
        throw new InvalidInputException(
            file + ": larger than the limit of " + (MAX_BYTES >> 20) + " MB");
      }
      String text = Files.readString(file);
      return (text.startsWith("\uFEFF") ? text.substring(1) : text)
          .replace("\r\n", "\n")
          .replace('\r', '\n');
    } catch (NoSuchFileException e) {
      throw new InvalidInputException(file + ": no such file");
    } catch (CharacterCodingException e) {
      throw new InvalidInputException(file + ": not UTF-8 text; save it as UTF-8");
    } catch (IOException e) {
      throw new InvalidInputException(file + ": cannot be read: " + e);
    }
  }

  /** Reads the Java files in {@code directory}, down to {@code depth}, by relative path. */
  public static SortedMap<String, String> readJavaSources(Path directory, int depth) {
    SortedMap<String, String> sources = new TreeMap<>();
    for (Path path : walk(directory, depth)) {
      if (path.toString().endsWith(".java") && Files.isRegularFile(path)) {
        sources.put(directory.relativize(path).toString(), read(path));
      }
    }
    return sources;
  }

  /** Lists the non-hidden entries down to {@code depth}, sorted. Empty for a missing directory. */
  public static List<Path> walk(Path directory, int depth) {
    if (!Files.isDirectory(directory)) {
      return List.of();
    }
    // Unlike a walk, a listing does not fail on an entry that another process has just removed.
    try (Stream<Path> paths =
        depth == 1
            ? Files.list(directory)
            : Files.walk(directory, depth, FileVisitOption.FOLLOW_LINKS).skip(1)) {
      return paths.filter(path -> !getFileName(path).startsWith(".")).sorted().toList();
    } catch (IOException | UncheckedIOException e) {
      throw new InvalidInputException(directory + ": cannot be listed: " + e);
    }
  }

  public static String getFileName(Path path) {
    return String.valueOf(path.getFileName());
  }
}
