package casebook.worker.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.nio.file.StandardCopyOption;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.jspecify.annotations.Nullable;

/**
 * The worker's main class. For each line on standard input it reads the request file in its
 * directory and writes the response file; standard output and error are left to the engine, as its
 * log. When standard input ends, the runner is gone, and the worker halts whatever it is doing.
 */
public final class Worker {
  private Worker() {}

  /** What the worker does for a line on standard input. */
  interface SignalHandler {
    void handle(String line) throws IOException, ClassNotFoundException;
  }

  /**
   * Takes the worker's directory and, optionally, a directory to remove once the runner is gone.
   */
  public static void main(String[] arguments) {
    Path directory = Paths.get(arguments[0]);
    RequestHandler requestHandler = new RequestHandler();
    serve(
        Paths.get(arguments[arguments.length - 1]),
        line ->
            writeResponse(
                requestHandler.handle((Request) read(directory.resolve(Request.FILE))), directory));
  }

  static void serve(@Nullable Path scratch, SignalHandler handler) {
    BlockingQueue<String> signals = new LinkedBlockingQueue<>();
    BufferedReader runnerInput = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    System.setIn(new ByteArrayInputStream(new byte[0]));
    new Thread(() -> readSignals(runnerInput, signals, scratch), "casebook-stdin-reader").start();
    try {
      while (true) {
        handler.handle(signals.take());
      }
    } catch (Throwable thrown) {
      log("the worker failed: " + thrown);
      Runtime.getRuntime().halt(1);
    }
  }

  @SuppressWarnings("SystemOut") // Standard error is the worker's log.
  static void log(String line) {
    System.err.println("casebook: " + line);
  }

  private static void readSignals(
      BufferedReader runnerInput, BlockingQueue<String> signals, @Nullable Path scratch) {
    try {
      runnerInput.lines().forEach(signals::add);
      if (scratch != null) {
        Directories.delete(scratch);
      }
    } catch (IOException e) {
      log("could not remove " + scratch + ": " + e);
    } finally {
      Runtime.getRuntime().halt(0);
    }
  }

  @SuppressWarnings("BanSerializableRead") // The runner that started this JVM wrote the file.
  static Object read(Path file) throws IOException, ClassNotFoundException {
    try (ObjectInputStream input =
        new ObjectInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
      return input.readObject();
    }
  }

  /** Writes a request or a response, and closes the stream. */
  public static void write(Serializable message, OutputStream stream) throws IOException {
    try (ObjectOutputStream output = new ObjectOutputStream(new BufferedOutputStream(stream))) {
      output.writeObject(message);
    }
  }

  private static void writeResponse(Response response, Path directory) throws IOException {
    Thread.interrupted(); // A case may leave the flag set, which would close the file.
    Path temporaryFile = directory.resolve(Response.FILE + ".draft");
    write(response, Files.newOutputStream(temporaryFile));
    Files.move(temporaryFile, directory.resolve(Response.FILE), StandardCopyOption.ATOMIC_MOVE);
  }
}
