package casebook.commands.matrix;

import casebook.model.Release;
import java.util.List;

/** Receives the events of a matrix, in the order in which they are declared here. */
public interface MatrixListener {
  /**
   * Called after the search for new releases.
   *
   * @param lookupErrors a message for each engine whose published releases could not be listed
   */
  void onNewReleases(MatrixRequest request, List<Release> releases, List<String> lookupErrors);

  /** Called if the journal holds observations that need no run. */
  void onResumed(int observationCount);

  /** Called for each case, before its record is updated. */
  void onRowMeasured(MatrixRowSummary row);

  /** Called after the last row, unless there was nothing to measure. */
  void onFinished(List<MatrixRowSummary> rows, boolean recordsUpdated);
}
