package casebook.commands.matrix;

import casebook.commands.ExecutionOptions;
import casebook.commands.ShardOptions;
import casebook.io.InvalidInputException;
import casebook.load.CaseRepository;
import casebook.model.Case;
import casebook.model.CaseSelection;
import casebook.model.Shard;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The input of {@code matrix}.
 *
 * @param selectedByName whether the user named each case, so that none may be skipped
 * @param releasePatterns the releases to measure; if empty, all that each engine lists
 * @param onlyNewReleases whether to measure the releases published since each case's record
 * @param updateRecords whether to write the outcomes to the cases' records
 * @param reuseObservations whether to read the observations of the last finished matrix
 * @param shardOptions null for the whole job
 */
public record MatrixRequest(
    CaseRepository repository,
    CaseSelection selection,
    boolean selectedByName,
    List<String> releasePatterns,
    boolean onlyNewReleases,
    boolean updateRecords,
    boolean reuseObservations,
    @Nullable ShardOptions shardOptions,
    Path outputDirectory,
    ExecutionOptions execution) {
  public MatrixRequest {
    if (onlyNewReleases && !releasePatterns.isEmpty()) {
      throw new InvalidInputException("--new and --on both choose the releases; give one");
    }
    if (updateRecords && shardOptions != null) {
      throw new InvalidInputException(
          "--record takes no --shard: it checks each change of outcome against the adjacent releases");
    }
    if (selectedByName) {
      selection.cases().forEach(Case::requireReleaseCase);
    }
  }

  public Shard getShard() {
    return shardOptions == null ? Shard.WHOLE : shardOptions.shard();
  }
}
