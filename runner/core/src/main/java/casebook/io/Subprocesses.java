package casebook.io;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** Runs external programs. */
public final class Subprocesses {
  private Subprocesses() {}

  /**
   * Runs {@code command}, and returns whether it exited with status 0 within {@code timeout}.
   *
   * @param environment variables to add to the runner's
   */
  public static boolean runToCompletion(
      List<String> command, Map<String, String> environment, Path log, Duration timeout)
      throws IOException {
    ProcessBuilder builder = new ProcessBuilder(command);
    builder.environment().putAll(environment);
    Process process = builder.redirectErrorStream(true).redirectOutput(log.toFile()).start();
    try {
      process.getOutputStream().close();
      return process.waitFor(timeout.toSeconds(), TimeUnit.SECONDS) && process.exitValue() == 0;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    } finally {
      process.destroyForcibly();
    }
  }
}
