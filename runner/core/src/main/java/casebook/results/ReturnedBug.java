package casebook.results;

import casebook.judge.Outcome;
import casebook.model.Case;
import casebook.model.Engine;
import casebook.model.Version;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * The symptom on a newly published release whose predecessor returns the expected answer.
 *
 * @param version the new release
 * @param fixedVersion the latest earlier release that is known to be correct
 */
public record ReturnedBug(
    @JsonProperty("version") String version, @JsonProperty("fixedVersion") String fixedVersion) {

  /** Returns the returned bugs among {@code measured}, oldest first, from stored results. */
  public static List<ReturnedBug> find(
      CaseResult testCase, Map<Version, ReleaseRecord.Cell> measured) {
    CaseFiles files = testCase.files();
    if (files == null || measured.isEmpty()) {
      return List.of();
    }
    List<Version> listedVersions =
        files.releases().stream()
            .flatMap(span -> span.versions().stream())
            .map(Version::new)
            .toList();
    Map<Version, ReleaseRecord.Cell> recorded =
        ReleaseSpan.indexCells(files.releases(), cell -> true);
    return find(
        new Version(testCase.failing()),
        new Version(testCase.fixed()),
        listedVersions,
        recorded,
        measured);
  }

  /** Returns the returned bugs among {@code measured}, oldest first. */
  public static List<ReturnedBug> find(
      Case testCase,
      Map<Version, ReleaseRecord.Cell> recorded,
      Map<Version, ReleaseRecord.Cell> measured) {
    Version failing = testCase.getFailingSide().release().version();
    Version fixed = testCase.getFixedSide().release().version();
    List<Version> listedVersions = new ArrayList<>(testCase.getEngine().releases());
    listedVersions.addAll(List.of(failing, fixed));
    return find(failing, fixed, listedVersions, recorded, measured);
  }

  /** A release is new relative to the record or, without one, to {@code listedVersions}. */
  private static List<ReturnedBug> find(
      Version failing,
      Version fixed,
      Collection<Version> listedVersions,
      Map<Version, ReleaseRecord.Cell> recorded,
      Map<Version, ReleaseRecord.Cell> measured) {
    NavigableMap<Version, Outcome> outcomes = new TreeMap<>();
    outcomes.put(failing, Outcome.SYMPTOM);
    outcomes.put(fixed, Outcome.CORRECT);
    recorded.forEach((version, cell) -> outcomes.put(version, cell.outcome()));
    List<Version> knownVersions =
        List.copyOf(recorded.isEmpty() ? listedVersions : outcomes.keySet());
    measured.forEach(
        (version, cell) -> {
          if (!isInconclusive(cell.outcome()) && !isNewSymptom(version, cell, knownVersions)) {
            outcomes.put(version, cell.outcome());
          }
        });
    outcomes.values().removeIf(ReturnedBug::isInconclusive);
    List<ReturnedBug> returnedBugs = new ArrayList<>();
    new TreeMap<>(measured)
        .forEach(
            (version, cell) -> {
              Map.Entry<Version, Outcome> previous = outcomes.lowerEntry(version);
              if (isNewSymptom(version, cell, knownVersions)
                  && previous != null
                  && previous.getValue() == Outcome.CORRECT) {
                returnedBugs.add(new ReturnedBug(version.text(), previous.getKey().text()));
              }
            });
    return returnedBugs;
  }

  private static boolean isNewSymptom(
      Version version, ReleaseRecord.Cell cell, List<Version> knownVersions) {
    return cell.outcome() == Outcome.SYMPTOM && Engine.Follow.LINES.isNew(version, knownVersions);
  }

  private static boolean isInconclusive(Outcome outcome) {
    return outcome != Outcome.SYMPTOM && outcome != Outcome.CORRECT;
  }
}
