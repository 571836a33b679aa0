package casebook.execute;

import static java.util.Objects.requireNonNullElse;

import casebook.engine.RunRouter;
import casebook.model.Attempt;
import casebook.model.FailureKind;
import casebook.model.Installation;
import casebook.model.Observation;
import casebook.model.ProgressListener;
import casebook.model.ProvisionException;
import casebook.model.RunSpec;
import casebook.model.WorkerKind;
import casebook.provision.Provisioner;
import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Executes runs on workers, concurrently. A failure (missing jars, a crash, a timeout) affects only
 * its run, and is returned as that run's observation.
 */
public final class RunExecutor implements AutoCloseable {
  private static final long BYTES_PER_WORKER = 1536L << 20;

  private final Provisioner provisioner;
  private final WorkerLauncher launcher;
  private final int jobs;
  private final RunLogs logs;
  private final ProgressListener progress;
  private final WorkerPool workers;
  private final ExecutorService workerThreads;
  private final ExecutorService downloadThreads = createThreadPool(2);
  private final Map<WorkerKind, Future<Installation>> installations = new ConcurrentHashMap<>();
  private final RunDirectories directories;
  private volatile RunRouter router = RunRouter.LOCAL;
  private final CompletableFuture<Boolean> idleThreadAvailable = new CompletableFuture<>();
  private final Thread shutdownHook = new Thread(this::stop);

  /**
   * Creates an executor with {@code jobs} worker threads.
   *
   * @param logs the directory for what engines print
   */
  public RunExecutor(
      Provisioner provisioner,
      WorkerLauncher launcher,
      int jobs,
      Path logs,
      ProgressListener progress)
      throws IOException {
    this.provisioner = provisioner;
    this.launcher = launcher;
    this.jobs = jobs;
    this.logs = new RunLogs(logs);
    this.progress = progress;
    this.workers = new WorkerPool(provisioner, launcher);
    this.directories = new RunDirectories(workers);
    this.workerThreads = createThreadPool(jobs);
    Runtime.getRuntime().addShutdownHook(shutdownHook);
  }

  /**
   * Returns one worker for each core, at least two, and no more than the machine's memory holds.
   */
  public static int getDefaultJobCount() {
    long memory =
        ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize();
    return (int)
        Math.max(
            1,
            Math.min(
                Math.max(2, Runtime.getRuntime().availableProcessors()),
                memory / BYTES_PER_WORKER - 1));
  }

  /** Routes all later runs through {@code newRouter}. */
  public RunExecutor withRouter(RunRouter newRouter) {
    router = newRouter;
    return this;
  }

  /** Lets workers that start later read these files of the user's, even from a container. */
  public void allowReading(List<Path> files) {
    launcher.allowReading(files);
  }

  public List<Attempt> execute(List<RunSpec> runs, WorkerReuse workerReuse) {
    return execute(runs, workerReuse, attempt -> {});
  }

  /** Returns an attempt for each run, in order. Calls to {@code listener} are serialized. */
  public List<Attempt> execute(
      List<RunSpec> runs, WorkerReuse workerReuse, Consumer<Attempt> listener) {
    return executeAndFollow(
        runs,
        workerReuse,
        attempt -> {
          listener.accept(attempt);
          return List.of();
        });
  }

  /**
   * Lets each attempt request follow-up runs, which use its worker while that is warm. They must
   * need no new {@code prepare}. Their attempts come after those of the given runs.
   */
  public List<Attempt> executeAndFollow(
      List<RunSpec> runs, WorkerReuse workerReuse, Function<Attempt, List<RunSpec>> followUps) {
    RunBatch batch = new RunBatch(runs, workerReuse);
    progress.onPlanned(runs.size());
    List<RunSpec> prepares = directories.listPendingPrepares(runs);
    // Downloads run ahead of the worker threads, in the order in which they will be needed.
    for (WorkerKind kind :
        Stream.concat(
                prepares.stream().map(RunSpec::getWorkerKind), batch.getWorkerKinds().stream())
            .toList()) {
      Future<Installation> unused = installAsync(kind);
    }
    if (!prepares.isEmpty()) {
      prepare(prepares, workerReuse == WorkerReuse.SHARED ? batch.getInitialRuns(jobs) : Map.of());
    }
    return executeBatch(batch, followUps, Map.of());
  }

  /** Executes each {@code prepare} that these runs need and that has not run yet. */
  public void prepare(List<RunSpec> runs) {
    prepare(directories.listPendingPrepares(runs), Map.of());
  }

  private void prepare(List<RunSpec> prepares, Map<WorkerKind, List<RunSpec>> nextBatchRuns) {
    progress.onPlanned(prepares.size());
    executeBatch(new RunBatch(prepares, WorkerReuse.SHARED), this::recordPrepare, nextBatchRuns);
  }

  private List<RunSpec> recordPrepare(Attempt attempt) {
    directories.recordPrepare(attempt);
    return List.of();
  }

  /**
   * @param nextBatchRuns the runs that the next batch starts with, for which workers are kept warm
   */
  private List<Attempt> executeBatch(
      RunBatch batch,
      Function<Attempt, List<RunSpec>> followUps,
      Map<WorkerKind, List<RunSpec>> nextBatchRuns) {
    SortedMap<Integer, Attempt> attempts = new TreeMap<>();
    Callable<Boolean> workerThread =
        () -> {
          for (RunBatch.RunQueue queue = batch.nextQueue();
              queue != null;
              queue = batch.nextQueue()) {
            RunBatch.RunQueue current = queue;
            drainQueue(
                queue,
                batch.getWorkerReuse(),
                nextBatchRuns.getOrDefault(queue.kind(), List.of()),
                (index, attempt) -> {
                  synchronized (attempts) {
                    attempts.put(index, attempt);
                    List<RunSpec> followUpRuns = followUps.apply(attempt);
                    progress.onPlanned(followUpRuns.size());
                    followUpRuns.forEach(run -> batch.add(current, run));
                  }
                });
          }
          idleThreadAvailable.complete(true);
          return true;
        };
    try {
      for (Future<Boolean> result :
          workerThreads.invokeAll(Collections.nCopies(jobs, workerThread))) {
        result.get();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("stopped");
    } catch (ExecutionException e) {
      throw e.getCause() instanceof RuntimeException cause
          ? cause
          : new IllegalStateException(e.getCause());
    }
    return List.copyOf(attempts.values());
  }

  /** Starts {@code work} once a worker thread is idle, so that it takes no core from a worker. */
  public <T> CompletableFuture<T> runWhenIdle(Supplier<T> work) {
    return idleThreadAvailable.thenApplyAsync(unused -> work.get());
  }

  /** Returns the unmasked log files of the running workers. Each is deleted with its worker. */
  public List<Path> getWorkerLogs() {
    return workers.getLogFiles();
  }

  @Override
  public void close() {
    stop();
    idleThreadAvailable.complete(true);
    try {
      Runtime.getRuntime().removeShutdownHook(shutdownHook);
    } catch (IllegalStateException shuttingDown) {
      // The hook is running, and does the same.
    }
  }

  private void stop() {
    try {
      workers.close();
    } catch (IOException e) {
      progress.onMessage("Could not delete the scratch directory: " + e);
    }
    downloadThreads.shutdownNow();
    workerThreads.shutdownNow();
  }

  private void drainQueue(
      RunBatch.RunQueue queue,
      WorkerReuse workerReuse,
      List<RunSpec> nextBatchRuns,
      BiConsumer<Integer, Attempt> sink)
      throws IOException, InterruptedException {
    WarmWorker worker = null;
    for (RunBatch.Entry entry = queue.entries().poll();
        entry != null;
        entry = queue.entries().poll()) {
      RunSpec run = entry.run();
      progress.onStarted(run);
      Attempt attempt =
          router
              .findUnsupportedReason(run)
              .map(reason -> Attempt.notStarted(run, reason))
              .or(() -> directories.findFailedPrepare(run))
              .orElse(null);
      try {
        if (attempt == null) {
          worker = worker != null ? worker : acquireWorker(run, queue, workerReuse, nextBatchRuns);
          attempt =
              router.translateAttempt(
                  run, directories.execute(worker, router.route(run), allocateLogFile(run)));
        }
      } catch (ExecutionException e) {
        attempt =
            Attempt.notStarted(run, toProvisioningFailure(requireNonNullElse(e.getCause(), e)));
      } catch (IOException | UncheckedIOException e) {
        attempt =
            Attempt.notStarted(
                run, new Observation.NotRun(FailureKind.IO_ERROR, describeFailure(e)));
      }
      workers.checkOpen();
      progress.onFinished(run);
      sink.accept(entry.index(), attempt);
      if (worker != null && (run.needsOwnJvm() || !worker.isReusable())) {
        workers.stop(worker);
        worker = null;
      }
    }
    if (worker != null && (workerReuse == WorkerReuse.KEPT_WARM || !nextBatchRuns.isEmpty())) {
      workers.release(queue.kind(), worker);
    } else if (worker != null) {
      workers.stop(worker);
    }
  }

  private WarmWorker acquireWorker(
      RunSpec run, RunBatch.RunQueue queue, WorkerReuse workerReuse, List<RunSpec> nextBatchRuns)
      throws IOException, ExecutionException, InterruptedException {
    WorkerKind kind = run.getWorkerKind();
    boolean canReuseWorker =
        (workerReuse == WorkerReuse.KEPT_WARM || workerReuse == WorkerReuse.SHARED)
            && !run.needsOwnJvm();
    Optional<WarmWorker> idle =
        canReuseWorker ? workers.takeIdle(kind).filter(WarmWorker::isReusable) : Optional.empty();
    if (idle.isPresent()) {
      return idle.get();
    }
    return workers.start(
        Stream.of(List.of(run), queue.runs(), nextBatchRuns).flatMap(List::stream).toList(),
        installAsync(kind).get());
  }

  private Future<Installation> installAsync(WorkerKind kind) {
    return installations.computeIfAbsent(
        kind, unused -> downloadThreads.submit(() -> launcher.install(kind, provisioner)));
  }

  /** A plain IOException is the runner's own, and its message is complete. */
  private static String describeFailure(Exception failure) {
    return failure.getClass() == IOException.class
        ? String.valueOf(failure.getMessage())
        : failure.toString();
  }

  private static Observation toProvisioningFailure(Throwable cause) {
    String reason =
        cause instanceof ProvisionException ? String.valueOf(cause.getMessage()) : cause.toString();
    return cause instanceof ProvisionException failure
            && failure.getKind() == ProvisionException.Kind.UNSUPPORTED
        ? new Observation.Unsupported(reason)
        : new Observation.NotRun(FailureKind.PROVISIONING, reason);
  }

  private Path allocateLogFile(RunSpec run) {
    String name = run.caseId() + "/" + run.side().name() + "-" + run.side().release().version();
    return logs.allocatePath(name, ".log");
  }

  private static ExecutorService createThreadPool(int threads) {
    return Executors.newFixedThreadPool(
        threads,
        task -> {
          Thread thread = new Thread(task, "casebook-executor");
          thread.setDaemon(true);
          return thread;
        });
  }
}
