package casebook.commands.trial;

import casebook.judge.Comparison;
import casebook.judge.Comparison.Status;
import casebook.judge.ResultComparator;
import casebook.model.Observation;
import casebook.model.RunSpec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Compares the answers of any number of releases pairwise, and groups those that do not differ. */
final class AnswerGrouper {
  private final List<ReleaseAnswer> answers;
  private final boolean ordered;
  private final List<AnswerClass> classes = new ArrayList<>();
  private final List<Comparison> comparisonsInClasses = new ArrayList<>();
  private final Map<List<AnswerClass>, Comparison> comparisonsOfClasses = new HashMap<>();

  /** Releases whose first runs were equal. Only the first of them is rerun. */
  private static final class AnswerClass {
    private final List<ReleaseAnswer> members = new ArrayList<>();
    private final List<Observation> observations = new ArrayList<>();

    AnswerClass(ReleaseAnswer first) {
      members.add(first);
      observations.add(first.observation());
    }

    ReleaseAnswer getFirst() {
      return members.get(0);
    }

    boolean isFinished() {
      return ResultComparator.isFinished(observations.get(0));
    }
  }

  AnswerGrouper(List<ReleaseAnswer> answers, boolean ordered) {
    this.answers = answers;
    this.ordered = ordered;
    answers.forEach(this::classify);
  }

  /** Returns the runs to repeat: one for each answer that still differs from another. */
  List<RunSpec> findDifferingRuns() {
    return classes.stream()
        .filter(
            answerClass ->
                getFinishedClasses()
                    .anyMatch(
                        other ->
                            !other.equals(answerClass)
                                && compare(answerClass, other).isDifferent()))
        .map(answerClass -> answerClass.getFirst().run())
        .toList();
  }

  void addRerun(RunSpec run, Observation observation) {
    classes.stream()
        .filter(answerClass -> answerClass.getFirst().run().equals(run))
        .forEach(answerClass -> answerClass.observations.add(observation));
    comparisonsOfClasses.clear();
  }

  TrialResult createResult() {
    List<List<AnswerClass>> groups = new ArrayList<>();
    for (AnswerClass answerClass : classes) {
      groups.stream()
          .filter(group -> group.stream().allMatch(member -> isEquivalent(answerClass, member)))
          .findFirst()
          .ifPresentOrElse(
              group -> group.add(answerClass),
              () -> groups.add(new ArrayList<>(List.of(answerClass))));
    }
    return new TrialResult(
        answers,
        groups.stream()
            .map(
                group ->
                    group.stream().flatMap(answerClass -> answerClass.members.stream()).toList())
            .toList(),
        compareAll());
  }

  private void classify(ReleaseAnswer answer) {
    for (AnswerClass candidate : classes) {
      Observation first = candidate.getFirst().observation();
      Comparison comparison =
          createComparator(candidate.getFirst(), answer).compare(first, answer.observation());
      if (isEqual(first, answer.observation(), comparison.status())) {
        candidate.members.add(answer);
        if (candidate.isFinished()) {
          comparisonsInClasses.add(comparison);
        }
        return;
      }
    }
    classes.add(new AnswerClass(answer));
  }

  private static boolean isEqual(Observation left, Observation right, Status status) {
    if (left instanceof Observation.Thrown leftError
        && right instanceof Observation.Thrown rightError) {
      return ResultComparator.isSameError(leftError, rightError);
    }
    if (left instanceof Observation.Rows && right instanceof Observation.Rows) {
      return status == Status.SAME || status == Status.NOT_COMPARED;
    }
    return left.equals(right);
  }

  private boolean isEquivalent(AnswerClass answerClass, AnswerClass other) {
    Status status = compare(answerClass, other).status();
    return status != Status.DIFFERENT && status != Status.NOT_COMPARED;
  }

  private Comparison compareAll() {
    List<AnswerClass> finished = getFinishedClasses().toList();
    List<Comparison> parts = new ArrayList<>();
    for (int index = 0; index < finished.size(); index++) {
      for (AnswerClass other : finished.subList(index + 1, finished.size())) {
        parts.add(compare(finished.get(index), other));
      }
    }
    if (!parts.isEmpty()) {
      return Comparison.combine(parts);
    }
    if (!comparisonsInClasses.isEmpty()) {
      return Comparison.combine(comparisonsInClasses);
    }
    String reason =
        answers.size() == 1 ? "only one release was given" : "only one release could run";
    return new Comparison(
        Status.NOT_COMPARED, List.of(finished.isEmpty() ? "no release could run" : reason));
  }

  private Stream<AnswerClass> getFinishedClasses() {
    return classes.stream().filter(AnswerClass::isFinished);
  }

  /** Compares two classes once, with the earlier as the left side. */
  private Comparison compare(AnswerClass answerClass, AnswerClass other) {
    if (classes.indexOf(answerClass) > classes.indexOf(other)) {
      return compare(other, answerClass);
    }
    return comparisonsOfClasses.computeIfAbsent(
        List.of(answerClass, other),
        unused ->
            createComparator(answerClass.getFirst(), other.getFirst())
                .compare(answerClass.observations, other.observations));
  }

  private ResultComparator createComparator(ReleaseAnswer left, ReleaseAnswer right) {
    return new ResultComparator(ordered, left.result().engine().equals(right.result().engine()));
  }
}
