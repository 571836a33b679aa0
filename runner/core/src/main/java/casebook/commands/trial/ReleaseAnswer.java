package casebook.commands.trial;

import casebook.io.SecretMasker;
import casebook.model.Observation;
import casebook.model.RunSpec;
import casebook.results.RunResult;
import casebook.worker.Table;

/**
 * The answer of one release in its first run.
 *
 * @param observation not masked, and so for comparison only
 * @param result masked, for output
 * @param masker masks the secrets of the run's script, settings and variables
 */
public record ReleaseAnswer(
    RunSpec run, Observation observation, RunResult result, SecretMasker masker) {
  /** Whether {@code table} was too large to collect, and holds checksums instead of its rows. */
  public static boolean isChecksum(Observation.Rows table) {
    return table.types().contains(Table.CHECKSUM_TYPE);
  }
}
