package casebook.commands.verify;

import static java.util.Objects.requireNonNull;

import casebook.commands.ExecutionOptions;
import casebook.commands.ShardOptions;
import casebook.engine.EngineSupport;
import casebook.io.InvalidInputException;
import casebook.model.Case;
import casebook.model.CaseSelection;
import casebook.model.Release;
import casebook.model.Shard;
import casebook.results.CaseDescriptions;
import casebook.results.CaseResult;
import casebook.results.Results;
import casebook.results.RunResult;
import casebook.verify.Verifier;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;

/** Verifies the selected cases, or one shard of them, and stores the results. */
public final class VerifyRunner {
  private VerifyRunner() {}

  /**
   * Executes {@code request}.
   *
   * @param listener called with each case and its runs as soon as its verdict is final
   */
  public static VerifyResult run(
      VerifyRequest request, BiConsumer<CaseResult, List<RunResult>> listener) throws IOException {
    ShardOptions shardOptions = request.shardOptions();
    if (shardOptions == null) {
      return verifyAll(request, listener);
    }
    shardOptions.deleteResults(request.outputDirectory(), "verify");
    VerifyResult result = verifyShard(request, shardOptions.shard(), listener);
    shardOptions.writeResults(request.outputDirectory(), result.results());
    return result;
  }

  /** Executes the runs of {@code shard}, and stores nothing. */
  public static VerifyResult verifyShard(
      VerifyRequest request, Shard shard, BiConsumer<CaseResult, List<RunResult>> listener)
      throws IOException {
    Results results =
        request
            .execution()
            .withExecutor(
                request.outputDirectory(),
                executor ->
                    new Verifier(executor)
                        .verify(request.selection(), shard, request.repeatCount(), listener));
    CaseDescriptions unselectedCases = describeUnselectedCases(request, request.selection());
    return new VerifyResult(
        results.asShard(requireNonNull(results.shard()).withUnselected(unselectedCases)),
        unselectedCases);
  }

  private static VerifyResult verifyAll(
      VerifyRequest request, BiConsumer<CaseResult, List<RunResult>> listener) throws IOException {
    record Verification(CompletableFuture<CaseDescriptions> unselectedCases, Results results) {}
    CaseSelection selection =
        request.execution().cluster() == null ? request.selection() : selectClusterCases(request);
    Verification verification =
        request
            .execution()
            .withCaseExecutor(
                selection.cases().stream()
                    .map(testCase -> testCase.getFailingSide().release())
                    .distinct()
                    .toList(),
                request.outputDirectory(),
                executor ->
                    new Verification(
                        executor.runWhenIdle(() -> describeUnselectedCases(request, selection)),
                        new Verifier(executor).verify(selection, request.repeatCount(), listener)));
    verification.results().write(request.outputDirectory().resolve(Results.FILE));
    return new VerifyResult(verification.results(), verification.unselectedCases().join());
  }

  private static CaseDescriptions describeUnselectedCases(
      VerifyRequest request, CaseSelection selection) {
    return CaseDescriptions.ofUnselected(
        request.repositoryFactory().get().select(List.of()), selection);
  }

  /** Keeps the code cases whose engine supports a cluster, on the cluster's release. */
  private static CaseSelection selectClusterCases(VerifyRequest request) {
    ExecutionOptions execution = request.execution();
    if (request.selectedByName()) {
      for (Case testCase : request.selection().cases()) {
        execution.requireClusterSupport(testCase.getFailingSide().release());
        if (testCase.isReleaseCase()) {
          execution.requireNoCluster("the release case `" + testCase.id() + "`");
        }
      }
    }
    CaseSelection supported =
        request
            .selection()
            .filter(
                testCase ->
                    !testCase.isReleaseCase()
                        && EngineSupport.of(testCase.getEngine()).getClusterLauncher().isPresent());
    if (supported.cases().isEmpty()) {
      throw new InvalidInputException(
          "no selected case is a Spark code case; `check --master` runs release cases on a cluster");
    }
    int skippedCount = request.selection().cases().size() - supported.cases().size();
    if (skippedCount > 0) {
      execution
          .progress()
          .onMessage(
              "Left out "
                  + skippedCount
                  + (skippedCount == 1 ? " case" : " cases")
                  + ": only Spark code cases can be verified on a cluster.");
    }
    String releaseName = request.clusterRelease();
    if (releaseName == null) {
      return supported;
    }
    Release release =
        execution.requireClusterSupport(
            request.repositoryFactory().get().getFixtures().parseRelease(releaseName));
    return new CaseSelection(
        supported.cases().stream().map(testCase -> testCase.withRelease(release)).toList(),
        supported.invalid());
  }
}
