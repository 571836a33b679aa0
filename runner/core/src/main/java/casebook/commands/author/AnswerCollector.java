package casebook.commands.author;

import casebook.execute.RunExecutor;
import casebook.execute.WorkerReuse;
import casebook.judge.Judge;
import casebook.judge.Outcome;
import casebook.model.Answer;
import casebook.model.Attempt;
import casebook.model.Case;
import casebook.model.Claim;
import casebook.model.Observation;
import casebook.model.RunSpec;
import casebook.model.SecretCollector;
import casebook.model.Side;
import casebook.results.AnswerText;
import casebook.results.ExitStatus;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Finds a draft's {@code symptom} and {@code expected} by running its failing and fixed sides. */
final class AnswerCollector {
  private static final int RUNS_PER_SIDE = 3;
  private static final int MAX_ROWS = 1000;

  private final Case draft;
  private final boolean force;
  private final List<Attempt> attempts;

  /** The runs give nothing that can be recorded. */
  static final class RefusedException extends Exception {
    private static final long serialVersionUID = 1;

    private final ExitStatus exitStatus;

    private RefusedException(ExitStatus exitStatus, String reason) {
      super(reason);
      this.exitStatus = exitStatus;
    }

    ExitStatus getExitStatus() {
      return exitStatus;
    }
  }

  /**
   * Runs the failing and the fixed side {@link #RUNS_PER_SIDE} times each.
   *
   * @param force whether an answer that the draft has may be replaced
   */
  AnswerCollector(Case draft, boolean force, RunExecutor executor) {
    this.draft = draft;
    this.force = force;
    this.attempts =
        executor.execute(
            Stream.of(draft.getFailingSide(), draft.getFixedSide())
                .flatMap(
                    side ->
                        Collections.nCopies(RUNS_PER_SIDE, new RunSpec(draft.id(), side)).stream())
                .toList(),
            WorkerReuse.IN_ORDER);
  }

  /** Returns the answers to write by key, without those of the draft that match the runs. */
  Map<String, Answer> collectAnswers() throws RefusedException {
    Answer symptom = getStableAnswer(draft.getFailingSide());
    Answer expected = getStableAnswer(draft.getFixedSide());
    if (matchesAllRuns(List.of(symptom), draft.getFixedSide())
        || matchesAllRuns(List.of(expected), draft.getFailingSide())) {
      boolean differsOnlyInOrder = symptom instanceof Answer.Rows && !symptom.equals(expected);
      throw new RefusedException(
          ExitStatus.INVALID,
          "the failing and fixed sides agree, so there is no bug to record: both give "
              + formatBrief(getAttempts(draft.getFailingSide()).get(0))
              + (differsOnlyInOrder
                  ? "; if the order of the rows is the bug, add `ordered: true`"
                  : ""));
    }
    Map<String, Answer> answers = new LinkedHashMap<>();
    if (needsUpdate("symptom", draft.claim().symptom(), draft.getFailingSide())) {
      answers.put("symptom", symptom);
    }
    if (needsUpdate("expected", draft.claim().expected(), draft.getFixedSide())) {
      answers.put("expected", expected);
    }
    return answers;
  }

  private boolean needsUpdate(String key, List<Answer> existing, Side side)
      throws RefusedException {
    if (matchesAllRuns(existing, side)) {
      return false;
    }
    if (existing.isEmpty() || force) {
      return true;
    }
    throw new RefusedException(
        ExitStatus.DISAGREED,
        describeSide(side)
            + " gives "
            + formatBrief(getAttempts(side).get(0))
            + ", which is not the `"
            + key
            + "` that the case has; --force replaces it");
  }

  private Answer getStableAnswer(Side side) throws RefusedException {
    for (Attempt attempt : getAttempts(side)) {
      Observation observation = attempt.observation();
      if (observation instanceof Observation.NotRun
          || observation instanceof Observation.Unsupported) {
        throw new RefusedException(
            ExitStatus.COULD_NOT_RUN,
            describeSide(side) + " could not run: " + formatInFull(attempt));
      }
      if (observation instanceof Observation.Thrown thrown && thrown.inSetUp()) {
        throw new RefusedException(
            ExitStatus.INVALID,
            describeSide(side)
                + " failed before its last step, and only that step can show an answer:\n"
                + formatInFull(attempt));
      }
      if (observation instanceof Observation.Rows table && table.rows().size() > MAX_ROWS) {
        throw new RefusedException(
            ExitStatus.INVALID,
            describeSide(side)
                + " gives "
                + table.rows().size()
                + " rows, and the limit is "
                + MAX_ROWS
                + "; aggregate them, or use `casebook shrink`");
      }
    }
    Attempt first = getAttempts(side).get(0);
    Answer answer = AnswerExtractor.extractAnswer(first.observation());
    // A message may vary from run to run, or quote a secret. It is then omitted.
    if (answer instanceof Answer.Thrown error
        && error.frame() != null
        && (containsSecret(first) || !matchesAllRuns(List.of(answer), side))) {
      answer = new Answer.Thrown(error.className(), null, error.frame());
    } else if (containsSecret(first)) {
      throw new RefusedException(
          ExitStatus.INVALID, "the answer of " + describeSide(side) + " contains a secret");
    }
    for (Attempt attempt : getAttempts(side)) {
      if (!matchesRun(List.of(answer), attempt)) {
        throw new RefusedException(
            ExitStatus.DISAGREED,
            describeSide(side)
                + " is nondeterministic: it gave "
                + formatBrief(first)
                + ", and then "
                + formatBrief(attempt));
      }
    }
    return answer;
  }

  private boolean containsSecret(Attempt attempt) {
    return !AnswerExtractor.extractAnswer(maskObservation(attempt))
        .equals(AnswerExtractor.extractAnswer(attempt.observation()));
  }

  private boolean matchesAllRuns(List<Answer> answers, Side side) {
    return getAttempts(side).stream().allMatch(attempt -> matchesRun(answers, attempt));
  }

  private boolean matchesRun(List<Answer> answers, Attempt attempt) {
    Claim claim = new Claim(answers, List.of(), draft.claim().ordered(), null);
    return Judge.judgeOutcome(
            claim, attempt.run().side().release().version(), attempt.observation())
        == Outcome.SYMPTOM;
  }

  private List<Attempt> getAttempts(Side side) {
    return attempts.stream().filter(attempt -> attempt.run().side().role() == side.role()).toList();
  }

  private Observation maskObservation(Attempt attempt) {
    return attempt.observation().mapText(SecretCollector.createMasker(draft)::mask);
  }

  private String formatBrief(Attempt attempt) {
    return AnswerText.formatBrief(maskObservation(attempt));
  }

  private String formatInFull(Attempt attempt) {
    return String.join("\n", AnswerText.formatLines(maskObservation(attempt)))
        + (attempt.log() == null ? "" : "\nlog: " + attempt.log());
  }

  private static String describeSide(Side side) {
    return "the " + side.name() + " side on " + side.release();
  }
}
