package casebook.it.e2e.execution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import casebook.it.support.CliFixture;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Starts the runner as a process of its own, and ends it while a case hangs. */
class RunnerDeathTest {
  @TempDir Path directory;

  @ParameterizedTest
  @ValueSource(strings = {"TERM", "KILL"})
  void leavesNoWorkerOrScratchDirectory(String signal) throws Exception {
    CliFixture cli =
        new CliFixture(directory)
            .writePlainCase(
                "hangs",
                "Files.createFile(Path.of(\""
                    + directory
                    + "\", version)); while (true) Thread.onSpinWait();",
                "");
    Path scratch = Files.createDirectory(directory.resolve("tmp"));
    Process runner =
        cli.start(
            directory.resolve("output"), "-Djava.io.tmpdir=" + scratch, "verify", "--jobs", "2");
    List<ProcessHandle> workers = new ArrayList<>();
    try {
      await()
          .atMost(Duration.ofMinutes(2))
          .until(
              () ->
                  Files.exists(directory.resolve("1.0.0"))
                      && Files.exists(directory.resolve("2.0.0")));
      workers.addAll(runner.children().toList());
      assertThat(workers).hasSize(2);
      assertThat(
              new ProcessBuilder("sh", "-c", "kill -" + signal + " " + runner.pid())
                  .start()
                  .waitFor())
          .isZero();
      // A dead process that nobody has reaped yet counts as alive, but has no command any more.
      await()
          .atMost(Duration.ofMinutes(1))
          .until(
              () ->
                  !runner.isAlive()
                      && workers.stream().allMatch(worker -> worker.info().command().isEmpty()));
      assertThat(scratch).isEmptyDirectory();
      assertThat(cli.out.resolve("results.json")).doesNotExist();
    } finally {
      runner.destroyForcibly();
      workers.forEach(ProcessHandle::destroyForcibly);
    }
  }
}
