package casebook.commands.fetch;

import casebook.results.ExitStatus;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The outcome of a fetch.
 *
 * @param requiredCount the number of class paths that the request covers
 * @param classPaths the class paths that were processed; when locking, only those without a lock
 * @param cacheLimitError null unless the cache's size limit evicted files that the cases need
 */
public record FetchResult(
    int requiredCount, List<FetchedClassPath> classPaths, @Nullable String cacheLimitError) {
  /**
   * One class path.
   *
   * @param error why it could not be downloaded, or null
   */
  public record FetchedClassPath(
      @JsonProperty("release") String release,
      @JsonProperty("dependencies") List<String> dependencies,
      @JsonProperty("jars") int jarCount,
      @JsonProperty("reason") @Nullable String error) {}

  public List<FetchedClassPath> listFailures() {
    return classPaths.stream().filter(classPath -> classPath.error() != null).toList();
  }

  public ExitStatus computeExitStatus() {
    return cacheLimitError == null && listFailures().isEmpty()
        ? ExitStatus.OK
        : ExitStatus.COULD_NOT_RUN;
  }
}
