package casebook.execute.container;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import casebook.execute.RunDirectory;
import casebook.execute.WorkerChannel;
import casebook.execute.WorkerLauncher;
import casebook.worker.internal.ContainerWorker;
import casebook.worker.internal.Request;
import casebook.worker.internal.Response;
import casebook.worker.internal.Sources;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.ClosedChannelException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Carries requests into a worker's container, and replies out. The runner names every file that a
 * reply is kept in, so no path, link or special file that a case creates ever reaches this machine.
 */
final class ContainerChannel implements WorkerChannel {
  private static final int SIGKILL_EXIT_STATUS = 137;
  private static final int MAX_CLASS_LIST_BYTES = 16 << 20;

  private final ContainerProcess process;
  private final RequestDirectory requestDirectory;
  private final WorkerLauncher.Launch launch;
  private final int memoryGigabytes;
  private volatile @Nullable String receiveError;

  ContainerChannel(
      ContainerProcess process,
      RequestDirectory requestDirectory,
      WorkerLauncher.Launch launch,
      int memoryGigabytes) {
    this.process = process;
    this.requestDirectory = requestDirectory;
    this.launch = launch;
    this.memoryGigabytes = memoryGigabytes;
  }

  @Override
  public Process process() {
    return process;
  }

  @Override
  public String sendRequest(Request request, RunDirectory directory, boolean returnTmp)
      throws IOException {
    String name =
        requestDirectory.writeRequest(
            requestPath -> {
              WorkerChannel.write(request, requestPath.resolve(Request.FILE));
              for (String part : List.of(Request.DATA, Request.TMP)) {
                Files.move(directory.path().resolve(part), requestPath.resolve(part));
              }
              for (Sources sources : List.of(request.driver, request.sources)) {
                Path compiled =
                    ContainerWorkerFactory.getCompiledZip(sources, launch.provisioner());
                if (Files.exists(compiled)) {
                  Files.copy(compiled, requestPath.resolve(sources.getZipName()));
                }
              }
              if (returnTmp) {
                Files.createFile(requestPath.resolve(ContainerWorker.RETURN_TMP));
              }
            });
    Path tmpZip =
        Files.createDirectory(directory.getTmpDirectory()).resolve(ContainerWorker.PREPARED);
    Thread receiver = new Thread(() -> receiveReply(tmpZip), "casebook-reply");
    receiver.setDaemon(true);
    receiver.start();
    return name;
  }

  @Override
  public String describeFailure(int status) {
    String reason = receiveError;
    if (reason != null) {
      return reason;
    }
    return status == SIGKILL_EXIT_STATUS
        ? "it was killed, probably for exceeding the container's %d GB; raise it with --container-memory"
            .formatted(memoryGigabytes)
        : WorkerChannel.super.describeFailure(status);
  }

  private void receiveReply(Path tmpZip) {
    InputStream replies = process.getInputStream();
    Path temporaryFile = launch.directory().resolve(Response.FILE + ".draft");
    try {
      receivePart(replies, launch.getClassListFile());
      if (Files.size(launch.getClassListFile()) > MAX_CLASS_LIST_BYTES) {
        Files.delete(launch.getClassListFile());
      }
      receivePart(replies, tmpZip);
      receivePart(replies, temporaryFile);
      Files.move(
          temporaryFile, launch.directory().resolve(Response.FILE), StandardCopyOption.ATOMIC_MOVE);
    } catch (EOFException | ClosedChannelException e) {
      // The caller reports the worker's exit status.
    } catch (IOException e) {
      receiveError = e.getMessage();
      process.destroy();
    }
  }

  private static void receivePart(InputStream replies, Path file) throws IOException {
    try (OutputStream output = Files.newOutputStream(file, CREATE, APPEND)) {
      ReplyReader.copyPart(replies, output);
    }
  }
}
