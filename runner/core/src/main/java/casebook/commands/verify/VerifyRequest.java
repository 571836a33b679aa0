package casebook.commands.verify;

import casebook.commands.ExecutionOptions;
import casebook.commands.ShardOptions;
import casebook.io.InvalidInputException;
import casebook.load.CaseRepository;
import casebook.model.CaseSelection;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The input of {@code verify}.
 *
 * @param repositoryFactory opens the case repository; a background thread needs its own instance
 * @param selectedByName whether the user named each case, so that none may be skipped
 * @param repeatCount how often each run is executed
 * @param clusterRelease the release that replaces each case's own on a cluster
 * @param shardOptions null for the whole job
 */
public record VerifyRequest(
    Supplier<CaseRepository> repositoryFactory,
    CaseSelection selection,
    boolean selectedByName,
    int repeatCount,
    @Nullable String clusterRelease,
    @Nullable ShardOptions shardOptions,
    Path outputDirectory,
    ExecutionOptions execution) {
  private static final int MAX_REPEAT_COUNT = 1000;

  public VerifyRequest {
    if (repeatCount < 1 || repeatCount > MAX_REPEAT_COUNT) {
      throw new InvalidInputException(
          "--repeat must be from 1 to " + MAX_REPEAT_COUNT + ", not " + repeatCount);
    }
    if (clusterRelease != null && execution.cluster() == null) {
      throw new InvalidInputException(
          "--on goes with --master; `matrix` runs cases on other releases");
    }
    if (shardOptions != null && execution.cluster() != null) {
      throw new InvalidInputException("--shard splits by release, and a cluster runs only one");
    }
  }
}
