package casebook.cli.output;

import static java.util.stream.Collectors.joining;

import casebook.io.DataSizes;
import casebook.model.ProgressListener;
import casebook.model.RunSpec;
import java.time.Duration;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;

/** Shows runs and downloads: in a terminal's status line, or periodically as a plain line. */
final class LiveProgress implements ProgressListener {
  private static final Duration STATUS_LINE_INTERVAL = Duration.ofMillis(150);
  private static final Duration PLAIN_LINE_INTERVAL = Duration.ofSeconds(30);

  private final Terminal terminal;
  private final long startNanos = System.nanoTime();
  private final AtomicLong downloadedBytes = new AtomicLong();
  private final AtomicInteger plannedCount = new AtomicInteger();
  private final AtomicInteger finishedCount = new AtomicInteger();
  private final Queue<RunSpec> activeRuns = new ConcurrentLinkedQueue<>();
  private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
  private final Future<?> renderTask;

  LiveProgress(Terminal terminal) {
    this.terminal = terminal;
    long intervalMillis =
        (terminal.isLive() ? STATUS_LINE_INTERVAL : PLAIN_LINE_INTERVAL).toMillis();
    renderTask =
        timer.scheduleAtFixedRate(
            this::render, intervalMillis, intervalMillis, TimeUnit.MILLISECONDS);
  }

  @Override
  public void onBytesDownloaded(long byteCount) {
    downloadedBytes.addAndGet(byteCount);
  }

  @Override
  public void onPlanned(int runCount) {
    plannedCount.addAndGet(runCount);
  }

  @Override
  public void onStarted(RunSpec run) {
    activeRuns.add(run);
  }

  @Override
  public void onFinished(RunSpec run) {
    activeRuns.remove(run);
    finishedCount.incrementAndGet();
  }

  synchronized void close() {
    renderTask.cancel(false);
    timer.shutdown();
    terminal.showStatus("");
  }

  private synchronized void render() {
    if (timer.isShutdown()
        || (plannedCount.get() > 0 && plannedCount.get() == finishedCount.get())) {
      terminal.showStatus("");
      return;
    }
    String text =
        Duration.ofNanos(System.nanoTime() - startNanos).toSeconds()
            + " s"
            + (plannedCount.get() == 0
                ? ""
                : ", " + finishedCount + " of " + Terminal.formatCount(plannedCount.get(), "run"))
            + (downloadedBytes.get() == 0
                ? ""
                : ", " + DataSizes.formatMegabytes(downloadedBytes.get()) + " downloaded");
    if (terminal.isLive()) {
      terminal.showStatus(
          text
              + "  "
              + terminal.applyStyle(
                  Terminal.Style.FAINT,
                  activeRuns.stream().map(RunSpec::toString).collect(joining(", "))));
    } else {
      terminal.printNote(text);
    }
  }
}
