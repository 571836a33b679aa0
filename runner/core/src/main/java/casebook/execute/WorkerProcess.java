package casebook.execute;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.awaitility.Awaitility.await;

import casebook.model.FailureKind;
import casebook.model.Observation;
import casebook.model.RunSpec;
import casebook.model.Side;
import casebook.worker.internal.Request;
import casebook.worker.internal.Response;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.awaitility.core.ConditionTimeoutException;

/** One worker's JVM, and the exchange of files with it. */
final class WorkerProcess {
  private static final long MAX_LOG_BYTES = 256L << 20;
  private static final int RETAINED_LOG_BYTES = 1 << 20;
  private static final Duration POLL_INTERVAL = Duration.ofMillis(4);

  private final WorkerChannel channel;
  private final Process process;
  private final Path directory;
  private final File log;
  private long logOffset;

  /** The worker did not respond. */
  static final class FailedException extends Exception {
    private static final long serialVersionUID = 1;

    private final FailureKind kind;

    private FailedException(FailureKind kind, String reason) {
      super(reason);
      this.kind = kind;
    }

    Observation toObservation() {
      return new Observation.NotRun(kind, String.valueOf(getMessage()));
    }
  }

  WorkerProcess(WorkerLauncher launcher, WorkerLauncher.Launch launch) throws IOException {
    this.directory = launch.directory();
    this.log = launch.getLogFile().toFile();
    this.channel = launcher.start(launch);
    this.process = channel.process();
  }

  Response call(Request request, RunDirectory runDirectory, RunSpec run)
      throws IOException, FailedException {
    Side side = run.side();
    Duration timeout = side.jvm().timeout();
    Path response = directory.resolve(Response.FILE);
    sendSignal(channel.sendRequest(request, runDirectory, side.role() == Side.Role.PREPARE));
    try {
      await()
          .dontCatchUncaughtExceptions()
          .pollInSameThread()
          .pollDelay(Duration.ZERO)
          .pollInterval(POLL_INTERVAL)
          .atMost(timeout)
          .until(() -> Files.exists(response) || !process.isAlive() || isLogLimitExceeded());
    } catch (ConditionTimeoutException e) {
      String hint = run.task() == null ? "; `timeout:` in the case raises the limit" : "";
      throw new FailedException(
          FailureKind.TIMEOUT, "timed out after " + timeout.toSeconds() + " s" + hint);
    }
    if (Files.exists(response)) {
      try {
        return ResponseDecoder.readResponse(response, run.task());
      } finally {
        Files.delete(response);
      }
    }
    if (process.isAlive()) {
      throw new FailedException(
          FailureKind.LOG_TOO_LARGE,
          "printed more than the limit of " + (MAX_LOG_BYTES >> 20) + " MB");
    }
    throw new FailedException(
        FailureKind.WORKER_EXIT,
        "the worker's JVM ended with status "
            + process.exitValue()
            + " before the run did: "
            + channel.describeFailure(process.exitValue()));
  }

  Path getLogFile() {
    return log.toPath();
  }

  boolean isAlive() {
    return process.isAlive();
  }

  /** Returns the tail of the worker's output since the previous call. */
  String takeLog() throws IOException {
    long end = log.length();
    long start = Math.max(logOffset, end - RETAINED_LOG_BYTES);
    String truncationNotice =
        start > logOffset ? "[" + (start - logOffset) + " earlier bytes left out]\n" : "";
    logOffset = end;
    try (InputStream input = new FileInputStream(log)) {
      input.skipNBytes(start);
      return truncationNotice + new String(input.readNBytes((int) (end - start)), UTF_8);
    }
  }

  /** Kills the worker and all that it started. It holds no state that needs a graceful shutdown. */
  void kill() {
    List<ProcessHandle> descendants = process.descendants().toList();
    process.destroyForcibly();
    descendants.forEach(ProcessHandle::destroyForcibly);
    process.onExit().join();
  }

  private void sendSignal(String line) throws IOException {
    try {
      WorkerChannel.signal(process, line);
    } catch (IOException e) {
      // A JVM that refuses its flags closes the pipe; the caller reports the exit status.
      if (process.onExit().completeOnTimeout(process, 5, TimeUnit.SECONDS).join().isAlive()) {
        throw e;
      }
    }
  }

  private boolean isLogLimitExceeded() {
    return log.length() - logOffset > MAX_LOG_BYTES;
  }
}
