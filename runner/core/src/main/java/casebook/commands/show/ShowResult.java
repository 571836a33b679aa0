package casebook.commands.show;

import casebook.judge.Outcome;
import casebook.model.Case;
import casebook.results.CaseResult;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The result of {@code show}. A ticket may name more than one case. */
public record ShowResult(List<CaseDetails> cases) {
  /**
   * A case with its files and its release record.
   *
   * @param description the case with its files, and with its secrets masked
   * @param releasesByOutcome the recorded version ranges; empty text for an outcome without any
   * @param staleReason why the release record is out of date, or null if it is current
   */
  public record CaseDetails(
      Case testCase,
      CaseResult description,
      Map<Outcome, String> releasesByOutcome,
      @Nullable String staleReason,
      List<String> workaroundLines) {}

  /** Returns the JSON document. */
  public Map<String, List<CaseResult>> toDocument() {
    return Map.of("cases", cases.stream().map(CaseDetails::description).toList());
  }
}
