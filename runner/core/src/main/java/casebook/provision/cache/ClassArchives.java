package casebook.provision.cache;

import casebook.io.AtomicFiles;
import casebook.io.Subprocesses;
import casebook.model.Installation;
import casebook.model.ProgressListener;
import casebook.model.Release;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * Class-data archives, which roughly halve the startup time of a large engine. Writing one costs
 * more than one start saves, so a release's first worker only lists the classes that it loads, and
 * the archive is written when a second is needed. A worker with many more runs than that first one
 * loads more classes, and so lists them again. The JVM ignores an archive that is damaged or does
 * not fit its jars.
 */
public final class ClassArchives {
  private static final int MIN_JDK_VERSION = 17;
  private static final int MIN_CLASS_COUNT = 8000;
  private static final int RELIST_RUN_FACTOR = 8;
  private static final String RUN_COUNT_SUFFIX = ".runs";
  private static final Duration TIMEOUT = Duration.ofMinutes(5);

  private final Cache cache;
  private final CacheLease lease;
  private final Path directory;
  private final ProgressListener progress;
  private final Set<String> attemptedKeys = ConcurrentHashMap.newKeySet();

  public ClassArchives(Cache cache, CacheLease lease, ProgressListener progress) {
    this.cache = cache;
    this.lease = lease;
    this.directory = cache.resolve(Cache.Part.ARCHIVES);
    this.progress = progress;
  }

  /** Writes an archive of the listed classes, and returns whether it succeeded. */
  public interface Writer {
    boolean write(Path list, Path archive, Path log) throws IOException;
  }

  public static Writer createLocalWriter(Installation installation) {
    return (list, archive, log) ->
        Subprocesses.runToCompletion(
            buildDumpCommand(installation, list, archive), Map.of(), log, TIMEOUT);
  }

  public static List<String> buildDumpCommand(Installation installation, Path list, Path archive) {
    return List.of(
        installation.jdk().getJavaExecutable().toString(),
        "-Xshare:dump",
        "-XX:+UseSerialGC",
        "-Xmx2g",
        "-XX:SharedClassListFile=" + list,
        "-XX:SharedArchiveFile=" + archive,
        "-cp",
        Installation.joinClassPath(installation.jars()));
  }

  /**
   * Returns the flags for a new worker: to use the archive or, if there is none, to list its
   * classes.
   */
  public static List<String> buildFlags(
      Installation installation, Optional<Path> archive, Path classList) {
    if (installation.jdk().major() < MIN_JDK_VERSION) {
      return List.of();
    }
    return archive
        .map(file -> List.of("-XX:SharedArchiveFile=" + file, "-XX:+VerifySharedSpaces"))
        .orElse(List.of("-XX:DumpLoadedClassList=" + classList));
  }

  /** Returns the archive for a new worker, and first writes it if a class list is pending. */
  public Optional<Path> find(
      Release release, Installation installation, int runCount, Writer writer) throws IOException {
    if (installation.jdk().major() < MIN_JDK_VERSION) {
      return Optional.empty();
    }
    String key = installation.computeDigest();
    Path archive = directory.resolve(key + ".jsa");
    Path list = directory.resolve(key + ".classes");
    lease.use(List.of(archive, list, directory.resolve(key + RUN_COUNT_SUFFIX)));
    if (runCount >= RELIST_RUN_FACTOR * getListedRunCount(key)) {
      return Optional.empty();
    }
    if (Files.exists(list) && attemptedKeys.add(key)) {
      progress.onMessage(
          "Writing a class archive for " + release + ", to make its later starts quicker");
      lease.hold(directory);
      try {
        write(installation, list, archive, writer);
        cache.invalidateSizeCheck();
      } finally {
        lease.release(directory);
      }
    }
    return Optional.of(archive).filter(Files::exists);
  }

  /** Stores a worker's class list, if it has enough classes to justify an archive. */
  public synchronized void storeClassList(Installation installation, int runCount, Path classList)
      throws IOException {
    String key = installation.computeDigest();
    boolean isFirstList =
        Stream.of(".jsa", ".classes")
            .map(suffix -> directory.resolve(key + suffix))
            .noneMatch(Files::exists);
    if (Files.exists(classList)
        && !Files.exists(directory.resolve(key + ".failed"))
        && (isFirstList || runCount > getListedRunCount(key))) {
      List<String> lines = Files.readAllLines(classList, StandardCharsets.ISO_8859_1);
      if (lines.size() > MIN_CLASS_COUNT) {
        // The worker was killed, so the last line may be truncated.
        AtomicFiles.write(
            directory.resolve(key + ".classes"),
            String.join("\n", lines.subList(0, lines.size() - 1)) + "\n");
        AtomicFiles.write(directory.resolve(key + RUN_COUNT_SUFFIX), new byte[runCount]);
      }
    }
  }

  /** Returns the run count of the worker that wrote the list, stored as a file's length, or 0. */
  private long getListedRunCount(String key) {
    return directory.resolve(key + RUN_COUNT_SUFFIX).toFile().length();
  }

  private void write(Installation installation, Path list, Path archive, Writer writer)
      throws IOException {
    Path temporaryArchive = Files.createTempFile(directory, "draft", ".jsa");
    Path log = Files.createTempFile(directory, "draft", ".log");
    try {
      if (writer.write(list, temporaryArchive, log)) {
        Files.move(temporaryArchive, archive, StandardCopyOption.ATOMIC_MOVE);
      } else if (!Thread.currentThread().isInterrupted()) {
        Files.move(
            log,
            directory.resolve(installation.computeDigest() + ".failed"),
            StandardCopyOption.ATOMIC_MOVE);
      }
    } finally {
      for (Path file : List.of(temporaryArchive, log, list)) {
        Files.deleteIfExists(file);
      }
    }
  }
}
