package casebook.worker.internal;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Arrays;

/**
 * The worker's main class in a container, where it can write to no directory of the runner's. Each
 * line on standard input names a request directory in the read-only inbox. The reply goes to
 * descriptor 3, in parts that each start with their length.
 *
 * <p>A run's reply is what the JVM has added to its list of loaded classes, then {@code ${tmp}} as
 * a zip if it is requested, then the response. A request of sources alone is compiled and not run,
 * and its reply is a zip for each, or nothing for one that does not compile.
 */
public final class ContainerWorker {
  public static final String INBOX = "/casebook/inbox";
  public static final String HOME = "/tmp";
  public static final String CLASS_LIST = "classes.list";

  /** In a request directory, instead of a request: a list of sources, the driver's first. */
  public static final String SOURCES = "sources";

  /** In a request directory: an empty file that requests {@code ${tmp}} in the reply. */
  public static final String RETURN_TMP = "return-tmp";

  /** In a request's tmp directory: what a {@code prepare} wrote. */
  public static final String PREPARED = "prepared.zip";

  private final RequestHandler requestHandler = new RequestHandler();
  private final DataOutputStream replies;
  private int classListOffset;

  private ContainerWorker(DataOutputStream replies) {
    this.replies = replies;
  }

  public static void main(String[] arguments) throws IOException {
    ContainerWorker worker =
        new ContainerWorker(new DataOutputStream(new FileOutputStream("/dev/fd/3")));
    Worker.serve(
        null,
        name -> {
          Path requestPath = Paths.get(INBOX, name);
          if (Files.exists(requestPath.resolve(SOURCES))) {
            worker.compile((Sources[]) Worker.read(requestPath.resolve(SOURCES)));
          } else {
            worker.run(requestPath);
          }
        });
  }

  private void run(Path requestPath) throws IOException, ClassNotFoundException {
    Request request = (Request) Worker.read(requestPath.resolve(Request.FILE));
    for (Sources sources : Arrays.asList(request.driver, request.sources)) {
      try {
        Zips.unpack(requestPath.resolve(sources.getZipName()), Paths.get(sources.classes));
      } catch (IOException e) {
        // The compiler detects the incomplete classes, and compiles them again.
      }
    }
    Path directory = Paths.get(request.directory);
    Path tmp = directory.resolve(Request.TMP);
    Files.createDirectories(directory.resolve(Request.ENGINE));
    Files.createSymbolicLink(directory.resolve(Request.DATA), requestPath.resolve(Request.DATA));
    Zips.unpack(requestPath.resolve(Request.TMP).resolve(PREPARED), tmp);
    Files.createDirectories(tmp);

    ByteArrayOutputStream response = new ByteArrayOutputStream();
    Worker.write(requestHandler.handle(request), response);
    Thread.interrupted(); // A case may leave the flag set, which would close files.
    byte[] tmpZip = Files.exists(requestPath.resolve(RETURN_TMP)) ? Zips.pack(tmp) : new byte[0];
    try {
      Directories.delete(directory);
    } catch (IOException stillInUse) {
      // It is deleted with the container.
    }
    writeReplyPart(readNewClassListEntries());
    writeReplyPart(tmpZip);
    writeReplyPart(response.toByteArray());
  }

  private void compile(Sources[] allSources) throws IOException {
    SourceCompiler compiler = new SourceCompiler();
    for (int index = 0; index < allSources.length; index++) {
      try {
        compiler.load(allSources[index], ContainerWorker.class.getClassLoader());
        writeReplyPart(Zips.pack(Paths.get(allSources[index].classes)));
      } catch (CompilationException reportedByItsRun) {
        writeReplyPart(new byte[0]);
      }
      if (index == 0) {
        compiler.extendClassPath(allSources[index]);
      }
    }
  }

  private byte[] readNewClassListEntries() throws IOException {
    Path file = Paths.get(HOME, CLASS_LIST);
    byte[] list = Files.exists(file) ? Files.readAllBytes(file) : new byte[0];
    int start = Math.min(classListOffset, list.length);
    classListOffset = list.length;
    return Arrays.copyOfRange(list, start, list.length);
  }

  private void writeReplyPart(byte[] part) throws IOException {
    replies.writeInt(part.length);
    replies.write(part);
  }
}
