package casebook.model;

import casebook.io.InvalidInputException;
import java.util.List;
import java.util.function.Predicate;

/** The selected cases, split into valid and invalid ones. */
public record CaseSelection(List<Case> cases, List<InvalidCase> invalid) {
  /**
   * Keeps the release cases of {@code engine}.
   *
   * @throws InvalidInputException if there is none
   */
  public CaseSelection filterReleaseCases(Engine engine) {
    CaseSelection filtered =
        filter(testCase -> testCase.isReleaseCase() && testCase.getEngine().equals(engine));
    if (filtered.cases.isEmpty()) {
      throw new InvalidInputException("there is no valid release case for " + engine);
    }
    return filtered;
  }

  /** Keeps the valid cases that match {@code predicate}, and every invalid case. */
  public CaseSelection filter(Predicate<Case> predicate) {
    return new CaseSelection(cases.stream().filter(predicate).toList(), invalid);
  }
}
