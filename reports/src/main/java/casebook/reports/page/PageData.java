package casebook.reports.page;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import casebook.judge.Outcome;
import casebook.judge.Verdict;
import casebook.model.InvalidCase;
import casebook.model.Severity;
import casebook.reports.gather.Catalogue;
import casebook.reports.gather.Report;
import casebook.results.Change;
import casebook.results.Finding;
import casebook.results.Findings;
import casebook.results.ReleaseRecord;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The JSON data embedded in a page. {@code types.d.ts} describes the fields.
 *
 * @param changes {@link Change#between} for every pair of outcomes and every shift of defaults, so
 *     that the page's upgrade view and {@code diff} use the same classification
 */
record PageData(
    @JsonProperty("casesFolder") @Nullable String casesDirectory,
    @JsonProperty("last") Catalogue.@Nullable LastVerification last,
    @JsonProperty("partialRun") @Nullable String partialRun,
    @JsonProperty("invalid") List<InvalidCase> invalid,
    @JsonProperty("matrix") Catalogue.@Nullable Matrix matrix,
    @JsonProperty("engines") List<EngineView> engines,
    @JsonProperty("cases") List<CaseView> cases,
    @JsonProperty("frames") List<String> frames,
    @JsonProperty("verdicts") List<Verdict> verdicts,
    @JsonProperty("severityLabels") Map<Severity, String> severityLabels,
    @JsonProperty("verifications") List<Verification> verifications,
    @JsonProperty("changes") Map<String, Change> changes,
    @JsonProperty("changeLabels") Map<Change, String> changeLabels,
    @JsonProperty("findings") @Nullable FindingsView findings) {

  static final List<Verdict> VERDICTS = List.of(Verdict.values());

  record Verification(
      @JsonProperty("startedAt") String startedAt,
      @JsonProperty("millis") long millis,
      @JsonProperty("counts") Map<Verdict, Integer> counts) {}

  record FindingsView(
      @JsonProperty("from") @Nullable String from,
      @JsonProperty("to") String to,
      @JsonProperty("facts") Map<String, String> facts,
      @JsonProperty("cases") List<FindingView> cases,
      @JsonProperty("invalid") List<InvalidCase> invalid) {}

  record FindingView(
      @JsonProperty("id") String id,
      @JsonProperty("change") @Nullable Change change,
      @JsonProperty("from") ReleaseRecord.@Nullable Cell from,
      @JsonProperty("to") ReleaseRecord.@Nullable Cell to,
      @JsonProperty("requiredSettings") Map<String, String> requiredSettings,
      @JsonProperty("laterFixes") List<String> laterFixes) {}

  static PageData of(Report report, @Nullable Findings findings, @Nullable Path directory) {
    List<EngineView> engines = EngineView.of(report.cases());
    Map<String, EngineView> enginesByName =
        engines.stream().collect(toMap(EngineView::name, engine -> engine));
    CaseViews views = new CaseViews(report.catalogue().cases().keySet(), directory);
    List<CaseView> cases =
        report.cases().stream()
            .map(
                testCase ->
                    views.createView(
                        testCase, requireNonNull(enginesByName.get(testCase.getCase().engine()))))
            .toList();
    return new PageData(
        report.catalogue().casesDirectory(),
        report.catalogue().last(),
        report.describePartialRun().orElse(null),
        report.catalogue().invalid(),
        report.getMatrixSummary(),
        engines,
        cases,
        views.getFrames(),
        VERDICTS,
        Arrays.stream(Severity.values())
            .collect(
                toMap(
                    severity -> severity,
                    Severity::getLabel,
                    (first, second) -> first,
                    LinkedHashMap::new)),
        report.history().verifications().stream()
            .map(
                verification ->
                    new Verification(
                        verification.startedAt(), verification.millis(), verification.counts()))
            .toList(),
        createChangeTable(),
        Arrays.stream(Change.values())
            .collect(
                toMap(
                    change -> change,
                    Change::getLabel,
                    (first, second) -> first,
                    LinkedHashMap::new)),
        findings == null ? null : createFindingsView(findings));
  }

  private static FindingsView createFindingsView(Findings findings) {
    return new FindingsView(
        findings.from(),
        findings.to(),
        findings.facts(),
        findings.cases().stream()
            .map(
                (Finding finding) ->
                    new FindingView(
                        finding.testCase().id(),
                        finding.change(),
                        finding.from(),
                        finding.to(),
                        finding.requiredSettings(),
                        finding.laterFixes()))
            .toList(),
        findings.invalid());
  }

  private static Map<String, Change> createChangeTable() {
    List<@Nullable Outcome> outcomes = new ArrayList<>(List.of(Outcome.values()));
    outcomes.add(null);
    Map<String, Change> table = new LinkedHashMap<>();
    for (Outcome from : outcomes) {
      for (Outcome to : outcomes) {
        for (Change.DefaultShift shift : Change.DefaultShift.values()) {
          table.put(
              Objects.toString(from, "unmeasured")
                  + " "
                  + Objects.toString(to, "unmeasured")
                  + " "
                  + shift.name(),
              Change.between(from, to, shift));
        }
      }
    }
    return table;
  }
}
