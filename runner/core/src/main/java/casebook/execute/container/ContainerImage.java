package casebook.execute.container;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import casebook.engine.ImageShell;
import casebook.io.AtomicFiles;
import casebook.io.Digest;
import casebook.io.TextFiles;
import casebook.model.Jdk;
import casebook.provision.cache.Cache;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** An image in the container engine, which short commands can inspect. */
record ContainerImage(String name, String id, ContainerSecurityConfig securityConfig)
    implements ImageShell {
  private static final Duration TIMEOUT = Duration.ofMinutes(10);
  private static final Pattern RUNTIME_LINE =
      Pattern.compile("(?m)^(jdk|jre) (?:1\\.)?(\\d{1,3})\\S* (/.*)$");
  private static final String FIND_RUNTIMES_SCRIPT =
      """
      java=$(readlink -f "$(command -v java)")
      javac=$(readlink -f "$(command -v javac)")
      for home in "$JAVA_HOME" "${javac%/bin/javac}" "${java%/bin/java}" /opt/java/* /usr/lib/jvm/* /usr/java/*; do
        [ -n "$home" ] && [ -x "$home/bin/java" ] || continue
        kind=jre
        [ ! -x "$home/bin/javac" ] || kind=jdk
        echo "$kind $("$home/bin/java" -fullversion 2>&1 | sed -n 's/.*"\\(.*\\)".*/\\1/p') $home"
      done >&3
      """;

  /** A JDK or a JRE in the image. */
  record JavaRuntime(Jdk jdk, boolean hasCompiler) {}

  /** Reads what a command writes to descriptor 3. */
  interface ProcessHandler {
    void handle(Process command) throws IOException;
  }

  /** Returns the image's Java runtimes, its default first. The list is cached. */
  List<JavaRuntime> listRuntimes(Cache cache) throws IOException {
    Path cacheFile =
        cache
            .resolve(Cache.Part.CLASS_PATHS)
            .resolve(new Digest().add(id).add(FIND_RUNTIMES_SCRIPT).toHex());
    synchronized (this) {
      if (!Files.exists(cacheFile)) {
        AtomicFiles.write(cacheFile, runScript(FIND_RUNTIMES_SCRIPT, List.of()));
      }
    }
    return RUNTIME_LINE
        .matcher(TextFiles.read(cacheFile))
        .results()
        .map(
            line ->
                new JavaRuntime(
                    new Jdk(Integer.parseInt(line.group(2)), Path.of(line.group(3))),
                    line.group(1).equals("jdk")))
        .toList();
  }

  /**
   * Runs {@code command} in a new container, and removes the container once {@code handler}
   * returns.
   */
  void run(Map<Path, Path> mounts, List<String> command, ProcessHandler handler)
      throws IOException {
    Path log = Files.createTempFile("casebook-container", ".log");
    try {
      ContainerProcess container = new ContainerProcess(this, mounts, command, log);
      try {
        CompletableFuture<Process> unused =
            container
                .onExit()
                .orTimeout(TIMEOUT.toSeconds(), TimeUnit.SECONDS)
                .exceptionally(timeout -> container.destroyForcibly());
        handler.handle(container);
      } catch (IOException e) {
        container.destroy();
        try (InputStream logStream = Files.newInputStream(log)) {
          throw new IOException(
              "a command in %s failed: %s\n%s"
                  .formatted(
                      name,
                      requireNonNullElse(e.getMessage(), "it ended early"),
                      new String(logStream.readNBytes(1000), UTF_8))
                  .strip(),
              e);
        }
      } finally {
        container.destroy();
      }
    } finally {
      Files.delete(log);
    }
  }

  /** Runs a shell script, and copies what it writes to descriptor 3 to {@code output}. */
  void runShell(Map<Path, Path> mounts, String script, List<String> arguments, OutputStream output)
      throws IOException {
    run(
        mounts,
        Stream.concat(Stream.of("/bin/sh", "-c", script, "sh"), arguments.stream()).toList(),
        command -> {
          ReplyReader.copyAll(command.getInputStream(), output);
          int status = command.onExit().join().exitValue();
          if (status != 0) {
            throw new IOException("status " + status);
          }
        });
  }

  @Override
  public String getImageName() {
    return name;
  }

  @Override
  public byte[] runScript(String script, List<String> arguments) throws IOException {
    ByteArrayOutputStream output = new ByteArrayOutputStream();
    runShell(Map.of(), script, arguments, output);
    return output.toByteArray();
  }
}
