package casebook.execute;

import static java.nio.charset.StandardCharsets.UTF_8;

import casebook.worker.internal.Request;
import casebook.worker.internal.Worker;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;

/** The connection to a running worker. */
public interface WorkerChannel {
  Process process();

  /**
   * Writes a request for the worker, whose response will appear in the worker's directory.
   *
   * @param returnTmp whether later runs read what this one writes to {@code ${tmp}}
   * @return the line to write to the worker's standard input
   */
  String sendRequest(Request request, RunDirectory directory, boolean returnTmp) throws IOException;

  /** Describes the possible causes of the exit {@code status}. */
  default String describeFailure(int status) {
    return "a crash, a kill or System.exit";
  }

  static void write(Serializable message, Path file) throws IOException {
    Worker.write(message, Files.newOutputStream(file));
  }

  static void signal(Process worker, String line) throws IOException {
    worker.getOutputStream().write((line + "\n").getBytes(UTF_8));
    worker.getOutputStream().flush();
  }
}
