package casebook.provision.maven;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import casebook.io.Digest;
import casebook.io.InvalidInputException;
import casebook.io.TextFiles;
import casebook.model.Dependency;
import casebook.model.Engine;
import casebook.model.Host;
import casebook.model.ProgressListener;
import casebook.model.ProvisionException;
import casebook.model.WorkerKind;
import casebook.provision.cache.Cache;
import casebook.provision.cache.CacheLease;
import casebook.provision.cache.ClassPathCache;
import casebook.provision.cache.JarHashes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Resolves, downloads and verifies a worker's jars. A locked class path is downloaded jar by jar
 * and no POM is read, so neither a version range nor a platform-specific profile can change it.
 */
public final class ClassPathResolver {
  private final Path cacheRepository;
  private final @Nullable Path localRepositoryOverride;
  private final ProjectWorkspace workspace;
  private final CacheLease lease;
  private final MavenRepositories.OnDemand repositories;
  private final ProgressListener progress;
  private final JarHashes hashes;
  private final ClassPathCache classPathCache;
  private final LockRepository locks = new LockRepository();
  private final Map<Path, Object> fileMonitors = new ConcurrentHashMap<>();
  private final Set<Path> rehashedFiles = ConcurrentHashMap.newKeySet();

  public ClassPathResolver(
      Host host,
      Cache cache,
      CacheLease lease,
      MavenRepositories.OnDemand repositories,
      ProjectWorkspace workspace,
      ProgressListener progress) {
    this.localRepositoryOverride = host.localRepository();
    this.workspace = workspace;
    this.cacheRepository = cache.resolve(Cache.Part.REPOSITORY);
    this.lease = lease;
    this.repositories = repositories;
    this.progress = progress;
    this.hashes = new JarHashes(cache);
    this.classPathCache = new ClassPathCache(cache);
  }

  /**
   * Returns the verified jars of {@code kind}, in class path order.
   *
   * @param repair whether to validate all of the engine's locks, rehash every jar, and replace a
   *     cached jar that differs from its lock
   */
  public List<Path> resolve(WorkerKind kind, boolean repair)
      throws ProvisionException, IOException {
    if (listRootDependencies(kind).isEmpty()) {
      return List.of();
    }
    if (repair) {
      locks.validate(kind.release().engine());
    }
    // Until the jars are known, the whole repository is protected from eviction.
    lease.hold(cacheRepository);
    try {
      String key = computeKey(kind);
      Optional<List<LockedJar>> lockedJars =
          locks
              .findClassPath(kind.release().engine(), key)
              .filter(
                  jars ->
                      jars.stream()
                          .map(LockedJar::getRepositoryPath)
                          .noneMatch(workspace::supersedes));
      List<Path> cachedJars = classPathCache.get(key);
      List<Path> previousJars =
          cachedJars.stream().allMatch(this::isReusable) ? cachedJars : List.of();
      List<Path> jars =
          lockedJars.isPresent()
              ? resolveLocked(kind, lockedJars.get(), previousJars, repair)
              : resolveUnlocked(kind, previousJars, repair);
      if (!jars.equals(previousJars) && jars.stream().allMatch(this::isReusable)) {
        classPathCache.put(key, jars);
      }
      lease.use(jars.stream().map(jar -> requireNonNull(jar.getParent())).distinct().toList());
      return jars;
    } finally {
      lease.release(cacheRepository);
    }
  }

  public boolean isLocked(WorkerKind kind) {
    return listRootDependencies(kind).isEmpty()
        || locks.findClassPath(kind.release().engine(), computeKey(kind)).isPresent();
  }

  /** Checks that the engine's lock files are well formed, and give each jar one hash. */
  public void validateLocks(Engine engine) {
    locks.validate(engine);
  }

  /** Writes a lock file for {@code kind}, with the hashes of the remote repositories' jars. */
  public void lock(WorkerKind kind, Path lockDirectory) throws ProvisionException, IOException {
    List<LockedJar> classPath = new ArrayList<>();
    for (Path jar : resolve(kind, true)) {
      String coordinates = getCoordinates(jar);
      // A jar in Maven's local repository may have been built on this machine.
      Path publishedJar =
          jar.startsWith(cacheRepository) ? jar : download(List.of(coordinates)).get(0);
      Optional<LockedJar> lockedJar = locks.findJar(kind.release().engine(), jar);
      classPath.add(
          lockedJar.isPresent()
              ? lockedJar.get()
              : new LockedJar(coordinates, getHash(publishedJar, true)));
    }
    locks.add(lockDirectory, kind.release().version(), computeKey(kind), classPath);
  }

  private List<Path> resolveLocked(
      WorkerKind kind, List<LockedJar> classPath, List<Path> previousJars, boolean repair)
      throws ProvisionException, IOException {
    boolean previousJarsMatch =
        previousJars.size() == classPath.size()
            && IntStream.range(0, classPath.size())
                .allMatch(
                    index ->
                        previousJars.get(index).endsWith(classPath.get(index).getRepositoryPath()));
    return locateOrDownload(
        kind,
        classPath,
        previousJarsMatch ? previousJars : classPath.stream().map(this::getCachePath).toList(),
        repair);
  }

  /**
   * Resolves with Maven. Each jar is verified against any of the engine's locks that lists it or,
   * if it was downloaded, against its first hash.
   */
  private List<Path> resolveUnlocked(WorkerKind kind, List<Path> previousJars, boolean repair)
      throws ProvisionException, IOException {
    List<Path> jars = new ArrayList<>(previousJars);
    if (jars.isEmpty() || !jars.stream().allMatch(Files::isRegularFile)) {
      reportDownload(kind);
      Set<String> releaseSpecificCoordinates =
          kind
              .release()
              .substituteVariables(
                  kind.dependencies().stream().filter(Dependency::dependsOnRelease).toList())
              .stream()
              .map(Dependency::coordinates)
              .collect(toSet());
      jars =
          new ArrayList<>(
              repositories
                  .get()
                  .resolve(listRootDependencies(kind), releaseSpecificCoordinates, workspace));
    }
    Engine engine = kind.release().engine();
    for (int index = 0; index < jars.size(); index++) {
      Path jar = jars.get(index);
      Optional<LockedJar> expected = locks.findJar(engine, jar);
      if (expected.isEmpty() && jar.startsWith(cacheRepository) && !isSnapshot(jar)) {
        expected = Optional.of(new LockedJar(getCoordinates(jar), hashes.getFirstSeenHash(jar)));
      }
      if (expected.isPresent()) {
        jars.set(
            index, locateOrDownload(kind, List.of(expected.get()), List.of(jar), repair).get(0));
      }
    }
    return List.copyOf(jars);
  }

  /**
   * Returns a verified file for each jar: its entry in {@code preferredFiles}, else the cache's
   * copy, else the copy in Maven's local repository, else a download.
   */
  private List<Path> locateOrDownload(
      WorkerKind kind, List<LockedJar> classPath, List<Path> preferredFiles, boolean repair)
      throws ProvisionException, IOException {
    List<Path> files = new ArrayList<>();
    List<LockedJar> missingJars = new ArrayList<>();
    for (int index = 0; index < classPath.size(); index++) {
      LockedJar jar = classPath.get(index);
      Optional<Path> file = locateJar(jar, preferredFiles.get(index), repair);
      if (file.isEmpty()) {
        missingJars.add(jar);
      }
      files.add(file.orElse(getCachePath(jar)));
    }
    if (!missingJars.isEmpty()) {
      reportDownload(kind);
      download(missingJars.stream().map(LockedJar::coordinates).toList());
      for (LockedJar jar : missingJars) {
        String actualHash = hashes.getHash(getCachePath(jar), true);
        if (!actualHash.equals(jar.sha256())) {
          Files.deleteIfExists(getCachePath(jar));
          throw new ProvisionException(
              formatMismatch("the repository's " + jar.coordinates(), actualHash, jar), null);
        }
      }
    }
    return List.copyOf(files);
  }

  private Optional<Path> locateJar(LockedJar jar, Path preferredFile, boolean repair)
      throws ProvisionException, IOException {
    if (verifyFile(jar, preferredFile, repair)) {
      return Optional.of(preferredFile);
    }
    Path cachedFile = getCachePath(jar);
    if (!preferredFile.equals(cachedFile) && verifyFile(jar, cachedFile, repair)) {
      return Optional.of(cachedFile);
    }
    Path localFile = repositories.get().getLocalRepository().resolve(jar.getRepositoryPath());
    if (verifyFile(jar, localFile, repair)) {
      return Optional.of(localFile);
    }
    if (Files.exists(localFile)) {
      String mismatch = describeMismatch(jar, localFile);
      if (repositories.get().isOffline()) {
        throw new ProvisionException(mismatch + "; run `casebook fetch` while online", null);
      }
      progress.onMessage(mismatch + "; fetching a copy for the cache");
    }
    return Optional.empty();
  }

  /**
   * Returns whether {@code file} exists and has the hash of {@code jar}. A cached file with another
   * hash is deleted if {@code repair} is set, and is an error otherwise.
   */
  private boolean verifyFile(LockedJar jar, Path file, boolean repair)
      throws ProvisionException, IOException {
    // Releases share jars, and one thread must not delete the copy that another has just repaired.
    synchronized (fileMonitors.computeIfAbsent(file, unused -> new Object())) {
      if (!Files.isRegularFile(file)) {
        return false;
      }
      if (getHash(file, repair).equals(jar.sha256())) {
        return true;
      }
      if (file.startsWith(cacheRepository)) {
        if (!repair) {
          throw new ProvisionException(
              describeMismatch(jar, file) + "; `casebook fetch` replaces it", null);
        }
        progress.onMessage(describeMismatch(jar, file) + "; replacing it");
        Files.deleteIfExists(file);
      }
      return false;
    }
  }

  /**
   * Returns the hash of {@code file}. With {@code rehash}, the first call ignores a cached hash.
   */
  private String getHash(Path file, boolean rehash) throws IOException {
    return hashes.getHash(file, rehash && rehashedFiles.add(file));
  }

  private String describeMismatch(LockedJar jar, Path file) throws IOException {
    return formatMismatch(file.toString(), hashes.getHash(file, true), jar);
  }

  private static String formatMismatch(String name, String actualHash, LockedJar expected) {
    return "%s differs from its lock or first download: SHA-256 %s, not %s"
        .formatted(name, actualHash, expected.sha256());
  }

  private List<Path> download(List<String> coordinates) throws ProvisionException {
    return repositories.get().download(coordinates.stream().map(LockedJar::toArtifact).toList());
  }

  private void reportDownload(WorkerKind kind) throws ProvisionException {
    if (repositories.get().isOffline()) {
      return;
    }
    progress.onMessage(
        "Fetching "
            + kind.release()
            + (kind.dependencies().isEmpty() ? "" : " with a case's dependencies"));
  }

  private String getCoordinates(Path jar) throws ProvisionException {
    Path root =
        jar.startsWith(cacheRepository) ? cacheRepository : repositories.get().getLocalRepository();
    if (isSnapshot(jar)) {
      throw new InvalidInputException(
          TextFiles.getFileName(jar) + " is a snapshot, which changes and so cannot be locked");
    }
    return LockedJar.parseCoordinates(root.relativize(jar));
  }

  /**
   * Returns whether a later run would resolve the same file. A snapshot's or a module's POM can
   * change, and a build can configure another local repository.
   */
  private boolean isReusable(Path jar) {
    return !isSnapshot(jar)
        && !workspace.provides(jar)
        && !workspace.supersedes(jar)
        && (localRepositoryOverride == null
            || jar.startsWith(cacheRepository)
            || jar.startsWith(localRepositoryOverride));
  }

  private static boolean isSnapshot(Path jar) {
    return String.valueOf(jar.getParent()).endsWith("-SNAPSHOT");
  }

  private Path getCachePath(LockedJar jar) {
    return cacheRepository.resolve(jar.getRepositoryPath());
  }

  private static List<Dependency> listRootDependencies(WorkerKind kind) {
    List<Dependency> dependencies =
        new ArrayList<>(
            kind.release().distribution() == null ? kind.release().getArtifacts() : List.of());
    dependencies.addAll(kind.release().substituteVariables(kind.dependencies()));
    return dependencies;
  }

  /** Returns the digest of the root dependencies, which identifies a class path in locks. */
  private static String computeKey(WorkerKind kind) {
    Digest digest = new Digest();
    listRootDependencies(kind)
        .forEach(dependency -> digest.add(dependency.coordinates()).add(dependency.exclusions()));
    return digest.toHex();
  }
}
