package casebook.commands.udaf;

import casebook.commands.udaf.SinglePassOracle.Candidate;
import casebook.commands.udaf.SinglePassOracle.Match;
import casebook.execute.WorkerReuse;
import casebook.worker.udaf.Contract;
import casebook.worker.udaf.Execution;
import casebook.worker.udaf.Program;
import casebook.worker.udaf.Value;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;

/** Executes schedules, and sorts them into passed, failed and not comparable. */
final class ScheduleChecker {
  /** Exceptions that indicate a programming error, not a deliberate rejection of the input. */
  private static final Set<String> PROGRAMMING_ERRORS =
      Set.of(
          "java.lang.ArithmeticException",
          "java.lang.ArrayIndexOutOfBoundsException",
          "java.lang.ClassCastException",
          "java.lang.IndexOutOfBoundsException",
          "java.lang.NullPointerException",
          "java.lang.StringIndexOutOfBoundsException",
          "java.util.NoSuchElementException");

  private final ProgramRunner runner;
  private final InputTable input;
  private final Contract contract;
  private final UdafChecker.Options options;

  /** A schedule whose result was compared with a single pass and accepted. */
  record Passed(Schedule schedule, Value result, Match match) {}

  /** A schedule that could not be compared is in neither list. */
  record Report(List<Passed> passed, List<Mismatch> mismatches) {}

  ScheduleChecker(
      ProgramRunner runner, InputTable input, Contract contract, UdafChecker.Options options) {
    this.runner = runner;
    this.input = input;
    this.contract = contract;
    this.options = options;
  }

  Report check(List<Schedule> schedules) {
    SinglePassOracle oracle = createOracle();
    oracle.prefetch(schedules.stream().flatMap(schedule -> schedule.getEvaluatedGroups().stream()));
    List<Program> programs =
        schedules.stream().map(schedule -> createSteps(schedule).toProgram()).toList();
    List<Execution> executions = execute(programs);
    List<Mismatch> mismatches = new ArrayList<>();
    List<Integer> comparableIndexes = new ArrayList<>();
    for (int index = 0; index < schedules.size(); index++) {
      Schedule schedule = schedules.get(index);
      Execution actual = executions.get(index);
      Execution expected = oracle.getSinglePass(schedule.getRows());
      // A subset of the rows may be invalid input, such as one row for a sample variance.
      boolean validInput =
          schedule.getEvaluatedGroups().stream()
              .noneMatch(rows -> oracle.getSinglePass(rows).hasThrown());
      if (!actual.hasThrown()) {
        if (validInput) {
          comparableIndexes.add(index);
        }
      } else if (validInput || schedule.mode() == Schedule.Mode.SINGLE_PASS) {
        mismatches.add(new Mismatch(schedule, Fault.Kind.EXCEPTION, actual, expected));
      } else if (threwProgrammingError(expected)) {
        mismatches.add(
            new Mismatch(
                Schedule.ofSinglePass(schedule.getRows()),
                Fault.Kind.EXCEPTION,
                expected,
                expected));
      }
    }

    Iterator<Match> matches =
        oracle
            .classify(
                comparableIndexes.stream()
                    .map(
                        index ->
                            new Candidate(
                                schedules.get(index).partitions(),
                                programs.get(index),
                                executions.get(index).result))
                    .toList())
            .iterator();
    List<Passed> passed = new ArrayList<>();
    for (int index : comparableIndexes) {
      Schedule schedule = schedules.get(index);
      Execution actual = executions.get(index);
      Match match = matches.next();
      if (isFault(match)) {
        Fault.Kind kind = match == Match.DIFFERENT ? Fault.Kind.WRONG_RESULT : Fault.Kind.ROW_ORDER;
        mismatches.add(
            new Mismatch(schedule, kind, actual, oracle.getSinglePass(schedule.getRows())));
      } else if (match != Match.UNTRIED_ROW_ORDER) {
        passed.add(new Passed(schedule, actual.result, match));
      }
    }
    return new Report(passed, mismatches);
  }

  boolean isFault(Match match) {
    return switch (match) {
      case IDENTICAL, EQUIVALENT -> false;
      case OTHER_ROW_ORDER, UNTRIED_ROW_ORDER -> !options.anyOrder();
      case DIFFERENT -> true;
    };
  }

  SinglePassOracle createOracle() {
    return new SinglePassOracle(runner, input, contract, options);
  }

  StepSequence createSteps(Schedule schedule) {
    return new StepSequence(schedule, contract, true);
  }

  ValueComparator createComparator(List<Integer> rows) {
    return new ValueComparator(options.tolerance(), input.getRoundingTolerance(rows));
  }

  Execution execute(Program program) {
    return execute(List.of(program)).get(0);
  }

  List<Execution> execute(List<Program> programs) {
    return runner.execute(input, programs, WorkerReuse.KEPT_WARM);
  }

  private static boolean threwProgrammingError(Execution execution) {
    return execution.hasThrown()
        && PROGRAMMING_ERRORS.contains(execution.causes.get(execution.causes.size() - 1).className);
  }
}
