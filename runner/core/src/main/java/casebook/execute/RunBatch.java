package casebook.execute;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toMap;

import casebook.model.RunSpec;
import casebook.model.WorkerKind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/** The runs of one call, in queues that can each share a worker, assigned longest first. */
final class RunBatch {
  // A second worker pays for its start only if about this many runs are still waiting.
  private static final int SECOND_WORKER_THRESHOLD = 30;

  private final WorkerReuse workerReuse;
  private final List<RunQueue> queues = new ArrayList<>();
  private final Queue<RunQueue> unstartedQueues;
  private int runCount;

  /** A run and its index in the batch. */
  record Entry(int index, RunSpec run) {}

  /** Runs that wait for one kind of worker. */
  record RunQueue(WorkerKind kind, Queue<Entry> entries) {
    List<RunSpec> runs() {
      return entries.stream().map(Entry::run).toList();
    }
  }

  RunBatch(List<RunSpec> runs, WorkerReuse workerReuse) {
    this.workerReuse = workerReuse;
    Map<WorkerKind, RunQueue> shared = new HashMap<>();
    for (RunSpec run : runs) {
      RunQueue queue =
          needsOwnWorker(run)
              ? createQueue(run.getWorkerKind())
              : shared.computeIfAbsent(run.getWorkerKind(), this::createQueue);
      queue.entries().add(new Entry(runCount++, run));
    }
    queues.sort(comparing(queue -> -queue.entries().size()));
    unstartedQueues = new ArrayDeque<>(queues);
  }

  synchronized List<WorkerKind> getWorkerKinds() {
    return queues.stream().map(RunQueue::kind).distinct().toList();
  }

  /** Returns the runs of the first {@code workerThreads} queues, if those can share a worker. */
  synchronized Map<WorkerKind, List<RunSpec>> getInitialRuns(int workerThreads) {
    return unstartedQueues.stream()
        .limit(workerThreads)
        .filter(queue -> !needsOwnWorker(queue.runs().get(0)))
        .collect(toMap(RunQueue::kind, RunQueue::runs));
  }

  WorkerReuse getWorkerReuse() {
    return workerReuse;
  }

  /** Adds a run to {@code current} if it can share that worker, and otherwise to a new queue. */
  synchronized void add(RunQueue current, RunSpec run) {
    RunQueue queue = current;
    if (needsOwnWorker(run) || !current.kind().equals(run.getWorkerKind())) {
      queue = createQueue(run.getWorkerKind());
      unstartedQueues.add(queue);
    }
    queue.entries().add(new Entry(runCount++, run));
  }

  /** Returns an unstarted queue for an idle thread, or else a long queue to share. */
  synchronized @Nullable RunQueue nextQueue() {
    if (!unstartedQueues.isEmpty() || workerReuse != WorkerReuse.SHARED) {
      return unstartedQueues.poll();
    }
    return queues.stream()
        .filter(queue -> queue.entries().size() > SECOND_WORKER_THRESHOLD)
        .max(comparing(queue -> queue.entries().size()))
        .orElse(null);
  }

  private boolean needsOwnWorker(RunSpec run) {
    return workerReuse == WorkerReuse.ALONE || run.needsOwnJvm();
  }

  private RunQueue createQueue(WorkerKind kind) {
    RunQueue queue = new RunQueue(kind, new ConcurrentLinkedQueue<>());
    queues.add(queue);
    return queue;
  }
}
