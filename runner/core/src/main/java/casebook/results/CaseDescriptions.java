package casebook.results;

import casebook.io.InvalidInputException;
import casebook.model.Case;
import casebook.model.CaseSelection;
import casebook.model.InvalidCase;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Cases as a report describes them, whether or not they were run. */
public record CaseDescriptions(
    @JsonProperty("cases") List<CaseResult> cases,
    @JsonProperty("invalid") List<InvalidCase> invalid) {

  /** Omits a case whose files cannot be read; its own verification reports that error. */
  public static CaseDescriptions of(CaseSelection selection) {
    return new CaseDescriptions(
        selection.cases().stream().flatMap(CaseDescriptions::describeCase).toList(),
        selection.invalid());
  }

  /** Describes the cases of {@code all} whose ids are not in {@code selection}. */
  public static CaseDescriptions ofUnselected(CaseSelection all, CaseSelection selection) {
    Set<String> selectedIds =
        Stream.concat(
                selection.cases().stream().map(Case::id),
                selection.invalid().stream().map(InvalidCase::id))
            .collect(Collectors.toSet());
    return of(
        new CaseSelection(
            all.cases().stream().filter(testCase -> !selectedIds.contains(testCase.id())).toList(),
            all.invalid().stream().filter(entry -> !selectedIds.contains(entry.id())).toList()));
  }

  /** Describes those of {@code allCases} that have a finding. */
  public static CaseDescriptions ofFindings(Findings findings, List<Case> allCases) {
    Set<String> ids =
        findings.cases().stream()
            .map(finding -> finding.testCase().id())
            .collect(Collectors.toSet());
    return of(
        new CaseSelection(
            allCases.stream().filter(testCase -> ids.contains(testCase.id())).toList(), List.of()));
  }

  /** Adds the valid and invalid cases of {@code results}. */
  public CaseDescriptions withCasesOf(Results results) {
    return new CaseDescriptions(
        Stream.concat(cases.stream(), results.cases().stream()).toList(),
        Stream.concat(invalid.stream(), results.invalid().stream()).toList());
  }

  private static Stream<CaseResult> describeCase(Case testCase) {
    try {
      return Stream.of(CaseResult.of(testCase, null, null, CaseFiles.of(testCase)));
    } catch (InvalidInputException | UncheckedIOException e) {
      return Stream.empty();
    }
  }
}
