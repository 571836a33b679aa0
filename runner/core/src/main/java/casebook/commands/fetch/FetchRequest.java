package casebook.commands.fetch;

import casebook.commands.ExecutionOptions;
import casebook.io.InvalidInputException;
import casebook.load.CaseRepository;
import casebook.model.Case;
import casebook.model.Shard;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The class paths to download.
 *
 * @param releasePatterns releases that replace the cases' own; empty to use the cases' own
 * @param shard null for the whole job
 * @param lock whether to write lock files for the class paths that have none
 * @param home Casebook's installation directory, which holds the bundled cases
 */
public record FetchRequest(
    CaseRepository caseRepository,
    List<Case> cases,
    List<String> releasePatterns,
    @Nullable Shard shard,
    boolean lock,
    Path home,
    ExecutionOptions execution) {
  public FetchRequest {
    if (lock && (!releasePatterns.isEmpty() || shard != null)) {
      throw new InvalidInputException("--lock takes neither --on nor --shard");
    }
  }
}
