package casebook.verify;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import casebook.execute.RunExecutor;
import casebook.execute.WorkerReuse;
import casebook.io.Digest;
import casebook.judge.Verdict;
import casebook.judge.VerdictPolicy;
import casebook.model.Attempt;
import casebook.model.Case;
import casebook.model.CaseSelection;
import casebook.model.Observation;
import casebook.model.Release;
import casebook.model.RunSpec;
import casebook.model.Shard;
import casebook.model.Side;
import casebook.plan.ShardPlanner;
import casebook.results.CaseFiles;
import casebook.results.CaseResult;
import casebook.results.ExitStatus;
import casebook.results.Results;
import casebook.results.RunResult;
import casebook.results.ShardPart;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs every side of each case, and gives the case its verdict. */
public final class Verifier {
  private final RunExecutor executor;

  public Verifier(RunExecutor executor) {
    this.executor = executor;
  }

  /**
   * Verifies the valid cases of a selection.
   *
   * @param repeatCount how often each run is executed
   * @param listener called with each case and its runs as soon as its verdict is final
   */
  public Results verify(
      CaseSelection selection, int repeatCount, BiConsumer<CaseResult, List<RunResult>> listener) {
    Instant start = Instant.now();
    Collection<CaseState> states =
        measureRuns(listRuns(selection), selection, repeatCount, listener).values();
    return Results.of(
        "verify",
        start,
        states.stream().map(state -> requireNonNull(state.result)).toList(),
        states.stream().flatMap(state -> state.runs.stream()).toList(),
        selection.invalid());
  }

  /**
   * Executes and judges one shard's runs. The cases get their verdicts when the shards are joined.
   *
   * @param listener called for a case only if this shard has all of its sides, or a side that is
   *     not confirmed
   */
  public Results verify(
      CaseSelection selection,
      Shard shard,
      int repeatCount,
      BiConsumer<CaseResult, List<RunResult>> listener) {
    Instant start = Instant.now();
    List<RunSpec> allRuns = listRuns(selection);
    Map<String, CaseState> states =
        measureRuns(ShardPlanner.selectRuns(allRuns, shard), selection, repeatCount, listener);
    Map<Release, Shard> shards = ShardPlanner.assignReleases(allRuns, shard.count());
    Digest planDigest = new Digest().add(String.valueOf(repeatCount));
    selection.cases().forEach(testCase -> planDigest.add(testCase.computeDigest()));
    List<ShardPart.PlannedSide> sides = new ArrayList<>();
    for (RunSpec run : allRuns) {
      Side side = run.side();
      Shard owner = requireNonNull(shards.get(side.release()));
      planDigest.add(run + " " + owner).add(side.computeDigest());
      Measurement measurement =
          owner.equals(shard)
              ? requireNonNull(states.get(run.caseId())).finalMeasurements.get(side.name())
              : null;
      sides.add(
          new ShardPart.PlannedSide(
              run.caseId(),
              side.name(),
              side.release().toString(),
              owner.index(),
              measurement == null ? null : measurement.getVerdict(),
              measurement == null ? null : formatReason(measurement)));
    }
    ExitStatus status =
        sides.stream()
            .flatMap(side -> Stream.ofNullable(side.verdict()))
            .map(ExitStatus::of)
            .reduce(ExitStatus.OK, ExitStatus::and);
    return Results.of(
            "verify",
            start,
            selection.cases().stream()
                .map(testCase -> CaseResult.of(testCase, null, null, CaseFiles.of(testCase)))
                .toList(),
            states.values().stream().flatMap(state -> state.runs.stream()).toList(),
            selection.invalid())
        .asShard(new ShardPart(shard, planDigest.toHex(), status, sides));
  }

  private static List<RunSpec> listRuns(CaseSelection selection) {
    return selection.cases().stream().flatMap(testCase -> RunSpec.of(testCase).stream()).toList();
  }

  /** Executes {@code chosenRuns}, and returns the final state of each case that has one of them. */
  private Map<String, CaseState> measureRuns(
      List<RunSpec> chosenRuns,
      CaseSelection selection,
      int repeatCount,
      BiConsumer<CaseResult, List<RunResult>> listener) {
    Map<String, List<Side>> sides =
        chosenRuns.stream().collect(groupingBy(RunSpec::caseId, mapping(RunSpec::side, toList())));
    Map<String, CaseState> states = new LinkedHashMap<>();
    for (Case testCase : selection.cases()) {
      List<Side> caseSides = sides.get(testCase.id());
      if (caseSides != null) {
        states.put(testCase.id(), new CaseState(testCase, caseSides, repeatCount, listener));
      }
    }
    List<RunSpec> runs =
        chosenRuns.stream().flatMap(run -> Collections.nCopies(repeatCount, run).stream()).toList();
    executor.execute(
        runs,
        WorkerReuse.SHARED,
        attempt -> requireNonNull(states.get(attempt.run().caseId())).addAttempt(attempt));

    List<Measurement> pendingReruns =
        states.values().stream().flatMap(state -> state.pendingReruns.values().stream()).toList();
    new IsolatedRerun(executor)
        .rerunAll(pendingReruns)
        .forEach(
            measurement ->
                requireNonNull(states.get(measurement.testCase().id())).completeSide(measurement));
    return states;
  }

  private static @Nullable String formatReason(Measurement measurement) {
    Side side = measurement.getRun().side();
    RunResult run = measurement.toResult();
    String sideLabel =
        (side.role() == Side.Role.FAILING || side.role() == Side.Role.FIXED
                ? "the " + side.name() + " side"
                : "the " + side.role() + " `" + side.name() + "`")
            + " on "
            + side.release();
    return switch (measurement.getVerdict()) {
      case CONFIRMED -> null;
      case FLAKY -> sideLabel + " is flaky:  " + measurement.note();
      case NOT_REPRODUCED -> sideLabel + " gave the right answer, not the symptom";
      case NOT_FIXED -> sideLabel + " still shows the symptom";
      case DIFFERENT ->
          sideLabel
              + (run.toObservation() instanceof Observation.Thrown thrown && thrown.inSetUp()
                  ? " failed in its set-up"
                  : " gave neither the symptom nor the right answer");
      case COULD_NOT_RUN ->
          sideLabel
              + " could not run: "
              + requireNonNullElse(run.reason(), "the release is from before `since`");
    };
  }

  /** Collects the attempts of one case, and reports its verdict when every side is final. */
  private static final class CaseState {
    private final Case testCase;
    private final List<Side> sides;
    private final int repeatCount;
    private final BiConsumer<CaseResult, List<RunResult>> listener;
    private final Map<String, List<Attempt>> attempts = new HashMap<>();
    private final Map<String, Measurement> pendingReruns = new LinkedHashMap<>();
    private final Map<String, Measurement> finalMeasurements = new HashMap<>();
    private List<RunResult> runs = List.of();
    private @Nullable CaseResult result;

    CaseState(
        Case testCase,
        List<Side> sides,
        int repeatCount,
        BiConsumer<CaseResult, List<RunResult>> listener) {
      this.testCase = testCase;
      this.sides = sides;
      this.repeatCount = repeatCount;
      this.listener = listener;
    }

    void addAttempt(Attempt attempt) {
      String side = attempt.run().side().name();
      List<Attempt> repeats = attempts.computeIfAbsent(side, unused -> new ArrayList<>());
      repeats.add(attempt);
      if (repeats.size() == repeatCount) {
        Measurement measurement = Measurement.ofRepeats(testCase, repeats);
        if (measurement.getVerdict() != Verdict.CONFIRMED && measurement.needsIsolatedRerun()) {
          pendingReruns.put(side, measurement);
        } else {
          completeSide(measurement);
        }
      }
    }

    void completeSide(Measurement measurement) {
      finalMeasurements.put(measurement.getRun().side().name(), measurement);
      if (finalMeasurements.size() == sides.size()) {
        List<Measurement> measurements =
            sides.stream().map(side -> requireNonNull(finalMeasurements.get(side.name()))).toList();
        Measurement decidingSide =
            VerdictPolicy.findDecidingSide(measurements, Measurement::getVerdict);
        result =
            CaseResult.of(
                testCase,
                decidingSide.getVerdict(),
                formatReason(decidingSide),
                CaseFiles.of(testCase));
        runs = measurements.stream().map(Measurement::toResult).toList();
        if (sides.size() == testCase.sides().size() || result.verdict() != Verdict.CONFIRMED) {
          listener.accept(result, runs);
        }
      }
    }
  }
}
