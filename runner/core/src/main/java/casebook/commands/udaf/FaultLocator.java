package casebook.commands.udaf;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import casebook.commands.udaf.SinglePassOracle.Candidate;
import casebook.model.Cause;
import casebook.worker.udaf.Contract;
import casebook.worker.udaf.Execution;
import casebook.worker.udaf.Program;
import casebook.worker.udaf.Step;
import casebook.worker.udaf.Step.Call;
import casebook.worker.udaf.Value;
import casebook.worker.udaf.Value.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds the first step of a mismatch that is faulty. A state that differs from the single pass's is
 * not conclusive, because a buffer may hold scratch fields: the step is reported if the buffer,
 * finished there, also gives another result. A read is reported if the fault disappears without
 * serialization.
 */
final class FaultLocator {
  private static final Pattern FRAMEWORK_FRAME =
      Pattern.compile(
          "(casebook|org\\.apache\\.(spark|hadoop|commons)|com\\.(aliyun\\.odps|esotericsoftware))\\.");

  private final Mismatch mismatch;
  private final ScheduleChecker checker;
  private final Contract contract;
  private final StepSequence steps;
  private final ValueComparator comparator;
  private final List<Map<Integer, Value>> states;
  private final int step;
  private final String cause;

  /** A buffer that a step has changed, and the rows that it should then represent. */
  private record Change(int step, int buffer, List<Integer> rows) {}

  private record Location(int step, String cause) {}

  FaultLocator(Mismatch mismatch, ScheduleChecker checker, Contract contract) {
    this.mismatch = mismatch;
    this.checker = checker;
    this.contract = contract;
    steps = checker.createSteps(mismatch.schedule());
    comparator = checker.createComparator(mismatch.schedule().getRows());
    Execution traced = checker.execute(steps.toProgram().withTrace(Program.Trace.ALL_STEPS));
    if (traced.completedStepCount != mismatch.actual().completedStepCount
        || !comparator.matches(traced.result, mismatch.actual().result)) {
      throw new CheckAbortedException(
          "the fault is nondeterministic: the same steps gave another result when they were"
              + " repeated. Look for a static field, the clock or a random number");
    }
    states = traced.states;
    Location location =
        mismatch.findRootCause().map(this::locateException).orElseGet(this::locateWrongResult);
    step = location.step;
    cause = location.cause;
  }

  Call getFaultyCall() {
    return steps.getSteps().get(step).call;
  }

  String getCause() {
    return cause;
  }

  /** Formats the executed steps. A task's start is included only if it is the faulty step. */
  List<Fault.Line> formatSteps(InputTable input) {
    List<Fault.Line> lines = new ArrayList<>();
    for (int index = 0; index < Math.min(states.size() + 1, steps.getSteps().size()); index++) {
      Step currentStep = steps.getSteps().get(index);
      if (currentStep.call != Call.START || index == step) {
        lines.add(
            new Fault.Line(
                steps.getTaskName(currentStep.task),
                contract.getMethodName(currentStep.call),
                currentStep.call == Call.ITERATE
                    ? ValueFormatter.formatRows(input, currentStep.rows().boxed().toList())
                    : null,
                currentStep.call == Call.START ? null : steps.getBufferName(currentStep.buffer),
                index < states.size() && currentStep.call != Call.START
                    ? ValueFormatter.formatBrief(getState(index, currentStep.buffer))
                    : null,
                index == step));
      }
    }
    return lines;
  }

  private Location locateException(Cause thrown) {
    int index = mismatch.actual().completedStepCount;
    return new Location(
        index,
        getMethodName(index)
            + " throws "
            + ValueFormatter.truncate(
                thrown.getSummary().replaceFirst("\\.$", ""), 3 * ValueFormatter.MAX_LENGTH)
            + thrown.frames().stream()
                .filter(
                    frame ->
                        !Cause.isPlatformFrame(frame)
                            && !FRAMEWORK_FRAME.matcher(frame).lookingAt())
                .findFirst()
                .map(frame -> ", at " + frame)
                .orElse("")
            + getExceptionHint(thrown, steps.getSteps().get(index)));
  }

  private String getExceptionHint(Cause thrown, Step failedStep) {
    boolean uninitialized =
        contract == Contract.HIVE
            && mismatch.schedule().mode() == Schedule.Mode.DISTRIBUTED
            && (failedStep.call == Call.START || failedStep.call == Call.FINISH)
            && (thrown.className().equals(NullPointerException.class.getName())
                || thrown.className().equals(NoSuchMethodException.class.getName()));
    return uninitialized
        ? "; each Hive task creates its own evaluator and calls init in that task's mode only"
        : "";
  }

  private Location locateWrongResult() {
    int last = states.size() - 1;
    return Stream.concat(findWrongRead().stream(), findWrongChange().stream())
        .min(comparing(Location::step))
        .orElseGet(
            () ->
                new Location(
                    last,
                    getMethodName(last)
                        + " gets the same buffer as in a single pass and gives another result, so it"
                        + " uses something that the buffer does not hold, such as a field of the class"));
  }

  private Optional<Location> findWrongRead() {
    if (!contract.mergesBuffers()) {
      return Optional.empty();
    }
    for (int index = 0; index < states.size(); index++) {
      Step read = steps.getSteps().get(index);
      if (read.call == Call.READ) {
        Value written = getWrittenState(read.source);
        Value current = getState(index, read.buffer);
        if (!comparator.matches(current, written)) {
          Program unserialized = new StepSequence(mismatch.schedule(), contract, false).toProgram();
          if (haveSameOutcome(checker.execute(unserialized), mismatch.actual())) {
            return Optional.empty();
          }
          boolean reused = states.get(index - 1).containsKey(read.buffer);
          List<String> staleParts =
              reused
                  ? findStaleParts(getState(index - 1, read.buffer), current, written)
                  : List.of();
          return Optional.of(
              new Location(
                  index,
                  staleParts.isEmpty()
                      ? "%s gives %s, but what was written is %s"
                          .formatted(
                              getMethodName(index),
                              ValueFormatter.formatBrief(current),
                              ValueFormatter.formatBrief(written))
                      : "%s leaves %s behind from the partial that the same object held before"
                          .formatted(
                              getMethodName(index),
                              ValueFormatter.truncate(String.join(", ", staleParts)))));
        }
      }
    }
    return Optional.empty();
  }

  private Optional<Location> findWrongChange() {
    List<Change> changes = new ArrayList<>();

    for (int index = 1; index < states.size(); index++) {
      Step currentStep = steps.getSteps().get(index);
      for (int buffer : steps.getLiveBuffers(index)) {
        if (buffer == currentStep.buffer
            || !getState(index, buffer).equals(getState(index - 1, buffer))) {
          changes.add(new Change(index, buffer, steps.getAggregatedRows(index, buffer)));
        }
      }
    }
    SinglePassOracle oracle = checker.createOracle();
    for (Change change : changes) {
      Program probe = steps.createProbe(change.step, change.buffer);
      List<Execution> executions =
          checker.execute(
              List.of(
                  checker
                      .createSteps(Schedule.ofSinglePass(change.rows))
                      .toProgram()
                      .withTrace(Program.Trace.FINAL_BUFFER),
                  probe));
      Execution singlePass = executions.get(0);
      Execution probed = executions.get(1);
      if (comparator.matches(getState(change.step, change.buffer), singlePass.finalBuffer)) {
        continue;
      }
      // A reset or an empty merge may affect the result only once the buffer has rows.
      if (steps.getSteps().get(change.step).call == Call.RESET || isFaultyEmptyMerge(change)) {
        return Optional.of(
            new Location(change.step, describeChange(change, singlePass.finalBuffer)));
      }
      if (singlePass.hasThrown()) {
        continue;
      }
      Candidate candidate = new Candidate(List.of(change.rows), probe, probed.result);
      if (probed.hasThrown() || checker.isFault(oracle.classify(List.of(candidate)).get(0))) {
        return Optional.of(
            new Location(change.step, describeChange(change, singlePass.finalBuffer)));
      }
    }
    return Optional.empty();
  }

  /** Whether the step merges two empty buffers, and omitting it gives the expected result. */
  private boolean isFaultyEmptyMerge(Change change) {
    return steps.getSteps().get(change.step).call == Call.MERGE
        && change.rows.isEmpty()
        && haveSameOutcome(
            checker.execute(steps.createProgramWithout(change.step)), mismatch.expected());
  }

  private String describeChange(Change change, Value expected) {
    Step currentStep = steps.getSteps().get(change.step);
    String current = ValueFormatter.formatBrief(getState(change.step, change.buffer));
    if (currentStep.buffer != change.buffer) {
      return "%s also changes the %s, from %s to %s: the two share an object"
          .formatted(
              getMethodName(change.step),
              steps.getBufferName(change.buffer),
              ValueFormatter.formatBrief(getState(change.step - 1, change.buffer)),
              current);
    }
    if (change.rows.isEmpty()) {
      return "%s leaves %s, where a new buffer holds %s"
          .formatted(getMethodName(change.step), current, ValueFormatter.formatBrief(expected));
    }
    String hint = "";
    if (currentStep.call == Call.FINISH) {
      hint = "; a running window frame adds more rows to the buffer, so do not modify it here";
    } else if (mismatch.kind() == Fault.Kind.ROW_ORDER) {
      hint = " in the same order";
    } else if (contract == Contract.HIVE && currentStep.call == Call.MERGE) {
      hint = "; the mistake is there or in what terminatePartial gave";
    } else if (currentStep.call == Call.ITERATE
        && mismatch.schedule().reuse()
        && contract == Contract.HIVE) {
      hint = "; Hive fills the same object with the next row, so copy what you keep";
    }
    return "%s gives %s, where a single pass over the same rows holds %s%s"
        .formatted(getMethodName(change.step), current, ValueFormatter.formatBrief(expected), hint);
  }

  /**
   * Returns the parts of an object that a read retained although they were not in the written
   * state.
   */
  private static List<String> findStaleParts(Value before, Value current, Value written) {
    if (current.kind != before.kind || current.kind != written.kind) {
      return List.of();
    }
    if (current.kind == Kind.MAP || current.kind == Kind.LIST) {
      Map<Value, Long> read =
          written.parts.stream().collect(groupingBy(part -> part, HashMap::new, counting()));
      Set<Value> previousParts = new HashSet<>(before.parts);
      return current.parts.stream()
          .filter(part -> read.merge(part, -1L, Long::sum) < 0 && previousParts.contains(part))
          .map(ValueFormatter::format)
          .toList();
    }
    if (current.kind == Kind.FIELD
        && current.equals(before)
        && !current.equals(written)
        && current.parts.get(0).parts.isEmpty()) {
      return List.of(ValueFormatter.format(current));
    }
    return IntStream.range(
            0, Math.min(current.parts.size(), Math.min(before.parts.size(), written.parts.size())))
        .mapToObj(
            part ->
                findStaleParts(
                    before.parts.get(part), current.parts.get(part), written.parts.get(part)))
        .flatMap(List::stream)
        .toList();
  }

  /** Returns the state of {@code buffer} immediately before it was serialized. */
  private Value getWrittenState(int buffer) {
    int write =
        IntStream.range(0, states.size())
            .filter(
                index ->
                    steps.getSteps().get(index).call == Call.WRITE
                        && steps.getSteps().get(index).buffer == buffer)
            .findFirst()
            .orElseThrow();
    return getState(write - 1, buffer);
  }

  private boolean haveSameOutcome(Execution first, Execution second) {
    return first.hasThrown() == second.hasThrown()
        && comparator.matches(first.result, second.result);
  }

  private Value getState(int index, int buffer) {
    return states.get(index).getOrDefault(buffer, Value.NULL);
  }

  private String getMethodName(int index) {
    return contract.getMethodName(steps.getSteps().get(index).call);
  }
}
