package casebook.reports.gather;

import casebook.model.Side;
import casebook.model.Version;
import casebook.results.ReleaseRecord;
import casebook.results.ReleaseSpan;
import casebook.results.RunResult;
import java.util.List;
import java.util.NavigableMap;

/** Converts the runs of a release case to matrix cells. */
final class MeasuredCells {
  private MeasuredCells() {}

  /** Returns the cells of a verification, whose workarounds the report lists separately. */
  static List<ReleaseSpan> ofVerification(List<RunResult> runs) {
    return ofMatrix(runs.stream().filter(run -> run.role() != Side.Role.WORKAROUND).toList());
  }

  static List<ReleaseSpan> ofMatrix(List<RunResult> runs) {
    return ReleaseSpan.of(ReleaseRecord.Cell.createCellsByVersion(runs));
  }

  /**
   * Returns the cells of {@code earlier} for the releases on which {@code later} has no outcome.
   */
  static List<ReleaseSpan> retainUnmeasured(List<ReleaseSpan> earlier, List<ReleaseSpan> later) {
    NavigableMap<Version, ReleaseRecord.Cell> cells = indexMeasured(earlier);
    cells.keySet().removeAll(indexMeasured(later).keySet());
    return ReleaseSpan.of(cells);
  }

  /** Indexes the cells that ran by release. A later span overrides an earlier one. */
  static NavigableMap<Version, ReleaseRecord.Cell> indexMeasured(List<ReleaseSpan> spans) {
    return ReleaseSpan.indexCells(spans, ReleaseRecord.Cell::isMeasured);
  }
}
