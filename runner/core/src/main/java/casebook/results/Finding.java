package casebook.results;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import casebook.judge.Outcome;
import casebook.model.Case;
import casebook.model.Version;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The result of {@code diff} or {@code check} for one case.
 *
 * @param change for a diff: the effect of the upgrade on the bug
 * @param from for a diff: the cell on the source release, if it was measured
 * @param to the cell on the target release, if it was measured
 * @param requiredSettings the settings that the bug needs and that are not in effect already: on
 *     the target or, if only the source has the symptom, on the source
 * @param laterFixes those of the case's first fixed releases that are later than the target
 * @param workarounds those that were tried on the target
 */
public record Finding(
    @JsonUnwrapped CaseResult testCase,
    @JsonProperty("change") @Nullable Change change,
    @JsonProperty("from") ReleaseRecord.@Nullable Cell from,
    @JsonProperty("to") ReleaseRecord.@Nullable Cell to,
    @JsonProperty("requiredSettings") Map<String, String> requiredSettings,
    @JsonProperty("laterFixes") List<String> laterFixes,
    @JsonProperty("workarounds") List<Workaround> workarounds) {

  /** By severity, then by id. */
  public static final Comparator<Finding> SEVERITY_ORDER =
      comparing((Finding finding) -> finding.testCase.severity())
          .thenComparing(finding -> finding.testCase.id());

  /** A workaround, the changes that it requires, and its outcome. */
  public record Workaround(
      @JsonProperty("name") String name,
      @JsonProperty("advice") String advice,
      @JsonProperty("rewrite") List<ScriptEdit> rewrite,
      @JsonProperty("outcome") Outcome outcome) {}

  /**
   * Returns the finding of {@code check}.
   *
   * @param userSettings the settings that override the defaults of {@code version}
   */
  public static Finding ofCheck(
      Case testCase, Version version, ReleaseRecord.Cell cell, Map<String, String> userSettings) {
    CaseResult result = CaseResult.of(testCase);
    return new Finding(
        result,
        null,
        null,
        cell,
        findRequiredSettings(testCase, result, version, userSettings),
        findLaterFixes(result, version),
        listWorkarounds(testCase, cell));
  }

  /**
   * Returns the finding of {@code diff}.
   *
   * @param cells the case's cells by version; a release without one was not measured
   * @param userSettings the settings that override the defaults of both releases
   */
  public static Finding ofDiff(
      Case testCase,
      Version source,
      Version target,
      Map<Version, ReleaseRecord.Cell> cells,
      Map<String, String> userSettings) {
    CaseResult result = CaseResult.of(testCase);
    ReleaseRecord.Cell from = cells.get(source);
    ReleaseRecord.Cell to = cells.get(target);
    Outcome fromOutcome = from == null ? null : from.outcome();
    Outcome toOutcome = to == null ? null : to.outcome();
    Map<String, String> onSource = findRequiredSettings(testCase, result, source, userSettings);
    Map<String, String> onTarget = findRequiredSettings(testCase, result, target, userSettings);
    return new Finding(
        result,
        Change.between(
            fromOutcome, toOutcome, Change.DefaultShift.of(onSource.keySet(), onTarget.keySet())),
        from,
        to,
        fromOutcome == Outcome.SYMPTOM && toOutcome != Outcome.SYMPTOM ? onSource : onTarget,
        findLaterFixes(result, target),
        to == null ? List.of() : listWorkarounds(testCase, to));
  }

  private static Map<String, String> findRequiredSettings(
      Case testCase, CaseResult result, Version version, Map<String, String> userSettings) {
    Map<String, String> nonDefault = result.findRequiredSettings(version);
    // The values of result.conf() are masked, so the comparison uses the case's own.
    Map<String, String> required = new TreeMap<>(result.conf());
    required
        .keySet()
        .removeIf(
            key -> {
              String userValue = userSettings.get(key);
              return userValue == null
                  ? !nonDefault.containsKey(key)
                  : userValue.strip().equalsIgnoreCase(testCase.getFailingSide().conf().get(key));
            });
    return required;
  }

  private static List<String> findLaterFixes(CaseResult result, Version target) {
    return result.firstFixes().stream().filter(fix -> target.isBefore(new Version(fix))).toList();
  }

  private static List<Workaround> listWorkarounds(Case testCase, ReleaseRecord.Cell cell) {
    return testCase.getWorkarounds().stream()
        .filter(side -> cell.workarounds().containsKey(side.name()))
        .map(
            side ->
                new Workaround(
                    side.name(),
                    Advice.summarizeWorkaround(testCase, side),
                    Advice.computeRewrite(testCase, side),
                    requireNonNull(cell.workarounds().get(side.name()))))
        .toList();
  }
}
