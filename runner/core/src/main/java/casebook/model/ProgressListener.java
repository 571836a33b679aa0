package casebook.model;

/** Receives progress events of a long operation. It is called from several threads. */
public interface ProgressListener {
  ProgressListener NONE = new ProgressListener() {};

  /** Reports a message to log, such as that a JDK is being installed. */
  default void onMessage(String line) {}

  /** Reports the number of bytes downloaded since the previous call. */
  default void onBytesDownloaded(long bytes) {}

  /** Reports the number of additional runs that were planned. */
  default void onPlanned(int runs) {}

  /** A command has opened a provisioner or an executor. Executions may nest. */
  default void onExecutionStarted() {}

  /** The matching provisioner or executor is closed. */
  default void onExecutionFinished() {}

  default void onStarted(RunSpec run) {}

  default void onFinished(RunSpec run) {}
}
