package casebook.commands.trial;

import static org.awaitility.Awaitility.await;

import casebook.io.InvalidInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.Optional;

/** Waits for a file to be saved. It polls, which works on every file system and for any editor. */
final class FileWatcher {
  private static final Duration POLL_INTERVAL = Duration.ofMillis(20);

  private final Path file;
  private Optional<FileState> lastReported;
  private Optional<FileState> lastPolled;

  private record FileState(FileTime modified, long size) {}

  FileWatcher(Path file) {
    this.file = file;
    this.lastReported = readState();
    this.lastPolled = lastReported;
    if (lastReported.isEmpty()) {
      throw new InvalidInputException(file + ": no such file");
    }
  }

  /** Returns true after a change, even one before this call; false if the thread is interrupted. */
  boolean awaitChange() {
    try {
      await()
          .dontCatchUncaughtExceptions()
          .pollInSameThread()
          .pollInterval(POLL_INTERVAL)
          .forever()
          .until(this::hasStableChange);
    } catch (Exception e) {
      // Awaitility throws an InterruptedException without declaring it.
      if (e instanceof InterruptedException) {
        return false;
      }
      throw e;
    }
    lastReported = lastPolled;
    return !Thread.interrupted();
  }

  /**
   * An editor may remove the file or write it in steps, so a change must be stable for one poll.
   */
  private boolean hasStableChange() {
    Optional<FileState> previous = lastPolled;
    lastPolled = readState();
    return Thread.currentThread().isInterrupted()
        || (lastPolled.isPresent()
            && lastPolled.equals(previous)
            && !lastPolled.equals(lastReported));
  }

  private Optional<FileState> readState() {
    try {
      BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
      return Optional.of(new FileState(attributes.lastModifiedTime(), attributes.size()));
    } catch (IOException missing) {
      return Optional.empty();
    }
  }
}
