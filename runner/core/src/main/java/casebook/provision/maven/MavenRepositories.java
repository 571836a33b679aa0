package casebook.provision.maven;

import casebook.model.Dependency;
import casebook.model.Host;
import casebook.model.ProgressListener;
import casebook.model.ProvisionException;
import casebook.provision.cache.Cache;
import eu.maveniverse.maven.mima.context.Context;
import eu.maveniverse.maven.mima.context.ContextOverrides;
import eu.maveniverse.maven.mima.runtime.standalonestatic.StandaloneStaticRuntime;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.apache.maven.settings.Settings;
import org.eclipse.aether.DefaultRepositorySystemSession;
import org.eclipse.aether.RepositoryException;
import org.eclipse.aether.artifact.Artifact;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.collection.CollectRequest;
import org.eclipse.aether.graph.Exclusion;
import org.eclipse.aether.repository.LocalRepository;
import org.eclipse.aether.repository.RepositoryPolicy;
import org.eclipse.aether.repository.WorkspaceReader;
import org.eclipse.aether.resolution.ArtifactDescriptorPolicy;
import org.eclipse.aether.resolution.ArtifactRequest;
import org.eclipse.aether.resolution.ArtifactResolutionException;
import org.eclipse.aether.resolution.ArtifactResult;
import org.eclipse.aether.resolution.DependencyRequest;
import org.eclipse.aether.resolution.DependencyResolutionException;
import org.eclipse.aether.resolution.VersionRangeRequest;
import org.eclipse.aether.resolution.VersionRangeResolutionException;
import org.eclipse.aether.resolution.VersionRangeResult;
import org.eclipse.aether.transfer.AbstractTransferListener;
import org.eclipse.aether.transfer.MetadataNotFoundException;
import org.eclipse.aether.transfer.TransferEvent;
import org.eclipse.aether.util.artifact.JavaScopes;
import org.eclipse.aether.util.filter.DependencyFilterUtils;
import org.eclipse.aether.util.repository.SimpleArtifactDescriptorPolicy;
import org.jspecify.annotations.Nullable;

/**
 * Maven Resolver, set up from the user's settings.xml. Downloads go to the cache and must pass
 * their checksums; Maven's own local repository is read, never written. Repositories that POMs
 * declare are ignored, so that every jar comes from where the user's settings say.
 */
public final class MavenRepositories implements AutoCloseable {
  private final Context context;
  private final boolean offline;
  private final Path localRepository;
  private final Path cacheRepository;

  /** Starts Maven Resolver when it is first needed, which is on the first cache miss. */
  public static final class OnDemand {
    private final Host host;
    private final Cache cache;
    private final boolean offline;
    private final ProgressListener progress;
    private @Nullable MavenRepositories instance;

    public OnDemand(Host host, Cache cache, boolean offline, ProgressListener progress) {
      this.host = host;
      this.cache = cache;
      this.offline = offline;
      this.progress = progress;
    }

    public synchronized MavenRepositories get() throws ProvisionException {
      if (instance == null) {
        instance = new MavenRepositories(host, cache, offline, progress);
      }
      return instance;
    }

    public synchronized void close() {
      if (instance != null) {
        instance.close();
      }
    }
  }

  MavenRepositories(Host host, Cache cache, boolean offline, ProgressListener progress)
      throws ProvisionException {
    Settings settings = MavenSettings.read(host);
    this.offline = offline || settings.isOffline();
    this.localRepository = Path.of(settings.getLocalRepository()).toAbsolutePath();
    this.cacheRepository = cache.resolve(Cache.Part.REPOSITORY);
    context =
        new StandaloneStaticRuntime()
            .create(
                ContextOverrides.create()
                    .withUserSettings(true)
                    .withEffectiveSettings(settings)
                    .withMavenUserHomeOverride(host.home().resolve(".m2"))
                    .withLocalRepositoryOverride(cacheRepository)
                    .offline(this.offline)
                    .checksumPolicy(ContextOverrides.ChecksumPolicy.FAIL)
                    .ignoreArtifactDescriptorRepositories(true)
                    .configProperties(
                        Map.of(
                            "maven.repo.local.tail", localRepository.toString(),
                            "aether.dependencyCollector.impl", "bf",
                            "aether.connector.basic.threads", "8",
                            "aether.connector.requestTimeout", "120000",
                            "aether.connector.http.retryHandler.serviceUnavailable",
                                "429,502,503,504",
                            // File locks let processes share the cache. The timeout covers another
                            // process's download.
                            "aether.syncContext.named.factory", "file-lock",
                            "aether.syncContext.named.nameMapper", "file-gav",
                            "aether.syncContext.named.time", "1800"))
                    .transferListener(
                        new AbstractTransferListener() {
                          @Override
                          public void transferProgressed(TransferEvent event) {
                            progress.onBytesDownloaded(event.getDataLength());
                          }

                          @Override
                          public void transferSucceeded(TransferEvent event) {
                            cache.invalidateSizeCheck();
                          }
                        })
                    .build());
  }

  /**
   * Returns the runtime class path of {@code dependencies}, in Maven's order.
   *
   * @param optionalCoordinates artifacts whose absence makes a release unsupported, not a failure
   */
  List<Path> resolve(
      List<Dependency> dependencies, Set<String> optionalCoordinates, WorkspaceReader workspace)
      throws ProvisionException {
    return resolveArtifacts(dependencies, optionalCoordinates, workspace).stream()
        .map(artifact -> artifact.getFile().toPath())
        .distinct()
        .toList();
  }

  /**
   * Resolves the source jars of the artifacts on the class path of {@code dependencies} that share
   * a group with one of them, or that match {@code jarFilter}.
   */
  public SourceJars resolveSources(List<Dependency> dependencies, Predicate<Path> jarFilter)
      throws ProvisionException {
    List<String> groups =
        dependencies.stream()
            .map(root -> toMavenDependency(root).getArtifact().getGroupId())
            .toList();
    List<ArtifactRequest> requests =
        resolveArtifacts(dependencies, Set.of(), null).stream()
            .filter(
                jar -> groups.contains(jar.getGroupId()) || jarFilter.test(jar.getFile().toPath()))
            .map(
                jar ->
                    new DefaultArtifact(
                        jar.getGroupId(), jar.getArtifactId(), "sources", "jar", jar.getVersion()))
            .distinct()
            .map(sources -> new ArtifactRequest(sources, context.remoteRepositories(), null))
            .toList();
    List<ArtifactResult> results;
    try {
      results =
          context.repositorySystem().resolveArtifacts(context.repositorySystemSession(), requests);
    } catch (ArtifactResolutionException e) {
      results = e.getResults();
    }
    return new SourceJars(
        results.stream()
            .filter(ArtifactResult::isResolved)
            .map(result -> result.getArtifact().getFile().toPath())
            .toList(),
        results.stream()
            .filter(result -> !result.isResolved())
            .map(result -> result.getRequest().getArtifact().getArtifactId())
            .toList());
  }

  private List<Artifact> resolveArtifacts(
      List<Dependency> dependencies,
      Set<String> optionalCoordinates,
      @Nullable WorkspaceReader workspace)
      throws ProvisionException {
    // By default a missing POM reads as "no dependencies", which gives an incomplete class path.
    DefaultRepositorySystemSession session =
        new DefaultRepositorySystemSession(context.repositorySystemSession())
            .setWorkspaceReader(workspace)
            .setArtifactDescriptorPolicy(
                new SimpleArtifactDescriptorPolicy(ArtifactDescriptorPolicy.IGNORE_INVALID));
    CollectRequest collectRequest =
        new CollectRequest()
            .setRootArtifact(new DefaultArtifact("casebook:worker:0"))
            .setDependencies(
                dependencies.stream().map(MavenRepositories::toMavenDependency).toList())
            .setRepositories(context.remoteRepositories());
    try {
      return context
          .repositorySystem()
          .resolveDependencies(
              session,
              new DependencyRequest(
                  collectRequest, DependencyFilterUtils.classpathFilter(JavaScopes.RUNTIME)))
          .getArtifactResults()
          .stream()
          .map(ArtifactResult::getArtifact)
          .filter(artifact -> artifact.getFile().getName().endsWith(".jar"))
          .toList();
    } catch (DependencyResolutionException e) {
      ProvisionException failure = translateFailure(e, optionalCoordinates);
      if (failure.getKind() == ProvisionException.Kind.UNSUPPORTED) {
        // The resolver reports one missing POM only. A missing release must take precedence.
        resolveArtifacts(
            dependencies.stream()
                .filter(dependency -> !optionalCoordinates.contains(dependency.coordinates()))
                .toList(),
            Set.of(),
            workspace);
      }
      throw failure;
    }
  }

  /** Downloads {@code artifacts} into the cache, ignoring Maven's local repository. */
  List<Path> download(List<Artifact> artifacts) throws ProvisionException {
    try {
      return context
          .repositorySystem()
          .resolveArtifacts(
              createCacheOnlySession(),
              artifacts.stream()
                  .map(
                      artifact -> new ArtifactRequest(artifact, context.remoteRepositories(), null))
                  .toList())
          .stream()
          .map(result -> result.getArtifact().getFile().toPath())
          .toList();
    } catch (ArtifactResolutionException e) {
      throw translateFailure(e, Set.of());
    }
  }

  /** Returns the versions that the repositories currently list for {@code artifact}. */
  public List<String> listVersions(Artifact artifact) throws ProvisionException {
    try {
      VersionRangeResult result =
          context
              .repositorySystem()
              .resolveVersionRange(
                  createCacheOnlySession().setUpdatePolicy(RepositoryPolicy.UPDATE_POLICY_ALWAYS),
                  new VersionRangeRequest(
                      artifact.setVersion("[0,)"), context.remoteRepositories(), null));
      // After an outage, the resolver records the exception and returns cached metadata.
      for (Exception problem : result.getExceptions()) {
        if (problem instanceof RepositoryException failure
            && !(problem instanceof MetadataNotFoundException)) {
          throw translateFailure(failure, Set.of());
        }
      }
      if (result.getVersions().isEmpty()) {
        throw new ProvisionException(
            "no repository lists the versions of "
                + artifact.getGroupId()
                + ":"
                + artifact.getArtifactId(),
            null);
      }
      return result.getVersions().stream().map(Object::toString).toList();
    } catch (VersionRangeResolutionException e) {
      throw translateFailure(e, Set.of());
    }
  }

  Path getLocalRepository() {
    return localRepository;
  }

  boolean isOffline() {
    return offline;
  }

  public List<String> getUrls() {
    return context.remoteRepositories().stream()
        .map(repository -> repository.getUrl().replaceFirst("//[^/]*@", "//"))
        .toList();
  }

  @Override
  public void close() {
    context.close();
  }

  private DefaultRepositorySystemSession createCacheOnlySession() {
    DefaultRepositorySystemSession session =
        new DefaultRepositorySystemSession(context.repositorySystemSession());
    return session.setLocalRepositoryManager(
        context
            .repositorySystem()
            .newLocalRepositoryManager(session, new LocalRepository(cacheRepository.toFile())));
  }

  private ProvisionException translateFailure(
      RepositoryException failure, Set<String> optionalCoordinates) {
    return ResolutionFailures.translate(failure, offline, optionalCoordinates);
  }

  private static org.eclipse.aether.graph.Dependency toMavenDependency(Dependency dependency) {
    List<Exclusion> exclusions =
        dependency.exclusions().stream()
            .map(pattern -> pattern.split(":", 2))
            .map(parts -> new Exclusion(parts[0], parts[1], "*", "*"))
            .toList();
    return new org.eclipse.aether.graph.Dependency(
        new DefaultArtifact(dependency.coordinates()), JavaScopes.COMPILE, false, exclusions);
  }
}
