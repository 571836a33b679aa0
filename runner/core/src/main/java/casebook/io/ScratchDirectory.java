package casebook.io;

import casebook.worker.internal.Directories;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;

/**
 * A private directory for all that holds a user's data: links, copies and logs. Ctrl-C interrupts
 * the work, waits for it to finish, and deletes the directory too. After {@code kill -9}, the next
 * run removes it.
 */
public final class ScratchDirectory {
  private static final Duration SHUTDOWN_TIMEOUT = Duration.ofMinutes(1);

  private final Path path;

  /** An action that uses a scratch directory. */
  public interface Work<T> {
    T run(ScratchDirectory scratch) throws IOException;
  }

  private ScratchDirectory(Path path) {
    this.path = path;
  }

  public static <T> T use(Work<T> action) throws IOException {
    return use(LockedDirectory.createPrivate(), action);
  }

  /** Uses a new directory in {@code parent}, which a cluster's executors share. */
  public static <T> T useUnder(Path parent, Work<T> action) throws IOException {
    return use(LockedDirectory.createShared(parent), action);
  }

  private static <T> T use(LockedDirectory directory, Work<T> action) throws IOException {
    ScratchDirectory scratch = new ScratchDirectory(directory.getPath());
    Thread actionThread = Thread.currentThread();
    CountDownLatch finished = new CountDownLatch(1);
    Thread shutdownHook = new Thread(() -> interruptAndAwait(actionThread, finished));
    Runtime.getRuntime().addShutdownHook(shutdownHook);
    try {
      return action.run(scratch);
    } catch (RejectedExecutionException executorStoppedFirst) {
      throw new CancellationException("stopped");
    } finally {
      try {
        directory.close();
      } finally {
        finished.countDown();
      }
      try {
        Runtime.getRuntime().removeShutdownHook(shutdownHook);
      } catch (IllegalStateException shuttingDown) {
        // The hook is running, and ends now.
      }
    }
  }

  /** Creates a new, empty directory. */
  public Path createDirectory() {
    try {
      return Files.createDirectory(path.resolve("t" + UUID.randomUUID()));
    } catch (IOException e) {
      throw new UncheckedIOException("cannot write to " + path + ": " + e, e);
    }
  }

  /** Deletes {@code subdirectory} early, to free its disk space. */
  public void remove(Path subdirectory) {
    try {
      Directories.delete(subdirectory);
    } catch (IOException stillInUse) {
      // It is deleted with the whole scratch directory.
    }
  }

  private static void interruptAndAwait(Thread actionThread, CountDownLatch finished) {
    actionThread.interrupt();
    try {
      boolean unused = finished.await(SHUTDOWN_TIMEOUT.toSeconds(), TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
