package casebook.cli.output;

import casebook.model.ProgressListener;
import casebook.model.RunSpec;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Prints messages, and shows a {@link LiveProgress} while an execution is in progress. */
public final class TerminalProgress implements ProgressListener {
  private final Terminal terminal;
  private int executionCount;
  private volatile @Nullable LiveProgress display;

  public TerminalProgress(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public synchronized void onExecutionStarted() {
    if (executionCount++ == 0) {
      display = new LiveProgress(terminal);
    }
  }

  @Override
  public synchronized void onExecutionFinished() {
    if (--executionCount == 0) {
      updateDisplay(LiveProgress::close);
      display = null;
    }
  }

  @Override
  public void onMessage(String line) {
    terminal.printNote(line);
  }

  @Override
  public void onBytesDownloaded(long byteCount) {
    updateDisplay(current -> current.onBytesDownloaded(byteCount));
  }

  @Override
  public void onPlanned(int runCount) {
    updateDisplay(current -> current.onPlanned(runCount));
  }

  @Override
  public void onStarted(RunSpec run) {
    updateDisplay(current -> current.onStarted(run));
  }

  @Override
  public void onFinished(RunSpec run) {
    updateDisplay(current -> current.onFinished(run));
  }

  private void updateDisplay(Consumer<LiveProgress> update) {
    LiveProgress current = display;
    if (current != null) {
      update.accept(current);
    }
  }
}
