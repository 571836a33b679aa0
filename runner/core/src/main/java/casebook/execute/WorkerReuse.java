package casebook.execute;

/** How a batch of runs uses workers. A case that requires its own JVM always gets one. */
public enum WorkerReuse {
  /** Runs of a kind share a worker; an idle thread may start a second worker for a long queue. */
  SHARED,
  /** Runs of a kind go through one worker, in the order given. */
  IN_ORDER,
  /** As {@link #IN_ORDER}, and the worker stays for the next such batch. */
  KEPT_WARM,
  /** Each run gets a new JVM. */
  ALONE
}
