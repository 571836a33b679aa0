package casebook.execute;

import casebook.io.LockedDirectory;
import casebook.model.Installation;
import casebook.model.RunSpec;
import casebook.model.WorkerKind;
import casebook.provision.Provisioner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;

/** Starts workers. On close or Ctrl-C, it kills them and deletes the scratch directory. */
final class WorkerPool {
  private final Provisioner provisioner;
  private final WorkerLauncher launcher;
  private final LockedDirectory scratchDirectory;
  private final Path scratch;
  private final Set<WarmWorker> runningWorkers = new HashSet<>();
  private final Map<WorkerKind, WarmWorker> idleWorkers = new ConcurrentHashMap<>();
  private boolean closed;

  WorkerPool(Provisioner provisioner, WorkerLauncher launcher) throws IOException {
    this.launcher = launcher;
    this.provisioner = provisioner;
    this.scratchDirectory = LockedDirectory.createPrivate();
    this.scratch = scratchDirectory.getPath();
  }

  /** Creates a unique directory in the scratch directory. */
  Path createDirectory(String prefix) throws IOException {
    return Files.createTempDirectory(scratch, prefix);
  }

  Optional<WarmWorker> takeIdle(WorkerKind kind) {
    return Optional.ofNullable(idleWorkers.remove(kind));
  }

  WarmWorker start(List<RunSpec> plannedRuns, Installation installation) throws IOException {
    checkOpen();
    WarmWorker worker = new WarmWorker(plannedRuns, installation, provisioner, launcher, scratch);
    synchronized (this) {
      if (closed) {
        worker.kill();
      }
      checkOpen();
      runningWorkers.add(worker);
    }
    return worker;
  }

  synchronized List<Path> getLogFiles() {
    return runningWorkers.stream().map(WarmWorker::getLogFile).toList();
  }

  void release(WorkerKind kind, WarmWorker worker) throws IOException {
    if (idleWorkers.putIfAbsent(kind, worker) != null) {
      stop(worker);
    }
  }

  void stop(WarmWorker worker) throws IOException {
    worker.close();
    synchronized (this) {
      runningWorkers.remove(worker);
    }
  }

  /** Fails once the runner is stopping, so that a worker that it killed is never reported. */
  synchronized void checkOpen() {
    if (closed) {
      throw new CancellationException("stopped");
    }
  }

  synchronized void close() throws IOException {
    closed = true;
    runningWorkers.forEach(WarmWorker::kill);
    for (WarmWorker worker : idleWorkers.values()) {
      worker.close();
    }
    runningWorkers.clear();
    idleWorkers.clear();
    scratchDirectory.close();
    launcher.onScratchDeleted(scratch);
  }
}
