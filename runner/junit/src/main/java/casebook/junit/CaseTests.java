package casebook.junit;

import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import casebook.execute.RunExecutor;
import casebook.execute.process.ProcessLauncher;
import casebook.io.InvalidInputException;
import casebook.load.CaseRepository;
import casebook.model.Case;
import casebook.model.CaseSelection;
import casebook.model.Host;
import casebook.model.InvalidCase;
import casebook.model.ProgressListener;
import casebook.provision.Provisioner;
import casebook.verify.Verifier;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;

/**
 * A test for each case. The first test starts all the cases, so that they share workers as in
 * {@code casebook verify}, and each test waits for its own verdict. A test that runs without the
 * first, as in an IDE rerun, starts only its own case.
 *
 * <p>Only {@link BundledRunner}'s loader can load this class.
 */
final class CaseTests implements Iterable<DynamicTest> {
  private static final ProgressListener LOGGING_LISTENER =
      new ProgressListener() {
        @Override
        public void onMessage(String line) {
          System.getLogger("casebook").log(System.Logger.Level.INFO, line);
        }
      };

  private final CaseSelection selection;
  private final int jobs;
  private final boolean offline;
  private final Path logs;
  private final Map<String, CompletableFuture<JudgedCase>> started = new HashMap<>();

  CaseTests(Path home, Path cases, List<String> ids, int jobs, boolean offline, Path logs) {
    this.selection = new CaseRepository(home, cases).select(ids);
    this.jobs = jobs == Cases.DEFAULT_JOBS ? RunExecutor.getDefaultJobCount() : jobs;
    this.offline = offline;
    this.logs = logs;
  }

  @Override
  public Iterator<DynamicTest> iterator() {
    List<DynamicTest> tests = new ArrayList<>();
    for (Case testCase : selection.cases()) {
      tests.add(dynamicTest(testCase.id(), () -> assertConfirmed(testCase)));
    }
    for (InvalidCase invalid : selection.invalid()) {
      tests.add(
          dynamicTest(
              invalid.id(),
              () -> {
                throw new InvalidInputException(invalid.message());
              }));
    }
    return tests.iterator();
  }

  private void assertConfirmed(Case testCase) throws Throwable {
    try {
      startVerification(testCase).get().assertConfirmed();
    } catch (ExecutionException e) {
      throw requireNonNull(e.getCause());
    }
  }

  private synchronized CompletableFuture<JudgedCase> startVerification(Case testCase) {
    if (!started.containsKey(testCase.id())) {
      boolean first = testCase.equals(selection.cases().get(0));
      CaseSelection batch =
          selection.filter(
              other -> first ? !started.containsKey(other.id()) : other.equals(testCase));
      Map<String, CompletableFuture<JudgedCase>> verdicts = new HashMap<>();
      batch.cases().forEach(other -> verdicts.put(other.id(), new CompletableFuture<>()));
      started.putAll(verdicts);
      Thread thread = new Thread(() -> verify(batch, verdicts), "casebook-verify");
      thread.setContextClassLoader(CaseTests.class.getClassLoader());
      thread.setDaemon(true); // If the JVM ends first, the executor's hook ends the workers.
      thread.start();
    }
    return requireNonNull(started.get(testCase.id()));
  }

  /** Surefire sets this property to the real class path, also when it starts from one jar. */
  private static List<Path> getTestClassPath() {
    return Stream.of(System.getProperty("java.class.path", "").split(File.pathSeparator, -1))
        .map(Path::of)
        .toList();
  }

  private void verify(CaseSelection batch, Map<String, CompletableFuture<JudgedCase>> verdicts) {
    try (Provisioner provisioner =
            new Provisioner(Host.current(), offline, LOGGING_LISTENER, getTestClassPath());
        RunExecutor executor =
            new RunExecutor(provisioner, new ProcessLauncher(), jobs, logs, LOGGING_LISTENER)) {
      new Verifier(executor)
          .verify(
              batch,
              1,
              (result, runs) ->
                  requireNonNull(verdicts.get(result.id())).complete(new JudgedCase(result, runs)));
    } catch (IOException | RuntimeException | Error e) {
      verdicts.values().forEach(verdict -> verdict.completeExceptionally(e));
    }
  }
}
