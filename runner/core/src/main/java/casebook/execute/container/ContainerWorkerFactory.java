package casebook.execute.container;

import casebook.execute.WorkerChannel;
import casebook.execute.WorkerCommand;
import casebook.execute.WorkerLauncher;
import casebook.io.AtomicFiles;
import casebook.io.TextFiles;
import casebook.model.Installation;
import casebook.model.Jdk;
import casebook.model.WorkerKind;
import casebook.provision.Provisioner;
import casebook.provision.cache.Cache;
import casebook.provision.cache.ClassArchives;
import casebook.worker.internal.ContainerWorker;
import casebook.worker.internal.Sources;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Starts one worker's container. Compiled classes and class archives, which later workers use, are
 * made first, each in a container that runs no case and has none of a case's flags. They are cached
 * under the image and the jars, apart from those of embedded workers.
 */
final class ContainerWorkerFactory {
  private static final Path ROOT = Path.of("/casebook");
  private static final Path HOME = Path.of(ContainerWorker.HOME);
  private static final String PATH = "PATH=/usr/local/bin:/usr/bin:/bin";

  private final ContainerImage image;
  private final WorkerLauncher.Launch launch;
  private final Map<Path, Path> mounts = new LinkedHashMap<>();
  private final Installation containerInstallation;
  private final List<Path> workerClassPath = new ArrayList<>();

  /**
   * Prepares the mounts.
   *
   * @param imageJars jars that are the image's own, and need no mount
   * @param usesHostJdk whether the installation's JDK is this machine's
   */
  ContainerWorkerFactory(
      ContainerImage image, WorkerLauncher.Launch launch, Set<Path> imageJars, boolean usesHostJdk)
      throws IOException {
    this.image = image;
    this.launch = launch;
    Jdk jdk = launch.installation().jdk();
    Cache cache = launch.provisioner().getCache();
    List<Path> jars = new ArrayList<>();
    for (Path jar : launch.installation().jars()) {
      jars.add(imageJars.contains(jar) ? jar : mountJar(MountSources.locate(jar, cache)));
    }
    for (Path entry : WorkerCommand.getWorkerClassPath()) {
      workerClassPath.add(mountJar(MountSources.copyToCache(entry, cache)));
    }
    containerInstallation = new Installation(usesHostJdk ? mountJdk(jdk) : jdk, jars);
  }

  /** Returns the cache file for the classes of {@code sources}. */
  static Path getCompiledZip(Sources sources, Provisioner provisioner) {
    return provisioner.getCache().resolve(Cache.Part.CLASSES).resolve(sources.getZipName());
  }

  /** Starts the worker, which can also read these files, each at its own path. */
  WorkerChannel start(List<Path> readableFiles) throws IOException {
    compileSources();
    WorkerKind kind = launch.kind();
    RequestDirectory requestDirectory = new RequestDirectory(launch.directory());
    Map<Path, Path> allMounts = mergeMounts(requestDirectory.getMount());
    readableFiles.forEach(file -> allMounts.put(file, file));
    allMounts.put(
        Path.of("/etc/passwd"),
        RequestDirectory.makeWorldReadable(
            Files.writeString(
                launch.directory().resolve("passwd"), image.securityConfig().formatPasswdEntry())));
    Optional<Path> archive =
        launch
            .provisioner()
            .getClassArchives()
            .find(kind.release(), launch.installation(), launch.runCount(), this::writeArchive);
    Path mounted = ROOT.resolve("classes.jsa");
    archive.ifPresent(file -> allMounts.put(mounted, file));
    List<String> flags =
        ClassArchives.buildFlags(
            containerInstallation,
            archive.map(file -> mounted),
            HOME.resolve(ContainerWorker.CLASS_LIST));
    List<String> command =
        buildCommand(
            WorkerCommand.buildFlags(kind, flags), WorkerCommand.buildEnvironment(kind, HOME));
    return new ContainerChannel(
        new ContainerProcess(image, allMounts, command, launch.getLogFile()),
        requestDirectory,
        launch,
        image.securityConfig().memoryGigabytes());
  }

  private void compileSources() throws IOException {
    List<Sources> allSources = launch.sources().get();
    Map<String, Sources> pendingSources = new LinkedHashMap<>();
    allSources.stream()
        .filter(
            sources ->
                !sources.isEmpty() && !Files.exists(getCompiledZip(sources, launch.provisioner())))
        .forEach(
            sources -> {
              pendingSources.putIfAbsent(allSources.get(0).classes, allSources.get(0));
              pendingSources.putIfAbsent(sources.classes, sources);
            });
    if (pendingSources.isEmpty()) {
      return;
    }
    RequestDirectory requestDirectory = new RequestDirectory(launch.directory());
    String name =
        requestDirectory.writeRequest(
            requestPath ->
                WorkerChannel.write(
                    pendingSources.values().toArray(Sources[]::new),
                    requestPath.resolve(ContainerWorker.SOURCES)));
    image.run(
        mergeMounts(requestDirectory.getMount()),
        buildCommand(List.of(), Map.of("LC_ALL", "C.UTF-8")),
        compiler -> {
          WorkerChannel.signal(compiler, name);
          for (Sources sources : pendingSources.values()) {
            ByteArrayOutputStream zip = new ByteArrayOutputStream();
            ReplyReader.copyPart(compiler.getInputStream(), zip);
            if (zip.size() > 0) {
              AtomicFiles.write(getCompiledZip(sources, launch.provisioner()), zip.toByteArray());
            }
          }
        });
  }

  private boolean writeArchive(Path list, Path archive, Path log) throws IOException {
    Path containerListPath = ROOT.resolve(ContainerWorker.CLASS_LIST);
    Path containerArchivePath = HOME.resolve("classes.jsa");
    try (OutputStream output = Files.newOutputStream(archive)) {
      image.runShell(
          mergeMounts(Map.of(containerListPath, RequestDirectory.makeWorldReadable(list))),
          "env -i \"$@\" && cat " + containerArchivePath + " >&3",
          ClassArchives.buildDumpCommand(
              containerInstallation, containerListPath, containerArchivePath),
          output);
    } catch (IOException e) {
      Files.writeString(log, String.valueOf(e.getMessage()));
      return false;
    }
    RequestDirectory.makeWorldReadable(archive);
    return true;
  }

  /** Returns the worker's command line, with none of the image's environment. */
  private List<String> buildCommand(List<String> flags, Map<String, String> environment) {
    List<String> command = new ArrayList<>(List.of("env", "-i", PATH));
    environment.forEach((name, value) -> command.add(name + "=" + value));
    command.addAll(
        WorkerCommand.buildCommand(
            launch.kind().release(), containerInstallation, flags, workerClassPath, HOME));
    command.add(ContainerWorker.class.getName());
    return command;
  }

  private Map<Path, Path> mergeMounts(Map<Path, Path> additionalMounts) {
    Map<Path, Path> allMounts = new LinkedHashMap<>(mounts);
    allMounts.putAll(additionalMounts);
    return allMounts;
  }

  /** Mounts a single jar, because its directory holds the user's other artifacts too. */
  private Path mountJar(Path jar) {
    Path target = ROOT.resolve("jars/" + mounts.size()).resolve(TextFiles.getFileName(jar));
    mounts.put(target, jar);
    return target;
  }

  /** Mounts this machine's JDK, and the settings that Linux distributions keep for it in /etc. */
  private Jdk mountJdk(Jdk jdk) throws IOException {
    Path home = ROOT.resolve("jdk");
    mounts.put(home, jdk.home());
    try (Stream<Path> paths = Files.walk(jdk.home().toRealPath())) {
      for (Path link : paths.filter(Files::isSymbolicLink).filter(Files::isRegularFile).toList()) {
        Path target = Files.readSymbolicLink(link);
        if (target.isAbsolute()
            && Files.getPosixFilePermissions(target).contains(PosixFilePermission.OTHERS_READ)) {
          mounts.put(target, target);
        }
      }
    }
    return new Jdk(jdk.major(), home);
  }
}
