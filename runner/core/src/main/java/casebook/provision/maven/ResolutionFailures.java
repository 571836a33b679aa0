package casebook.provision.maven;

import casebook.model.ProvisionException;
import java.util.List;
import java.util.Set;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.eclipse.aether.RepositoryException;
import org.eclipse.aether.artifact.Artifact;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.resolution.ArtifactResolutionException;
import org.eclipse.aether.resolution.ArtifactResult;
import org.eclipse.aether.transfer.ArtifactNotFoundException;
import org.eclipse.aether.transfer.ChecksumFailureException;

/** Translates Maven Resolver's exceptions into a {@link ProvisionException} of the right kind. */
final class ResolutionFailures {
  private ResolutionFailures() {}

  /**
   * @param optionalCoordinates artifacts whose absence makes a release unsupported, not a failure
   */
  static ProvisionException translate(
      RepositoryException failure, boolean offline, Set<String> optionalCoordinates) {
    if (offline) {
      return new ProvisionException(
          "its jars or POMs are not in the cache, and downloads are off; run `casebook fetch` while online",
          failure);
    }
    List<ArtifactResult> unresolved = findUnresolved(failure);
    if (unresolved.isEmpty()
        || !unresolved.stream()
            .flatMap(result -> result.getExceptions().stream())
            .allMatch(ArtifactNotFoundException.class::isInstance)) {
      return new ProvisionException(describeTransferFailure(failure), failure);
    }
    List<Artifact> missing =
        unresolved.stream().map(result -> result.getRequest().getArtifact()).toList();
    boolean unsupported =
        optionalCoordinates.stream()
            .map(coordinates -> formatGav(new DefaultArtifact(coordinates)))
            .toList()
            .containsAll(missing.stream().map(ResolutionFailures::formatGav).toList());
    String remainder = missing.size() > 1 ? " and " + (missing.size() - 1) + " more" : "";
    return new ProvisionException(
        "no repository has " + missing.get(0) + remainder,
        failure,
        unsupported ? ProvisionException.Kind.UNSUPPORTED : ProvisionException.Kind.NOT_FOUND);
  }

  private static List<ArtifactResult> findUnresolved(RepositoryException failure) {
    return ExceptionUtils.stream(failure)
        .filter(ArtifactResolutionException.class::isInstance)
        .flatMap(cause -> ((ArtifactResolutionException) cause).getResults().stream())
        .filter(result -> !result.isResolved())
        .toList();
  }

  private static String describeTransferFailure(RepositoryException failure) {
    Throwable transfer = failure;
    // A checksum failure does not name its artifact; the exception that wraps it does.
    while (transfer.getCause() instanceof RepositoryException cause
        && !(cause instanceof ChecksumFailureException)) {
      transfer = cause;
    }
    return String.valueOf(transfer.getMessage()).replaceAll("//[^/\\s]*@", "//");
  }

  private static String formatGav(Artifact artifact) {
    return String.join(":", artifact.getGroupId(), artifact.getArtifactId(), artifact.getVersion());
  }
}
