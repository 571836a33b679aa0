package casebook.provision.maven;

import casebook.io.AtomicFiles;
import casebook.io.Digest;
import casebook.provision.cache.Cache;
import casebook.worker.internal.Zips;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.aether.artifact.Artifact;
import org.eclipse.aether.repository.WorkspaceReader;
import org.eclipse.aether.repository.WorkspaceRepository;
import org.jspecify.annotations.Nullable;

/**
 * The Maven modules of the build that runs the cases. A dependency on one resolves to its current
 * POM and compiled classes, never to an installed jar.
 */
public final class ProjectWorkspace implements WorkspaceReader {
  private final WorkspaceRepository repository = new WorkspaceRepository("project");
  private final Path jarDirectory;
  private final List<BuildOutput> outputs;

  /** A module's classes: a directory or, for a module that the build has packaged, a jar. */
  private record BuildOutput(MavenModule module, Path classes) {
    boolean holdsTestClasses() {
      return classes.endsWith("test-classes") || classes.toString().endsWith("-tests.jar");
    }
  }

  /**
   * Creates the workspace of the modules on a class path.
   *
   * @param classPath the build's test class path; empty outside a build
   */
  public ProjectWorkspace(List<Path> classPath, Cache cache) {
    this.jarDirectory = cache.resolve(Cache.Part.CLASSES);
    this.outputs =
        classPath.stream()
            .map(Path::toAbsolutePath)
            .filter(Files::exists)
            .flatMap(
                entry ->
                    MavenModule.findOwner(entry)
                        .map(module -> new BuildOutput(module, entry))
                        .stream())
            .toList();
  }

  /** Whether {@code jar}, a path in a repository, is a copy of one of the modules. */
  boolean supersedes(Path jar) {
    int nameCount = jar.getNameCount();
    if (outputs.isEmpty() || nameCount < 4) {
      return false;
    }
    String version = jar.getName(nameCount - 2).toString();
    String artifactId = jar.getName(nameCount - 3).toString();
    // The path does not show where the repository's root ends and the group starts.
    for (int start = 0; start < nameCount - 3; start++) {
      String groupId =
          jar.subpath(start, nameCount - 3).toString().replace(File.separatorChar, '.');
      if (outputs.stream()
          .anyMatch(output -> output.module.matches(groupId, artifactId, version))) {
        return true;
      }
    }
    return false;
  }

  /** Whether {@code jar} holds a module's current classes. */
  boolean provides(Path jar) {
    return jar.startsWith(jarDirectory)
        || outputs.stream().anyMatch(output -> output.classes.equals(jar));
  }

  @Override
  public WorkspaceRepository getRepository() {
    return repository;
  }

  @Override
  public @Nullable File findArtifact(Artifact artifact) {
    Optional<Path> file =
        artifact.getExtension().equals("pom") ? findPom(artifact) : findJar(artifact);
    return file.map(Path::toFile).orElse(null);
  }

  @Override
  public List<String> findVersions(Artifact artifact) {
    return findPom(artifact).isPresent() ? List.of(artifact.getBaseVersion()) : List.of();
  }

  private Optional<Path> findPom(Artifact artifact) {
    return outputs.stream()
        .flatMap(output -> output.module.streamHierarchy())
        .filter(module -> matches(module, artifact))
        .map(MavenModule::pom)
        .findFirst();
  }

  private Optional<Path> findJar(Artifact artifact) {
    boolean isTestJar = artifact.getClassifier().equals("tests");
    return outputs.stream()
        .filter(
            output -> matches(output.module, artifact) && output.holdsTestClasses() == isTestJar)
        .findFirst()
        .map(output -> packJar(output.classes, artifact.getArtifactId()));
  }

  private static boolean matches(MavenModule module, Artifact artifact) {
    return module.matches(
        artifact.getGroupId(), artifact.getArtifactId(), artifact.getBaseVersion());
  }

  /** The jar is named by its content, so that cached classes and archives cannot outlive it. */
  private synchronized Path packJar(Path classes, String artifactId) {
    if (!Files.isDirectory(classes)) {
      return classes;
    }
    Path jar =
        jarDirectory.resolve(artifactId + "-" + new Digest().addFiles(classes).toHex() + ".jar");
    try {
      if (!Files.exists(jar)) {
        AtomicFiles.write(jar, Zips.pack(classes));
      }
      return jar;
    } catch (IOException e) {
      throw new UncheckedIOException("cannot pack " + classes + " into a jar: " + e, e);
    }
  }
}
