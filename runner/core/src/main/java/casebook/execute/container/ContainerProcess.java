package casebook.execute.container;

import casebook.execute.WorkerChannel;
import com.github.dockerjava.api.DockerClient;
import com.github.dockerjava.api.async.ResultCallback;
import com.github.dockerjava.api.command.CreateContainerCmd;
import com.github.dockerjava.api.model.Frame;
import com.github.dockerjava.api.model.StreamType;
import com.github.dockerjava.api.model.WaitContainerCondition;
import com.github.dockerjava.api.model.WaitResponse;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.AutoCloseInputStream;
import org.testcontainers.containers.GenericContainer;
import org.testcontainers.containers.wait.strategy.AbstractWaitStrategy;
import org.testcontainers.images.RemoteDockerImage;
import org.testcontainers.utility.DockerImageName;
import org.testcontainers.utility.ImageNameSubstitutor;

/**
 * A command in a container of its own, as a process. What it writes to descriptor 3 is the
 * process's output, and all that it prints goes to a log. The engine removes the container when the
 * command ends, and closes its standard input when the runner does.
 */
final class ContainerProcess extends Process {
  // The command waits for a first line, as Testcontainers takes an early end for a failed start.
  private static final List<String> ENTRY_POINT =
      List.of("/bin/sh", "-c", "read -r _ && exec \"$@\" 3>&1 1>&2", "sh");
  private static final int UNKNOWN_EXIT_STATUS = -1;
  private static final Duration REMOVAL_TIMEOUT = Duration.ofMinutes(1);

  private final Pipe input = Pipe.open();
  private final Pipe output = Pipe.open();
  private final OutputStream log;
  private final CompletableFuture<Integer> removed = new CompletableFuture<>();
  private final CompletableFuture<Boolean> drained = new CompletableFuture<>();
  private final CompletableFuture<Integer> status =
      removed.thenCombine(drained, (code, unused) -> code);
  private final AttachedContainer container;

  /**
   * Starts the container.
   *
   * @param mounts this machine's files and directories, by the paths at which the command sees them
   */
  ContainerProcess(ContainerImage image, Map<Path, Path> mounts, List<String> command, Path logFile)
      throws IOException {
    log = new FileOutputStream(logFile.toFile());
    container = new AttachedContainer(image.id());
    Consumer<CreateContainerCmd> applySecurityConfig =
        image.securityConfig().createModifier(mounts);
    try {
      container
          .withCommand(command.toArray(String[]::new))
          .withCreateContainerCmdModifier(
              applySecurityConfig.andThen(
                  create ->
                      create
                          .withEntrypoint(ENTRY_POINT)
                          .withAttachStdin(true)
                          .withStdinOpen(true)
                          .withStdInOnce(true)))
          .waitingFor(new NoWait())
          .start();
    } catch (RuntimeException e) {
      closeStreams();
      throw new IOException(
          "cannot start a container of " + image.name() + ": " + ContainerEngine.getRootMessage(e),
          e);
    }
    WorkerChannel.signal(this, "");
  }

  @Override
  public OutputStream getOutputStream() {
    return Channels.newOutputStream(input.sink());
  }

  @Override
  public InputStream getInputStream() {
    return Channels.newInputStream(output.source());
  }

  @Override
  public InputStream getErrorStream() {
    return InputStream.nullInputStream();
  }

  @Override
  public int waitFor() {
    return status.join();
  }

  @Override
  public int exitValue() {
    if (isAlive()) {
      throw new IllegalThreadStateException("the container is still running");
    }
    return status.join();
  }

  @Override
  public boolean isAlive() {
    return !status.isDone();
  }

  @Override
  public CompletableFuture<Process> onExit() {
    return status.thenApply(code -> this);
  }

  @Override
  public Stream<ProcessHandle> descendants() {
    return Stream.empty();
  }

  /** Returns when the container is gone. */
  @Override
  public synchronized void destroy() {
    boolean interrupted = Thread.interrupted();
    container.stop();
    removed
        .completeOnTimeout(UNKNOWN_EXIT_STATUS, REMOVAL_TIMEOUT.toSeconds(), TimeUnit.SECONDS)
        .join();
    closeStreams();
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  private void closeStreams() {
    // The thread that reads the input logs an error if another closes it, so it closes it itself.
    IOUtils.closeQuietly(input.sink(), output.sink(), output.source(), log);
    drained.complete(true);
  }

  /**
   * Attaches before the start, so that nothing printed is missed and no container outlives the
   * runner.
   */
  private final class AttachedContainer extends GenericContainer<AttachedContainer> {
    AttachedContainer(String imageId) {
      super(
          new RemoteDockerImage(DockerImageName.parse(imageId))
              .withImageNameSubstitutor(ImageNameSubstitutor.noop())
              .withImagePullPolicy(name -> false));
    }

    @Override
    protected void containerIsCreated(String id) {
      DockerClient client = getDockerClient();
      try {
        client
            .attachContainerCmd(id)
            .withStdIn(
                AutoCloseInputStream.builder()
                    .setInputStream(Channels.newInputStream(input.source()))
                    .get())
            .withStdOut(true)
            .withStdErr(true)
            .withFollowStream(true)
            .exec(new OutputCallback())
            .awaitStarted();
        client
            .waitContainerCmd(id)
            .withCondition(WaitContainerCondition.REMOVED)
            .exec(new ExitCallback())
            .awaitStarted();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new CancellationException("stopped");
      }
    }

    /** The engine keeps no log, and its refusal would hide why a start failed. */
    @Override
    public String getLogs() {
      return "";
    }
  }

  private final class OutputCallback extends ResultCallback.Adapter<Frame> {
    private final OutputStream replies = Channels.newOutputStream(output.sink());

    @Override
    public void onNext(Frame frame) {
      try {
        (frame.getStreamType() == StreamType.STDOUT ? replies : log).write(frame.getPayload());
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    @Override
    public void close() throws IOException {
      IOUtils.closeQuietly(replies);
      drained.complete(true);
      super.close();
    }
  }

  private final class ExitCallback extends ResultCallback.Adapter<WaitResponse> {
    @Override
    public void onNext(WaitResponse response) {
      removed.complete(response.getStatusCode());
    }

    @Override
    public void close() throws IOException {
      removed.complete(UNKNOWN_EXIT_STATUS);
      super.close();
    }
  }

  /** There is no port to wait for. */
  private static final class NoWait extends AbstractWaitStrategy {
    @Override
    protected void waitUntilReady() {}
  }
}
