package casebook.provision.jdk;

import casebook.io.Subprocesses;
import casebook.model.Host;
import casebook.model.Jdk;
import casebook.model.ProgressListener;
import casebook.model.ProvisionException;
import casebook.provision.cache.Cache;
import casebook.worker.internal.Directories;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Finds a JDK in the conventional locations, or installs one in the cache. */
public final class JdkLocator {
  private static final List<String> SYSTEM_DIRECTORIES =
      List.of(
          "/usr/lib/jvm",
          "/usr/lib64/jvm",
          "/usr/java",
          "/opt/java",
          "/Library/Java/JavaVirtualMachines",
          "/opt/homebrew/opt");
  private static final List<String> HOME_DIRECTORIES =
      List.of(
          ".sdkman/candidates/java",
          ".jdks",
          ".gradle/jdks",
          ".jbang/cache/jdks",
          ".asdf/installs/java",
          ".local/share/mise/installs/java",
          ".jenv/versions",
          "Library/Java/JavaVirtualMachines");
  private static final Duration INSTALL_TIMEOUT = Duration.ofMinutes(20);

  private final Host host;
  private final Cache cache;
  private final Path installDirectory;
  private final boolean offline;
  private final ProgressListener progress;
  private final Platform platform;
  private final String indexUrl;
  private final Map<Integer, Jdk> jdksByVersion = new HashMap<>();
  private final Map<Integer, ProvisionException> failuresByVersion = new HashMap<>();

  /**
   * Creates a locator.
   *
   * @param indexUrl the base URL of the JDK vendors' index
   */
  public JdkLocator(
      Host host,
      Cache cache,
      boolean offline,
      ProgressListener progress,
      Platform platform,
      String indexUrl) {
    this.host = host;
    this.cache = cache;
    this.installDirectory = cache.resolve(Cache.Part.JDKS);
    this.offline = offline;
    this.progress = progress;
    this.platform = platform;
    this.indexUrl = indexUrl;
  }

  /** Returns the JDKs on this host, starting with those in environment variables. */
  private List<Jdk> listInstalledJdks() {
    Stream<Path> environmentHomes =
        new TreeSet<>(host.environment().keySet())
            .stream()
                .filter(name -> name.matches("JAVA_HOME(_\\d+(_\\w+)?)?|JAVA_?\\d+_HOME"))
                .flatMap(name -> host.findPathVariable(name).stream());
    Stream<Path> conventionalHomes =
        Stream.of(
                Stream.of(installDirectory),
                HOME_DIRECTORIES.stream().map(host.home()::resolve),
                SYSTEM_DIRECTORIES.stream().map(Path::of))
            .flatMap(directories -> directories)
            .flatMap(JdkLocator::listSubdirectories);
    return Stream.of(
            environmentHomes,
            Stream.of(Path.of(System.getProperty("java.home", ""))),
            conventionalHomes)
        .flatMap(directories -> directories)
        .filter(directory -> !Files.exists(getIncompleteMarker(directory)))
        .flatMap(directory -> Jdk.findIn(directory).stream())
        .distinct()
        .toList();
  }

  public Optional<Path> findCondaClient() {
    return host.findExecutable("micromamba", "mamba", "conda");
  }

  public synchronized Jdk get(int major) throws ProvisionException {
    ProvisionException previousFailure = failuresByVersion.get(major);
    if (previousFailure != null) {
      throw previousFailure;
    }
    Jdk jdk = jdksByVersion.get(major);
    if (jdk == null) {
      try {
        Optional<Jdk> found = find(major);
        jdk = found.isPresent() ? found.get() : install(major);
      } catch (ProvisionException e) {
        failuresByVersion.put(major, e);
        throw e;
      }
      jdksByVersion.put(major, jdk);
    }
    return jdk;
  }

  public Optional<Jdk> find(int major) {
    return listInstalledJdks().stream()
        .filter(jdk -> jdk.major() == major && !(platform.needsRosetta(major) && jdk.isArm()))
        .findFirst();
  }

  private Jdk install(int major) throws ProvisionException {
    String advice = "; install JDK " + major + " and set JAVA_HOME_" + major + " to its directory";
    if (offline) {
      throw new ProvisionException(
          "no JDK " + major + " was found, and downloads are off" + advice, null);
    }
    Path directory = installDirectory.resolve(String.valueOf(major));
    try (FileChannel lock =
        FileChannel.open(
            Files.createDirectories(installDirectory).resolve("lock"),
            StandardOpenOption.CREATE,
            StandardOpenOption.WRITE)) {
      lock.lock();
      if (find(major).isEmpty()) { // Another process may have installed it while this one waited.
        Optional<Path> conda = findCondaClient();
        progress.onMessage(
            "No JDK "
                + major
                + " found; installing it in "
                + directory
                + conda.map(client -> " with " + client.getFileName()).orElse(""));
        Files.writeString(getIncompleteMarker(directory), "");
        Directories.delete(directory);
        if (conda.isPresent()) {
          installWithConda(conda.get(), major, directory);
        } else {
          new VendorJdkInstaller(indexUrl, platform, installDirectory.resolve("download.tar.gz"))
              .install(major, directory);
        }
        Files.delete(getIncompleteMarker(directory));
        cache.invalidateSizeCheck();
      }
      return find(major)
          .orElseThrow(
              () -> new IOException(directory + " holds no JDK " + major + " after the install"));
    } catch (IOException | IllegalArgumentException e) {
      throw new ProvisionException(
          "could not install JDK " + major + ": " + e.getMessage() + advice, e);
    }
  }

  private void installWithConda(Path client, int major, Path directory) throws IOException {
    Path log = installDirectory.resolve(major + ".log");
    List<String> command =
        List.of(
            client.toString(),
            "create",
            "--yes",
            "--quiet",
            "--prefix",
            directory.toString(),
            "--override-channels",
            "--channel",
            "conda-forge",
            "openjdk=" + major);
    Map<String, String> environment =
        platform.needsRosetta(major) ? Map.of("CONDA_SUBDIR", "osx-64") : Map.of();
    if (!Subprocesses.runToCompletion(command, environment, log, INSTALL_TIMEOUT)) {
      throw new IOException(client.getFileName() + " failed, see " + log);
    }
  }

  // A conda environment cannot be moved into place, so a marker file flags it until it is complete.
  private static Path getIncompleteMarker(Path directory) {
    return directory.resolveSibling(directory.getFileName() + ".unfinished");
  }

  private static Stream<Path> listSubdirectories(Path directory) {
    File[] files =
        directory
            .toFile()
            .listFiles(file -> file.isDirectory() && !file.getName().endsWith(".tmp"));
    return files == null ? Stream.empty() : Stream.of(files).map(File::toPath).sorted();
  }
}
