package casebook.it.audit;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import casebook.execute.RunExecutor;
import casebook.execute.WorkerReuse;
import casebook.execute.process.ProcessLauncher;
import casebook.it.benchmark.Timing;
import casebook.it.support.CliFixture;
import casebook.judge.Outcome;
import casebook.load.CaseRepository;
import casebook.model.Attempt;
import casebook.model.Case;
import casebook.model.Host;
import casebook.model.ProgressListener;
import casebook.model.RunSpec;
import casebook.provision.Provisioner;
import casebook.verify.Measurement;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * {@code make isolation}: shared workers give what a JVM for each run gives, in any order. Unlike
 * {@code verify}, it never reruns an unexpected outcome.
 */
class IsolationAudit {
  private static final int ORDERS = Integer.getInteger("orders", 10);

  @TempDir Path logs;

  @Test
  void outcomesInAnyOrderEqualIsolatedOutcomes() throws IOException {
    List<Case> cases =
        new CaseRepository(CliFixture.HOME, CliFixture.HOME.resolve("cases"))
            .select(List.of())
            .cases();
    Map<String, Case> byId = cases.stream().collect(toMap(Case::id, testCase -> testCase));
    List<RunSpec> runs = cases.stream().flatMap(testCase -> RunSpec.of(testCase).stream()).toList();
    try (Provisioner provisioner = new Provisioner(Host.current(), false, ProgressListener.NONE);
        RunExecutor executor =
            new RunExecutor(
                provisioner,
                new ProcessLauncher(),
                RunExecutor.getDefaultJobCount(),
                logs,
                ProgressListener.NONE)) {
      Map<String, Outcome> alone = collectOutcomes(executor.execute(runs, WorkerReuse.ALONE), byId);
      assertThat(alone.values()).hasSameSizeAs(runs).containsOnly(Outcome.SYMPTOM, Outcome.CORRECT);
      Timing.print("A JVM for each run", alone.size() + " runs");

      // A run that no other can share a worker with is alone in any order.
      List<RunSpec> shared =
          runs.stream()
              .collect(groupingBy(RunSpec::getWorkerKind, LinkedHashMap::new, toList()))
              .values()
              .stream()
              .filter(group -> group.size() > 1)
              .flatMap(List::stream)
              .toList();
      for (int seed = 1; seed <= ORDERS; seed++) {
        List<RunSpec> order = new ArrayList<>(shared);
        Collections.shuffle(order, new Random(seed));
        assertThat(alone)
            .as("order %d", seed)
            .containsAllEntriesOf(
                collectOutcomes(executor.execute(order, WorkerReuse.IN_ORDER), byId));
        Timing.print("Order " + seed, order.size() + " runs agree");
      }
    }
  }

  private static Map<String, Outcome> collectOutcomes(
      List<Attempt> attempts, Map<String, Case> cases) {
    return attempts.stream()
        .collect(
            toMap(
                attempt -> attempt.run().toString(),
                attempt ->
                    Measurement.of(cases.get(attempt.run().caseId()), attempt).getOutcome()));
  }
}
