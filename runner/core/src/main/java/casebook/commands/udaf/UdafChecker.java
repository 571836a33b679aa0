package casebook.commands.udaf;

import static java.util.Comparator.comparing;

import casebook.commands.ExecutionOptions;
import casebook.commands.KnownReleases;
import casebook.commands.udaf.ScheduleChecker.Passed;
import casebook.commands.udaf.SinglePassOracle.Candidate;
import casebook.commands.udaf.SinglePassOracle.Match;
import casebook.commands.udaf.UdafResult.Verdict;
import casebook.execute.RunExecutor;
import casebook.execute.WorkerReuse;
import casebook.io.InvalidInputException;
import casebook.io.ScratchDirectory;
import casebook.io.csv.CsvFile;
import casebook.worker.internal.Response;
import casebook.worker.udaf.Contract;
import casebook.worker.udaf.Declaration;
import casebook.worker.udaf.Execution;
import casebook.worker.udaf.Program;
import casebook.worker.udaf.Value;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds an aggregate's faults, and shrinks each to a minimal input. */
public final class UdafChecker {
  private static final int MAX_FAULTS = 3;
  private static final int MAX_SHRINKS = 6;
  private static final int MAX_EXAMPLE_ROWS = 16;
  private static final int MAX_REPEATED_ROWS = 1000;

  private final ProgramRunner runner;
  private final InputTable input;
  private final Contract contract;
  private final ScheduleChecker checker;
  private final List<Integer> allRows;

  /**
   * The options of a check.
   *
   * @param columns the columns to pass, or empty to infer them from the class and the header
   * @param types the type of each, or empty to infer them from the class and the cells
   * @param tolerance the maximum accepted relative difference between two numbers
   * @param anyOrder whether a single pass in any row order is an acceptable reference
   */
  public record Options(
      List<String> columns, List<String> types, long seed, double tolerance, boolean anyOrder) {
    public Options {
      if (!(tolerance >= 0 && tolerance < 1)) {
        throw new InvalidInputException(
            "--tolerance must be at least 0 and below 1, not " + tolerance);
      }
      columns = columns.stream().map(String::strip).toList();
      types = types.stream().map(type -> type.replace(" ", "").toLowerCase(Locale.ROOT)).toList();
    }
  }

  private record Outcome(
      Verdict verdict,
      @Nullable String reason,
      UdafResult.@Nullable Checked checked,
      List<Fault> faults) {}

  private UdafChecker(ProgramRunner runner, InputTable input, Contract contract, Options options) {
    this.runner = runner;
    this.input = input;
    this.contract = contract;
    this.checker = new ScheduleChecker(runner, input, contract, options);
    this.allRows = IntStream.range(0, input.rows().size()).boxed().toList();
  }

  /** Validates {@code request}, and checks its aggregate on its input file. */
  public static UdafResult checkAggregate(UdafRequest request) throws IOException {
    AggregateClass aggregateClass =
        AggregateClass.find(
            request.className(), request.classPath(), request.release(), request.fixtures());
    CsvFile csv = CsvFile.open(request.inputFile());
    ExecutionOptions execution = request.execution();
    KnownReleases.requirePublished(
        List.of(aggregateClass.release()),
        List.of(),
        execution.host(),
        execution.offline(),
        execution.progress());
    // The aggregate's output may contain the user's data, so the logs are temporary.
    return ScratchDirectory.use(
        scratch ->
            execution.withExecutor(
                scratch.createDirectory(),
                executor -> checkWithExecutor(executor, aggregateClass, csv, request.options())));
  }

  private static UdafResult checkWithExecutor(
      RunExecutor executor, AggregateClass aggregateClass, CsvFile csv, Options options) {
    List<CsvFile.Row> rows = InputTable.readRows(csv);
    Outcome outcome;
    try {
      ProgramRunner runner = new ProgramRunner(executor, aggregateClass);
      Declaration declaration = runner.fetchDeclaration();
      InputTable input = InputTable.of(csv, rows, declaration, options);
      boolean anyOrder = options.anyOrder || declaration.nondeterministic;
      Options effectiveOptions =
          new Options(options.columns, options.types, options.seed, options.tolerance, anyOrder);
      outcome =
          new UdafChecker(runner, input, declaration.contract, effectiveOptions)
              .checkSchedules(aggregateClass, declaration, options.seed);
    } catch (CheckAbortedException e) {
      outcome = new Outcome(Verdict.COULD_NOT_RUN, e.getMessage(), null, List.of());
    }
    return new UdafResult(
        aggregateClass.name(),
        aggregateClass.release().engine().name(),
        aggregateClass.release().version().text(),
        options.seed,
        outcome.verdict,
        outcome.reason,
        outcome.checked,
        outcome.faults);
  }

  private Outcome checkSchedules(
      AggregateClass aggregateClass, Declaration declaration, long seed) {
    Optional<Fault> staticState = findStaticState();
    Execution single = executeSinglePass(aggregateClass);
    if (staticState.isPresent()) {
      return new Outcome(
          Verdict.FAULT,
          null,
          summarizeCheck(0, List.of(), null, null),
          List.of(staticState.get()));
    }
    if (single.hasThrown()) {
      Mismatch mismatch =
          new Mismatch(Schedule.ofSinglePass(allRows), Fault.Kind.EXCEPTION, single, single);
      return new Outcome(
          Verdict.FAULT,
          "a single pass over the input throws",
          summarizeCheck(1, List.of(), null, null),
          shrinkFaults(List.of(mismatch)));
    }
    List<Schedule> plan =
        SchedulePlanner.planSchedules(allRows.size(), input.findBoundaryRows(), declaration, seed);
    ScheduleChecker.Report report = checker.check(plan);
    UdafResult.Checked checked =
        summarizeCheck(
            plan.size(),
            report.passed(),
            ValueFormatter.formatBrief(single.result),
            findReversedResult());
    if (!report.mismatches().isEmpty()) {
      return new Outcome(Verdict.FAULT, null, checked, shrinkFaults(report.mismatches()));
    }
    String reason = explainMissingEvidence(report.passed());
    return new Outcome(
        reason == null ? Verdict.NO_FAULT : Verdict.NOTHING_COMPARED, reason, checked, List.of());
  }

  private UdafResult.Checked summarizeCheck(
      int scheduleCount,
      List<Passed> passed,
      @Nullable String singlePass,
      @Nullable String reversedPass) {
    List<Match> matches = passed.stream().map(Passed::match).toList();
    return new UdafResult.Checked(
        contract.title,
        describeColumns(),
        allRows.size(),
        scheduleCount,
        singlePass,
        passed.size(),
        Collections.frequency(matches, Match.IDENTICAL),
        Collections.frequency(matches, Match.OTHER_ROW_ORDER),
        reversedPass);
  }

  /** Returns why {@code passed} is not evidence about the merge, or null if it is. */
  private @Nullable String explainMissingEvidence(List<Passed> passed) {
    if (allRows.size() == 1) {
      return "the input has one row, and a merge needs two";
    }
    List<Value> mergedResults =
        passed.stream()
            .filter(
                entry ->
                    entry.schedule().partitions().stream().filter(rows -> !rows.isEmpty()).count()
                        > 1)
            .map(Passed::result)
            .toList();
    if (mergedResults.isEmpty()) {
      return "no schedule that merges two partitions has a single pass to compare with";
    }
    if (mergedResults.stream().allMatch(Value.NULL::equals)) {
      return "every result is NULL";
    }
    Execution empty = checker.execute(createSinglePass(List.of()));
    return !empty.hasThrown() && mergedResults.stream().allMatch(empty.result::equals)
        ? "every result is "
            + ValueFormatter.formatBrief(empty.result)
            + ", which is also the result for no rows"
        : null;
  }

  /**
   * Returns the result for the reversed input, if it differs by more than rounding or list order.
   */
  private @Nullable String findReversedResult() {
    SinglePassOracle oracle = checker.createOracle();
    List<Integer> reversedRows = SchedulePlanner.reverseCopy(allRows);
    Execution reversed = oracle.getSinglePass(reversedRows);
    Candidate candidate =
        new Candidate(List.of(allRows), createSinglePass(reversedRows), reversed.result);
    return !reversed.hasThrown()
            && oracle.classify(List.of(candidate)).get(0) == Match.OTHER_ROW_ORDER
        ? ValueFormatter.formatBrief(reversed.result)
        : null;
  }

  private List<String> describeColumns() {
    return input.columns().stream().map(column -> column.name + " " + column.type).toList();
  }

  private Execution executeSinglePass(AggregateClass aggregateClass) {
    Execution single = checker.execute(createSinglePass(allRows));
    if (single.hasThrown() && single.completedStepCount == 0) {
      Response.Cause root = single.causes.get(single.causes.size() - 1);
      throw new InvalidInputException(
          "%s cannot be set up for the columns %s: %s: %s\nChoose columns with --columns, and their types with --types."
              .formatted(aggregateClass.name(), describeColumns(), root.className, root.message));
    }
    return single;
  }

  /**
   * Executes the same single passes twice. If the results differ, and a new JVM reproduces the
   * difference, the class has static state. This must be the first aggregation in the worker.
   */
  private Optional<Fault> findStaticState() {
    List<Integer> sampleRows = allRows.subList(0, Math.min(MAX_REPEATED_ROWS, allRows.size()));
    List<List<Integer>> groups =
        List.of(
            sampleRows.subList(0, 1),
            sampleRows.subList(sampleRows.size() - 1, sampleRows.size()),
            sampleRows);
    List<Program> repeatedPrograms =
        Stream.concat(groups.stream(), groups.stream()).map(this::createSinglePass).toList();
    List<Value> results = executeForResults(repeatedPrograms, WorkerReuse.KEPT_WARM);
    ValueComparator comparator = checker.createComparator(sampleRows);
    for (int group = 0; group < groups.size(); group++) {
      Value first = results.get(group);
      Value second = results.get(group + groups.size());
      if (!comparator.matches(first, second)) {
        String description =
            "two single passes over the same rows give %s and then %s"
                .formatted(ValueFormatter.formatBrief(first), ValueFormatter.formatBrief(second));
        if (!executeForResults(repeatedPrograms, WorkerReuse.ALONE).equals(results)) {
          throw new CheckAbortedException(
              "its result is nondeterministic, so there is nothing to compare with: "
                  + description
                  + ". Look for the clock or a random number");
        }
        return Optional.of(
            new Fault(
                Fault.Kind.STATIC_STATE,
                List.of(),
                List.of(createPartition(groups.get(group))),
                null,
                false,
                ValueFormatter.formatBrief(first),
                ValueFormatter.formatBrief(second),
                null,
                description + ": a static field retains state between groups",
                List.of(),
                List.of()));
      }
    }
    return Optional.empty();
  }

  private List<Value> executeForResults(List<Program> programs, WorkerReuse workerReuse) {
    return runner.execute(input, programs, workerReuse).stream()
        .map(execution -> execution.result)
        .toList();
  }

  private Program createSinglePass(List<Integer> rows) {
    return checker.createSteps(Schedule.ofSinglePass(rows)).toProgram();
  }

  /** Shrinks the simplest mismatch, removes the mismatches that it explains, and repeats. */
  private List<Fault> shrinkFaults(List<Mismatch> mismatches) {
    List<Mismatch> unexplained = new ArrayList<>(mismatches);
    unexplained.sort(
        comparing(Mismatch::kind)
            .thenComparing(mismatch -> mismatch.schedule().getFeatures().size())
            .thenComparing(mismatch -> mismatch.schedule().getRowCount()));
    Map<String, Fault> faults = new LinkedHashMap<>();
    for (int round = 0;
        round < MAX_SHRINKS && faults.size() < MAX_FAULTS && !unexplained.isEmpty();
        round++) {
      if (unexplained.get(0).kind() == Fault.Kind.ROW_ORDER && !faults.isEmpty()) {
        break; // The faults already found may explain these mismatches.
      }
      ScheduleShrinker.ShrinkResult shrinkResult =
          ScheduleShrinker.shrink(unexplained.get(0), checker, runner);
      Mismatch smallest = shrinkResult.mismatch();
      Predicate<Mismatch> isExplained =
          mismatch ->
              mismatch.getSignature().equals(smallest.getSignature())
                  && mismatch
                      .schedule()
                      .getFeatures()
                      .containsAll(smallest.schedule().getFeatures());
      unexplained.remove(0);
      unexplained.removeIf(isExplained);
      FaultLocator locator = new FaultLocator(smallest, checker, contract);
      faults.computeIfAbsent(
          smallest.getSignature() + locator.getFaultyCall(),
          unused ->
              createFault(
                  shrinkResult,
                  locator,
                  findExamples(mismatches.stream().filter(isExplained), smallest)));
    }
    return List.copyOf(faults.values());
  }

  private List<Fault.Example> findExamples(Stream<Mismatch> similar, Mismatch smallest) {
    if (allRows.size() > MAX_EXAMPLE_ROWS
        || smallest.actual().hasThrown()
        || smallest.schedule().getRows().size() == allRows.size()) {
      return List.of();
    }
    Set<Value> seenResults = new HashSet<>();
    return similar
        .filter(mismatch -> mismatch.schedule().getRows().size() == allRows.size())
        .filter(
            mismatch -> mismatch.schedule().getFeatures().equals(smallest.schedule().getFeatures()))
        .filter(mismatch -> seenResults.add(mismatch.actual().result))
        .limit(2)
        .map(
            mismatch ->
                new Fault.Example(
                    mismatch.schedule().partitions().stream()
                        .map(rows -> ValueFormatter.formatRows(input, rows))
                        .toList(),
                    ValueFormatter.formatBrief(mismatch.actual().result),
                    new FaultLocator(mismatch, checker, contract).getCause()))
        .toList();
  }

  private Fault createFault(
      ScheduleShrinker.ShrinkResult shrinkResult,
      FaultLocator locator,
      List<Fault.Example> examples) {
    Mismatch mismatch = shrinkResult.mismatch();
    Schedule schedule = mismatch.schedule();
    return new Fault(
        mismatch.kind(),
        schedule.getFeatures().stream().map(feature -> feature.text).toList(),
        schedule.partitions().stream().map(this::createPartition).toList(),
        schedule.otherGroup().isEmpty() ? null : createPartition(schedule.otherGroup()),
        shrinkResult.minimal(),
        mismatch.expected().hasThrown()
            ? null
            : ValueFormatter.formatBrief(mismatch.expected().result),
        mismatch.actual().hasThrown() ? null : ValueFormatter.formatBrief(mismatch.actual().result),
        mismatch.findRootCause().orElse(null),
        locator.getCause(),
        locator.formatSteps(input),
        examples);
  }

  private Fault.Partition createPartition(List<Integer> rows) {
    return new Fault.Partition(
        rows.stream().map(row -> input.rows().get(row).line()).toList(),
        ValueFormatter.formatRows(input, rows));
  }
}
