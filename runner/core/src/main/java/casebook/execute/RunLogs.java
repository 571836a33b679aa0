package casebook.execute;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import casebook.io.AtomicFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * Names and writes the files of a log directory. Each starts with {@link #HEADER}. An existing file
 * without that header is never replaced: its name is skipped.
 */
public final class RunLogs {
  public static final String HEADER = "# Casebook log\n";

  private final Path directory;
  private final Map<String, Integer> lastSuffixes = new HashMap<>();

  public RunLogs(Path directory) {
    this.directory = directory;
  }

  /**
   * Returns the first path of {@code name}, {@code name-2}, {@code name-3} and so on that this
   * instance has not returned before, and that is unused or holds an earlier log.
   */
  public synchronized Path allocatePath(String name, String extension) {
    Path file;
    do {
      int suffix = lastSuffixes.merge(name, 1, Integer::sum);
      file = directory.resolve(name + (suffix == 1 ? "" : "-" + suffix) + extension);
    } while (Files.exists(file, NOFOLLOW_LINKS) && !hasHeader(file));
    return file;
  }

  static void writeLog(Path file, String engineOutput) {
    AtomicFiles.write(
        file,
        HEADER
            + (engineOutput.isBlank()
                ? "The engine printed nothing during this run.\n"
                : engineOutput));
  }

  private static boolean hasHeader(Path file) {
    if (!Files.isRegularFile(file, NOFOLLOW_LINKS)) {
      return false;
    }
    byte[] header = HEADER.getBytes(UTF_8);
    try (InputStream input = Files.newInputStream(file)) {
      return Arrays.equals(input.readNBytes(header.length), header);
    } catch (IOException unreadable) {
      return false;
    }
  }
}
