package casebook.reports.gather;

import casebook.judge.Verdict;
import casebook.model.Version;
import casebook.results.CaseFiles;
import casebook.results.CaseResult;
import casebook.results.ReleaseRecord;
import casebook.results.ReleaseSpan;
import casebook.results.ReturnedBug;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The results, history and measurements of one case.
 *
 * @param points its history, oldest first
 * @param previousVerdict its verdict in the verification before the last one, if it was in both
 */
public record CaseReport(
    Catalogue.Entry entry,
    List<History.Point> points,
    @Nullable Verdict previousVerdict,
    @Nullable String failingSince) {

  /** A release whose latest matrix cell differs from the recorded cell. */
  public record Contradiction(
      @JsonProperty("version") String version,
      @JsonProperty("recorded") ReleaseRecord.Cell recorded,
      @JsonProperty("now") ReleaseRecord.Cell now) {}

  public CaseResult getCase() {
    return entry.testCase();
  }

  public boolean isFlaky() {
    return History.isFlaky(points);
  }

  /** Whether the verdict of the last verification differs from {@code previousVerdict}. */
  public boolean hasChanged() {
    return previousVerdict != null && previousVerdict != getCase().verdict();
  }

  public List<ReleaseSpan> getReleases() {
    CaseFiles files = getCase().files();
    return files == null ? List.of() : files.releases();
  }

  /** The record's cells, by version. */
  public Map<String, ReleaseRecord.Cell> getRecordedCells() {
    return indexByVersion(getReleases());
  }

  /** The cells that the last verification measured. */
  public Map<String, ReleaseRecord.Cell> getVerifiedCells() {
    return entry.inLast() && !getReleases().isEmpty()
        ? indexByVersion(MeasuredCells.ofVerification(entry.runs()))
        : Map.of();
  }

  /** The cells that the last matrix measured. */
  public Map<String, ReleaseRecord.Cell> getMatrixCells() {
    return indexByVersion(entry.matrixCells());
  }

  /** The first fixed release on each release line, by the record. */
  public List<String> findFirstFixes() {
    return ReleaseRecord.findFirstFixes(MeasuredCells.indexMeasured(getReleases())).stream()
        .map(Version::text)
        .toList();
  }

  /** The newest outcome that any matrix measured on each release. */
  private NavigableMap<Version, ReleaseRecord.Cell> getLatestMatrixCells() {
    return MeasuredCells.indexMeasured(
        Stream.concat(entry.earlierMatrixCells().stream(), entry.matrixCells().stream()).toList());
  }

  /** The newly published releases on which a matrix found the fixed bug again. */
  public List<ReturnedBug> findReturnedBugs() {
    return ReturnedBug.find(getCase(), getLatestMatrixCells());
  }

  /** The releases on which the outcome varied between a matrix's attempts. */
  public List<String> findFlakyVersions() {
    return getLatestMatrixCells().entrySet().stream()
        .filter(cell -> cell.getValue().isFlaky())
        .map(cell -> cell.getKey().text())
        .toList();
  }

  /** Whether the case disagreed when it was last verified, and has been edited since. */
  public boolean isEditedSinceFailure() {
    return getCase().verdict() == null && failingSince != null;
  }

  /** Whether the case was edited between its last confirmation and the failure that followed. */
  public boolean isFailingSinceEdit() {
    return failingSince != null && History.isFailingSinceEdit(points);
  }

  /** Returns the contradictions, oldest release first. Cells that could not run are ignored. */
  public List<Contradiction> findContradictions() {
    Map<Version, ReleaseRecord.Cell> measured = getLatestMatrixCells();
    Map<String, ReleaseRecord.Cell> recorded = measured.isEmpty() ? Map.of() : getRecordedCells();
    List<Contradiction> contradictions = new ArrayList<>();
    measured.forEach(
        (version, measuredCell) -> {
          ReleaseRecord.Cell recordedCell = recorded.get(version.text());
          if (recordedCell != null && recordedCell.isContradictedBy(measuredCell)) {
            contradictions.add(new Contradiction(version.text(), recordedCell, measuredCell));
          }
        });
    return contradictions;
  }

  private static Map<String, ReleaseRecord.Cell> indexByVersion(List<ReleaseSpan> spans) {
    Map<String, ReleaseRecord.Cell> cells = new LinkedHashMap<>();
    ReleaseSpan.indexCells(spans, cell -> true)
        .forEach((version, cell) -> cells.put(version.text(), cell));
    return cells;
  }
}
