package casebook.commands.udaf;

import static java.util.Objects.requireNonNull;

import casebook.commands.udaf.ValueComparator.Variant;
import casebook.execute.WorkerReuse;
import casebook.worker.udaf.Contract;
import casebook.worker.udaf.Execution;
import casebook.worker.udaf.Perturbation;
import casebook.worker.udaf.Perturbation.Target;
import casebook.worker.udaf.Program;
import casebook.worker.udaf.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Compares a program's result with a single pass over the same rows in the same order. An instance
 * caches the single passes that it has executed, so it serves one batch of comparisons.
 */
final class SinglePassOracle {
  private static final int MAX_EXHAUSTIVE_PERMUTATION_SIZE = 4;
  private static final int MAX_SMALL_GROUP_ROWS = 100;

  private final ProgramRunner runner;
  private final InputTable input;
  private final Contract contract;
  private final UdafChecker.Options options;
  private final Map<Pass, Execution> passes = new HashMap<>();

  /** How a result relates to the single pass in the same row order. */
  enum Match {
    IDENTICAL,
    /** It differs by rounding, by an element order that is not fixed, or within the tolerance. */
    EQUIVALENT,
    /** It is the result of a single pass in another row order. */
    OTHER_ROW_ORDER,
    /** It matches no order that was tried, but the order matters and not all were tried. */
    UNTRIED_ROW_ORDER,
    DIFFERENT
  }

  /**
   * A result to compare. The single pass over its rows must not throw.
   *
   * @param partitions the rows that {@code program} aggregates, in merge order
   */
  record Candidate(List<List<Integer>> partitions, Program program, Value result) {
    List<Integer> getRows() {
      return concatenate(partitions);
    }
  }

  private record Pass(List<Integer> rows, Target perturbed, int seed) {
    Pass(List<Integer> rows) {
      this(rows, Target.NONE, 0);
    }
  }

  SinglePassOracle(
      ProgramRunner runner, InputTable input, Contract contract, UdafChecker.Options options) {
    this.runner = runner;
    this.input = input;
    this.contract = contract;
    this.options = options;
  }

  /** Executes the single passes over {@code groups} in one batch. */
  void prefetch(Stream<List<Integer>> groups) {
    executeMissing(groups.map(Pass::new));
  }

  Execution getSinglePass(List<Integer> rows) {
    prefetch(Stream.of(rows));
    return requireNonNull(passes.get(new Pass(rows)));
  }

  /**
   * Returns a match for each candidate. Each stage executes programs only for unresolved
   * candidates.
   */
  List<Match> classify(List<Candidate> candidates) {
    prefetch(candidates.stream().map(Candidate::getRows));
    List<Match> matches = new ArrayList<>(candidates.stream().map(this::compareDirectly).toList());

    List<Integer> unresolved = findDifferent(matches);
    executeMissing(unresolved.stream().flatMap(index -> planVariants(candidates.get(index))));
    for (int index : unresolved) {
      Candidate candidate = candidates.get(index);
      if (createComparator(candidate, options.tolerance())
          .matches(candidate.result, getExpected(candidate), getVariants(candidate))) {
        matches.set(index, Match.EQUIVALENT);
      }
    }

    unresolved = findDifferent(matches);
    Iterator<Execution> traced =
        execute(
            unresolved.stream()
                .map(candidates::get)
                .flatMap(
                    candidate -> Stream.of(candidate.program, createProgram(candidate.getRows())))
                .map(program -> program.withTrace(Program.Trace.FINAL_BUFFER)));
    for (int index : unresolved) {
      Candidate candidate = candidates.get(index);
      Value actualBuffer = traced.next().finalBuffer;
      Value expectedBuffer = traced.next().finalBuffer;
      // If the buffers differ only in their last bits or in a hash table's iteration order, that
      // explains the result: the last step can amplify it by cancellation, or break a tie with it.
      boolean explained =
          !actualBuffer.equals(expectedBuffer)
              && createComparator(candidate, 0).matches(actualBuffer, expectedBuffer);
      matches.set(index, explained ? Match.EQUIVALENT : compareWithOtherOrders(candidate));
    }
    return matches;
  }

  private Match compareDirectly(Candidate candidate) {
    Value expected = getExpected(candidate);
    if (candidate.result.equals(expected)) {
      return Match.IDENTICAL;
    }
    return createComparator(candidate, options.tolerance()).matches(candidate.result, expected)
        ? Match.EQUIVALENT
        : Match.DIFFERENT;
  }

  private Match compareWithOtherOrders(Candidate candidate) {
    ValueComparator comparator = createComparator(candidate, options.tolerance());
    Value expected = getExpected(candidate);
    List<Variant> variants = getVariants(candidate);
    List<Value> otherResults =
        variants.stream()
            .filter(Variant::isReordered)
            .map(Variant::value)
            .filter(result -> !comparator.matches(result, expected, variants))
            .toList();
    if (otherResults.stream()
        .anyMatch(result -> comparator.matches(candidate.result, result, variants))) {
      return Match.OTHER_ROW_ORDER;
    }
    return otherResults.isEmpty() || candidate.getRows().size() <= MAX_EXHAUSTIVE_PERMUTATION_SIZE
        ? Match.DIFFERENT
        : Match.UNTRIED_ROW_ORDER;
  }

  private Value getExpected(Candidate candidate) {
    return getSinglePass(candidate.getRows()).result;
  }

  private List<Variant> getVariants(Candidate candidate) {
    return planVariants(candidate)
        .flatMap(
            pass ->
                Stream.of(requireNonNull(passes.get(pass)))
                    .filter(execution -> !execution.hasThrown())
                    .map(execution -> new Variant(execution.result, pass.perturbed)))
        .distinct()
        .toList();
  }

  private ValueComparator createComparator(Candidate candidate, double tolerance) {
    return new ValueComparator(tolerance, input.getRoundingTolerance(candidate.getRows()));
  }

  /** Returns the passes that show how much the result varies without any merge. */
  private Stream<Pass> planVariants(Candidate candidate) {
    List<Integer> rows = candidate.getRows();
    int sampleCount = rows.size() > MAX_SMALL_GROUP_ROWS ? 2 : 8;
    Stream<Pass> perturbedPasses =
        input.getPerturbationTargets().stream()
            .flatMap(
                target ->
                    IntStream.range(0, 2 * sampleCount)
                        .mapToObj(seed -> new Pass(rows, target, seed)));
    return Stream.concat(
        planRowOrders(candidate, sampleCount).stream().map(Pass::new), perturbedPasses);
  }

  private List<List<Integer>> planRowOrders(Candidate candidate, int shuffleCount) {
    List<Integer> fileOrder = candidate.getRows().stream().sorted().toList();
    if (fileOrder.size() <= MAX_EXHAUSTIVE_PERMUTATION_SIZE) {
      return listPermutations(fileOrder);
    }
    List<List<Integer>> orders =
        new ArrayList<>(List.of(fileOrder, SchedulePlanner.reverseCopy(fileOrder)));
    List<List<Integer>> partitions =
        candidate.partitions.stream().filter(rows -> !rows.isEmpty()).toList();
    orders.add(concatenate(SchedulePlanner.reverseCopy(partitions)));
    if (partitions.size() <= MAX_EXHAUSTIVE_PERMUTATION_SIZE
        && fileOrder.size() <= MAX_SMALL_GROUP_ROWS) {
      listPermutations(partitions).forEach(permutation -> orders.add(concatenate(permutation)));
    }
    // Ascending and descending orders move every element of a list that keeps the arrival order.
    for (int column = 0; column < input.columns().size(); column++) {
      List<Integer> ascending = fileOrder.stream().sorted(input.getRowComparator(column)).toList();
      orders.add(ascending);
      orders.add(SchedulePlanner.reverseCopy(ascending));
    }
    Random random = new Random(options.seed());
    for (int shuffle = 0; shuffle < shuffleCount; shuffle++) {
      List<Integer> shuffled = new ArrayList<>(fileOrder);
      Collections.shuffle(shuffled, random);
      orders.add(shuffled);
    }
    return orders;
  }

  private void executeMissing(Stream<Pass> requested) {
    List<Pass> missing = requested.distinct().filter(pass -> !passes.containsKey(pass)).toList();
    Iterator<Execution> executions =
        execute(
            missing.stream()
                .map(
                    pass ->
                        createProgram(pass.rows)
                            .withPerturbation(new Perturbation(pass.perturbed, pass.seed))));
    missing.forEach(pass -> passes.put(pass, executions.next()));
  }

  private Iterator<Execution> execute(Stream<Program> programs) {
    return runner.execute(input, programs.toList(), WorkerReuse.KEPT_WARM).iterator();
  }

  private Program createProgram(List<Integer> rows) {
    return new StepSequence(Schedule.ofSinglePass(rows), contract, true).toProgram();
  }

  private static List<Integer> findDifferent(List<Match> matches) {
    return IntStream.range(0, matches.size())
        .filter(index -> matches.get(index) == Match.DIFFERENT)
        .boxed()
        .toList();
  }

  private static List<Integer> concatenate(List<List<Integer>> partitions) {
    return partitions.stream().flatMap(List::stream).toList();
  }

  private static <T> List<List<T>> listPermutations(List<T> distinctElements) {
    if (distinctElements.size() < 2) {
      return List.of(distinctElements);
    }
    return distinctElements.stream()
        .flatMap(
            first ->
                listPermutations(
                        distinctElements.stream()
                            .filter(element -> !element.equals(first))
                            .toList())
                    .stream()
                    .map(rest -> Stream.concat(Stream.of(first), rest.stream()).toList()))
        .toList();
  }
}
