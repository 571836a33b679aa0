package casebook.commands.debug;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.awaitility.Awaitility.await;

import casebook.execute.RunExecutor;
import casebook.execute.WorkerReuse;
import casebook.io.InvalidInputException;
import casebook.io.SecretMasker;
import casebook.model.Attempt;
import casebook.model.JvmOptions;
import casebook.model.RunSpec;
import casebook.model.SecretCollector;
import casebook.model.Side;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One run in a JVM that waits for a debugger, with its output streamed to a listener. */
final class DebugSession {
  static final String HOST = "127.0.0.1";

  private static final Duration NO_TIMEOUT = Duration.ofDays(36_500);
  private static final Duration POLL_INTERVAL = Duration.ofMillis(50);
  private static final Pattern LISTENING_LINE =
      Pattern.compile("Listening for transport dt_socket at address: (\\d+)");
  // JDK 8 writes "[Loaded A from B]", and later ones "[0.1s][info][class,load] A source: B".
  private static final Pattern CLASS_LOADED_LINE =
      Pattern.compile(
          "\\[Loaded (\\S+) (?:from|by) (.*)]|\\[.*class,load\\s*] (\\S+) source: (.*)");
  private static final Pattern OTHER_CLASS_LOG_LINE =
      Pattern.compile("\\[Opened .*|\\[.*class,load\\s*].*");

  private final RunSpec run;
  private final SecretMasker masker;
  private final Listener listener;
  private final ByteArrayOutputStream line = new ByteArrayOutputStream();
  private @Nullable InputStream log;
  private boolean hasReportedPort;

  /** Receives the events in the worker's output. */
  interface Listener {
    /** A debugger can attach. */
    void onListening(int port);

    void onOutput(String line);

    void onClassLoaded(String className, String source);
  }

  /** Creates a session that listens on {@code port}, or on a free port if it is 0. */
  DebugSession(RunSpec run, int port, boolean logClasses, Listener listener) {
    Side side = run.side();
    JvmOptions jvm = side.jvm();
    List<String> flags = new ArrayList<>(jvm.flags());
    flags.add("-agentlib:jdwp=transport=dt_socket,server=y,suspend=y,address=" + HOST + ":" + port);
    if (logClasses) {
      flags.add("-verbose:class");
    }
    Side suspendedSide = side.withJvm(jvm.with(flags, true, NO_TIMEOUT));
    this.run =
        new RunSpec(
            run.caseId(), suspendedSide.withDefaultConf(side.release().engine().debugConf()));
    this.masker = SecretCollector.createMasker(side);
    this.listener = listener;
  }

  static void requireFreePort(int port) {
    try (ServerSocket unused = new ServerSocket(port, 1, InetAddress.getAllByName(HOST)[0])) {
      // A successful bind shows that the port is free.
    } catch (IOException | IllegalArgumentException e) {
      throw new InvalidInputException(
          "cannot listen on "
              + HOST
              + ":"
              + port
              + " ("
              + e.getMessage()
              + "); --port 0 selects a free port");
    }
  }

  /** Returns when the run has ended. The executor must have no other work. */
  Attempt execute(RunExecutor executor) {
    // Prepared first, so that the only worker from here on is the one that waits.
    executor.prepare(List.of(run));
    CompletableFuture<Attempt> attempt =
        CompletableFuture.supplyAsync(
            () -> executor.execute(List.of(run), WorkerReuse.ALONE).get(0));
    await()
        .dontCatchUncaughtExceptions()
        .pollInSameThread()
        .pollInterval(POLL_INTERVAL)
        .forever()
        .until(
            () -> {
              boolean ended = attempt.isDone();
              readNewLogLines(executor);
              return ended;
            });
    try {
      if (log != null) {
        log.close();
      }
      return attempt.join();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }

  /** The file stays readable through this stream after the worker's directory is removed. */
  private void readNewLogLines(RunExecutor executor) throws IOException {
    for (Path file : log == null ? executor.getWorkerLogs() : List.<Path>of()) {
      try {
        log = new BufferedInputStream(Files.newInputStream(file));
      } catch (NoSuchFileException alreadyEnded) {
        // The attempt reports why the worker exited.
      }
    }
    for (int next = log == null ? -1 : log.read(); log != null && next >= 0; next = log.read()) {
      if (next == '\n') {
        handleLogLine(line.toString(UTF_8));
        line.reset();
      } else {
        line.write(next);
      }
    }
  }

  private void handleLogLine(String text) {
    Matcher listening = LISTENING_LINE.matcher(text);
    Matcher loaded = CLASS_LOADED_LINE.matcher(text);
    if (listening.find()) {
      // The JVM repeats this line after each detach.
      if (!hasReportedPort) {
        hasReportedPort = true;
        listener.onListening(Integer.parseInt(listening.group(1)));
      }
    } else if (loaded.matches()) {
      int group = loaded.group(1) == null ? 3 : 1;
      listener.onClassLoaded(loaded.group(group), loaded.group(group + 1));
    } else if (!OTHER_CLASS_LOG_LINE.matcher(text).matches()) {
      listener.onOutput(masker.mask(text));
    }
  }
}
