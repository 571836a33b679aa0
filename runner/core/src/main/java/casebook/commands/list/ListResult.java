package casebook.commands.list;

import casebook.model.Case;
import casebook.results.CaseResult;
import java.util.List;
import java.util.Map;

/**
 * The result of {@code list}.
 *
 * @param cases the most severe first
 * @param unmeasuredCount the number of cases that have no record for the requested release
 */
public record ListResult(List<Case> cases, int unmeasuredCount) {
  /** Returns the JSON document. It reads each case's files, which the text output does not need. */
  public Map<String, List<CaseResult>> toDocument() {
    return Map.of("cases", cases.stream().map(CaseResult::of).toList());
  }
}
