package casebook.results;

import casebook.judge.Verdict;
import casebook.model.InvalidCase;
import java.util.List;

/** A command's exit status, in ascending order of precedence. */
public enum ExitStatus {
  OK(0),
  COULD_NOT_RUN(3),
  DISAGREED(1),
  INVALID(2);

  private final int code;

  ExitStatus(int code) {
    this.code = code;
  }

  public static ExitStatus of(Verdict verdict) {
    if (verdict.isDisagreement()) {
      return DISAGREED;
    }
    return verdict == Verdict.CONFIRMED ? OK : COULD_NOT_RUN;
  }

  public static ExitStatus ofInvalid(List<InvalidCase> invalid) {
    return invalid.isEmpty() ? OK : INVALID;
  }

  public int getCode() {
    return code;
  }

  public ExitStatus and(ExitStatus other) {
    return compareTo(other) >= 0 ? this : other;
  }
}
