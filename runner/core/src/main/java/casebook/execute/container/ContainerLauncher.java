package casebook.execute.container;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import casebook.engine.ImageShell;
import casebook.execute.RunDirectory;
import casebook.execute.WorkerChannel;
import casebook.execute.WorkerLauncher;
import casebook.io.InvalidInputException;
import casebook.io.TextFiles;
import casebook.model.Dependency;
import casebook.model.Host;
import casebook.model.Installation;
import casebook.model.Jdk;
import casebook.model.ProvisionException;
import casebook.model.Release;
import casebook.model.WorkerKind;
import casebook.provision.Provisioner;
import casebook.worker.internal.ContainerWorker;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Workers in containers. This machine fetches jars for them, and neither installs nor runs anything
 * that a case names.
 */
public final class ContainerLauncher implements WorkerLauncher {
  private static final int MAX_READABLE_FILES = 1000;
  private static final String STOCK_IMAGE = "eclipse-temurin:%d-jdk";
  private static final Pattern NOT_A_JAR = Pattern.compile("[^:]+:[^:]+:(?!(jar|pom):)[^:]+:.+");
  // Compiles drivers and cases on a JRE. This is the last release that runs on Java 8.
  private static final Dependency ECLIPSE_COMPILER =
      new Dependency("org.eclipse.jdt:ecj:3.26.0", List.of());

  private final ContainerEngine engine;
  private final @Nullable String configuredImage;
  private final ContainerSecurityConfig securityConfig;
  private final Consumer<String> messageSink;
  private final Map<String, ContainerImage> images = new HashMap<>();
  private final Map<String, IOException> imageFailures = new HashMap<>();
  private final Set<Path> jarsInImage = ConcurrentHashMap.newKeySet();
  private final Set<Jdk> hostJdks = ConcurrentHashMap.newKeySet();
  private final Set<Path> readableFiles = ConcurrentHashMap.newKeySet();
  private final Map<Path, Process> cleanupProcesses = new HashMap<>();

  /**
   * Connects to the container engine.
   *
   * @param image for every worker, or null for the stock image of each release's JDK
   * @throws UncheckedIOException if there is no engine, or no such image
   */
  public ContainerLauncher(
      Host host,
      @Nullable String image,
      int memoryGigabytes,
      boolean offline,
      Consumer<String> messageSink) {
    this.configuredImage = image;
    this.messageSink = messageSink;
    try {
      if (image != null) {
        ContainerEngine.parseImageName(image);
      }
      this.engine = ContainerEngine.connect(host, offline, messageSink);
      this.securityConfig = ContainerSecurityConfig.of(memoryGigabytes, engine.isRootless());
      if (image != null) {
        getImage(image);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e.getMessage(), e);
    }
  }

  /** Returns a shell in the image that the constructor was given. */
  public ImageShell getImageShell() throws IOException {
    return getImage(requireNonNull(configuredImage));
  }

  /** Declares that {@code jars} are paths in the image, so they are not mounted. */
  public void addImageJars(List<Path> jars) {
    jarsInImage.addAll(jars);
  }

  @Override
  public void allowReading(List<Path> files) {
    readableFiles.addAll(files);
    if (readableFiles.size() > MAX_READABLE_FILES) {
      throw new InvalidInputException(
          "a container can be given at most %d files, not %d"
              .formatted(MAX_READABLE_FILES, readableFiles.size()));
    }
  }

  @Override
  public Installation install(WorkerKind kind, Provisioner provisioner) throws ProvisionException {
    Release release = kind.release();
    for (List<Dependency> group :
        List.of(release.getArtifacts(), release.substituteVariables(kind.dependencies()))) {
      for (Dependency dependency : group) {
        if (NOT_A_JAR.matcher(dependency.coordinates()).matches()) {
          throw new ProvisionException(
              dependency.coordinates() + " is not a jar, and only jars are fetched for a container",
              null);
        }
      }
    }
    List<Path> jars = provisioner.resolveJars(kind);
    try {
      ContainerImage image = getImage(release);
      Optional<ContainerImage.JavaRuntime> runtime =
          image.listRuntimes(provisioner.getCache()).stream()
              .filter(candidate -> canRun(release, candidate))
              .findFirst();
      if (runtime.isEmpty()) {
        return new Installation(
            findHostJdk(release.getJdkVersion(), image, provisioner), jars, image.id());
      }
      if (!runtime.get().hasCompiler()) {
        List<Dependency> dependencies = new ArrayList<>(kind.dependencies());
        dependencies.add(ECLIPSE_COMPILER);
        jars = provisioner.resolveJars(new WorkerKind(release, dependencies, kind.flags()));
      }
      return new Installation(runtime.get().jdk(), jars, image.id());
    } catch (IOException e) {
      throw new ProvisionException(String.valueOf(e.getMessage()), e);
    }
  }

  /**
   * The image's own distribution runs on the image's own Java, as it does in production. A
   * published release runs on the JDK that its records were measured on.
   */
  private boolean canRun(Release release, ContainerImage.JavaRuntime runtime) {
    int major = runtime.jdk().major();
    if (release.distribution() != null && jarsInImage.containsAll(release.distribution().jars())) {
      return release.supportsJdk(major);
    }
    return runtime.hasCompiler() && major == release.getJdkVersion();
  }

  @Override
  public Path getClassDirectory(Provisioner provisioner) {
    return Path.of(ContainerWorker.HOME, "classes");
  }

  @Override
  public RunDirectory mapDirectory(RunDirectory directory) {
    return new RunDirectory(Path.of(ContainerWorker.HOME, TextFiles.getFileName(directory.path())));
  }

  @Override
  public WorkerChannel start(Launch launch) throws IOException {
    startCleanupProcess(launch.scratch());
    Release release = launch.kind().release();
    return new ContainerWorkerFactory(
            getImage(release), launch, jarsInImage, hostJdks.contains(launch.installation().jdk()))
        .start(List.copyOf(readableFiles));
  }

  @Override
  public synchronized void onScratchDeleted(Path scratch) {
    Optional.ofNullable(cleanupProcesses.remove(scratch)).ifPresent(Process::destroyForcibly);
  }

  /** Deletes {@code scratch} if the runner is killed, which a worker in a container cannot do. */
  private synchronized void startCleanupProcess(Path scratch) throws IOException {
    if (!cleanupProcesses.containsKey(scratch)) {
      cleanupProcesses.put(
          scratch,
          new ProcessBuilder(
                  "/bin/sh", "-c", "read -r _; rm -rf -- \"$1\"", "sh", scratch.toString())
              .start());
    }
  }

  private Jdk findHostJdk(int major, ContainerImage image, Provisioner provisioner)
      throws IOException {
    String reason = "the image " + image.name() + " has no JDK " + major;
    if (!System.getProperty("os.name", "").equals("Linux")) {
      throw new IOException(reason + " (a JRE cannot compile cases); add one to it");
    }
    Jdk jdk =
        provisioner
            .getJdkLocator()
            .find(major)
            .orElseThrow(
                () ->
                    new IOException(
                        reason
                            + ", nor has this machine one to mount; add one to the image, or set JAVA_HOME_"
                            + major));
    if (hostJdks.add(jdk)) {
      messageSink.accept("Mounting " + jdk.home() + ", as " + reason);
    }
    return jdk;
  }

  private ContainerImage getImage(Release release) throws IOException {
    return getImage(
        requireNonNullElse(configuredImage, STOCK_IMAGE.formatted(release.getJdkVersion())));
  }

  private ContainerImage getImage(String name) throws IOException {
    synchronized (images) {
      if (imageFailures.containsKey(name)) {
        throw imageFailures.get(name);
      }
      if (!images.containsKey(name)) {
        try {
          images.put(name, new ContainerImage(name, engine.getImageId(name), securityConfig));
          messageSink.accept("Running in containers of " + name);
        } catch (IOException e) {
          imageFailures.put(name, e);
          throw e;
        }
      }
      return requireNonNull(images.get(name));
    }
  }
}
