package casebook.provision;

import casebook.io.InvalidInputException;
import casebook.model.Dependency;
import casebook.model.Distribution;
import casebook.model.Engine;
import casebook.model.Host;
import casebook.model.Installation;
import casebook.model.ProgressListener;
import casebook.model.ProvisionException;
import casebook.model.Release;
import casebook.model.Version;
import casebook.model.WorkerKind;
import casebook.provision.cache.Cache;
import casebook.provision.cache.CacheLease;
import casebook.provision.cache.CacheSizeLimit;
import casebook.provision.cache.ClassArchives;
import casebook.provision.jdk.JdkLocator;
import casebook.provision.jdk.Platform;
import casebook.provision.jdk.VendorJdkInstaller;
import casebook.provision.maven.ClassPathResolver;
import casebook.provision.maven.MavenRepositories;
import casebook.provision.maven.ProjectWorkspace;
import casebook.provision.maven.SourceJars;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.eclipse.aether.artifact.Artifact;
import org.eclipse.aether.artifact.DefaultArtifact;

/** Provides the JDK and jars of a worker kind. Maven Resolver starts only on a cache miss. */
public final class Provisioner implements AutoCloseable {
  private static final Pattern STABLE_VERSION = Pattern.compile("\\d+(\\.\\d+)*");

  private final Cache cache;
  private final boolean offline;
  private final ProgressListener progress;
  private final JdkLocator jdkLocator;
  private final ClassArchives archives;
  private final CacheSizeLimit sizeLimit;
  private final CacheLease lease;
  private final MavenRepositories.OnDemand repositories;
  private final ClassPathResolver classPaths;

  public Provisioner(Host host, boolean offline, ProgressListener progress) {
    this(host, offline, progress, List.of());
  }

  /**
   * Creates a provisioner for a Maven build.
   *
   * @param projectClassPath the class path of the Maven build that runs the cases, whose modules
   *     replace their installed jars
   */
  public Provisioner(
      Host host, boolean offline, ProgressListener progress, List<Path> projectClassPath) {
    this.cache = Cache.of(host);
    this.offline = offline;
    this.progress = progress;
    this.jdkLocator =
        new JdkLocator(
            host, cache, offline, progress, Platform.detect(), VendorJdkInstaller.INDEX_URL);
    this.sizeLimit = CacheSizeLimit.of(host);
    this.lease = new CacheLease(cache);
    this.archives = new ClassArchives(cache, lease, progress);
    this.repositories = new MavenRepositories.OnDemand(host, cache, offline, progress);
    this.classPaths =
        new ClassPathResolver(
            host,
            cache,
            lease,
            repositories,
            new ProjectWorkspace(projectClassPath, cache),
            progress);
  }

  /**
   * Returns the JDK and jars of {@code kind}, which are not evicted until this provisioner is
   * closed.
   */
  public Installation install(WorkerKind kind) throws ProvisionException {
    return withJdk(kind, resolveJars(kind));
  }

  /** Returns only the class path, for a worker that does not use a JDK on this host. */
  public List<Path> resolveJars(WorkerKind kind) throws ProvisionException {
    try {
      return resolveJars(kind, false);
    } catch (InvalidInputException e) {
      // A malformed lock fails only the runs that read it.
      throw new ProvisionException(String.valueOf(e.getMessage()), e);
    }
  }

  /**
   * Like {@link #install}, but rehashes every jar and replaces a jar that differs from its lock.
   */
  public Installation repair(WorkerKind kind) throws ProvisionException {
    return withJdk(kind, resolveJars(kind, true));
  }

  /** Resolves the sources of the engine, the dependencies and any jar that matches the filter. */
  public SourceJars resolveSources(WorkerKind kind, Predicate<Path> jarFilter)
      throws ProvisionException {
    List<Dependency> roots = new ArrayList<>(kind.release().getArtifacts());
    roots.addAll(kind.release().substituteVariables(kind.dependencies()));
    return roots.isEmpty()
        ? new SourceJars(List.of(), List.of())
        : repositories.get().resolveSources(roots, jarFilter);
  }

  /** Returns whether the class path of {@code kind} is locked or empty. */
  public boolean isLocked(WorkerKind kind) {
    return classPaths.isLocked(kind);
  }

  /**
   * Checks all of the lock files of {@code engine}.
   *
   * @throws InvalidInputException if one is malformed, or two give a jar different hashes
   */
  public void validateLocks(Engine engine) {
    classPaths.validateLocks(engine);
  }

  /** Writes a lock file for {@code kind} in {@code lockDirectory}, one of its engine's. */
  public void lock(WorkerKind kind, Path lockDirectory) throws ProvisionException {
    try {
      cache.claim();
      classPaths.lock(kind, lockDirectory);
    } catch (IOException e) {
      throw createCacheError(e);
    }
  }

  /** Returns the stable releases that the repositories list for an engine, oldest first. */
  public List<Version> listPublishedVersions(Engine engine) throws ProvisionException {
    cache.claim();
    // The artifact's name may change between releases, as Spark's does with Scala's version.
    Map<String, List<String>> versionsByArtifact = new HashMap<>();
    for (Version knownVersion : engine.releases()) {
      Optional<Artifact> artifact = findMainArtifact(engine, knownVersion);
      if (artifact.isPresent()
          && !versionsByArtifact.containsKey(formatArtifactName(artifact.get()))) {
        versionsByArtifact.put(
            formatArtifactName(artifact.get()), repositories.get().listVersions(artifact.get()));
      }
    }
    return versionsByArtifact.entrySet().stream()
        .flatMap(
            entry ->
                entry.getValue().stream()
                    .filter(text -> STABLE_VERSION.matcher(text).matches())
                    .map(Version::new)
                    .filter(
                        version ->
                            findMainArtifact(engine, version)
                                .map(Provisioner::formatArtifactName)
                                .equals(Optional.of(entry.getKey()))))
        .sorted()
        .toList();
  }

  public CacheSizeLimit getSizeLimit() {
    return sizeLimit;
  }

  public Cache getCache() {
    return cache;
  }

  public JdkLocator getJdkLocator() {
    return jdkLocator;
  }

  public ClassArchives getClassArchives() {
    return archives;
  }

  /** Returns the remote repository URLs, with the mirrors of settings.xml applied. */
  public List<String> getRepositoryUrls() throws ProvisionException {
    return repositories.get().getUrls();
  }

  /** Releases the cache lease, and trims the cache to its size limit. */
  @Override
  public void close() {
    repositories.close();
    try {
      long removed = lease.end() ? sizeLimit.enforce(cache, offline) : 0;
      if (removed > 0) {
        progress.onMessage(
            "Removed "
                + Math.max(1, removed / 1_000_000)
                + " MB from the cache, which was over its size limit ("
                + CacheSizeLimit.VARIABLE
                + ")");
      }
    } catch (IOException | UncheckedIOException e) {
      progress.onMessage("Could not trim the cache: " + e);
    }
  }

  private List<Path> resolveJars(WorkerKind kind, boolean repair) throws ProvisionException {
    cache.claim();
    Release release = kind.release();
    Distribution distribution = release.distribution();
    List<Path> jars = new ArrayList<>(distribution == null ? List.of() : distribution.jars());
    try {
      Path jdk = cache.resolve(Cache.Part.JDKS).resolve(String.valueOf(release.getJdkVersion()));
      lease.use(List.of(cache.resolve(Cache.Part.CLASSES), cache.resolve(Cache.Part.SOURCES), jdk));
      jars.addAll(classPaths.resolve(kind, repair));
    } catch (IOException e) {
      throw createCacheError(e);
    }
    return List.copyOf(jars);
  }

  private Installation withJdk(WorkerKind kind, List<Path> jars) throws ProvisionException {
    return new Installation(jdkLocator.get(kind.release().getJdkVersion()), jars);
  }

  private ProvisionException createCacheError(IOException cause) {
    return new ProvisionException("cannot use the cache " + cache.root() + ": " + cause, cause);
  }

  /** Returns the first artifact of a release that has the release's version. */
  private static Optional<Artifact> findMainArtifact(Engine engine, Version version) {
    return engine.getRelease(version).getArtifacts().stream()
        .<Artifact>map(dependency -> new DefaultArtifact(dependency.coordinates()))
        .filter(artifact -> artifact.getVersion().equals(version.text()))
        .findFirst();
  }

  private static String formatArtifactName(Artifact artifact) {
    return artifact.getGroupId() + ":" + artifact.getArtifactId();
  }
}
