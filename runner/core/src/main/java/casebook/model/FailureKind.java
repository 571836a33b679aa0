package casebook.model;

/** Why a run produced no result. Code branches on this, and never on the failure's message. */
public enum FailureKind {
  /** The release's jars, its JDK or the container image are unavailable. */
  PROVISIONING,
  /** The driver could not open a session. */
  ENGINE_START,
  TIMEOUT,
  /** The worker's JVM exited before it responded. */
  WORKER_EXIT,
  /** The worker printed more than the log size limit. */
  LOG_TOO_LARGE,
  /** The result exceeds the row or size limit. */
  RESULT_TOO_LARGE,
  OUT_OF_MEMORY,
  DISK_FULL,
  /** The engine needs a native library that this platform lacks. */
  NATIVE_LIBRARY,
  /** The write guard refused an operation of a user's script. */
  WRITE_REFUSED,
  /** The engine cannot read a table that the user supplied. */
  UNREADABLE_TABLE,
  /** No run of this release can use the cluster. */
  CLUSTER_UNUSABLE,
  /** The cluster lost an executor or the application during the run. */
  CLUSTER_OUTAGE,
  /** The runner could not read or write a file, or the worker's response is malformed. */
  IO_ERROR,
  /** The kind was not recorded, as in a stored result. */
  UNKNOWN
}
