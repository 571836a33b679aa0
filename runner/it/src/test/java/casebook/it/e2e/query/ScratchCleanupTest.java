package casebook.it.e2e.query;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import casebook.io.ScratchDirectory;
import casebook.it.support.CliFixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScratchCleanupTest {
  @TempDir Path directory;
  @TempDir Path temporaryRoot;

  @Test
  void theNextRunDeletesAKilledRunsDirectoriesAndNoOthers() throws Exception {
    Path script = Files.writeString(directory.resolve("q.sql"), "SELECT 'answered'");
    Path unrelated = Files.createDirectory(temporaryRoot.resolve("casebook-notes"));
    Path output = directory.resolve("output");
    Process watcher =
        createTry(script, "--watch")
            .redirectErrorStream(true)
            .redirectOutput(output.toFile())
            .start();
    List<Path> whileRunning;
    try {
      await()
          .atMost(Duration.ofMinutes(2))
          .until(() -> Files.readString(output).contains("[answered]"));
      whileRunning = listTemporaryRoot();
      assertThat(whileRunning).hasSizeGreaterThan(1);

      assertThat(CliFixture.runToCompletion(createTry(script)).out()).contains("[answered]");
      assertThat(listTemporaryRoot()).isEqualTo(whileRunning);
    } finally {
      List<ProcessHandle> workers = watcher.descendants().toList();
      workers.forEach(ProcessHandle::destroyForcibly);
      watcher.destroyForcibly().waitFor();
    }
    assertThat(listTemporaryRoot()).isEqualTo(whileRunning);

    assertThat(CliFixture.runToCompletion(createTry(script)).out()).contains("[answered]");

    assertThat(listTemporaryRoot()).containsExactly(unrelated);
  }

  @Test
  void clusterScratchDirectoryIsInaccessibleToOtherUsers() throws IOException {
    String permissions =
        ScratchDirectory.useUnder(
            temporaryRoot,
            scratch ->
                PosixFilePermissions.toString(
                    Files.getPosixFilePermissions(scratch.createDirectory().resolve(".."))));

    // The first is for umask 022, and the second for umask 002.
    assertThat(permissions).isIn("rwx------", "rwxrwx---");
  }

  private ProcessBuilder createTry(Path script, String... options) {
    ProcessBuilder runner =
        CliFixture.createProcess(
            List.of("-Djava.io.tmpdir=" + temporaryRoot), "try", script + "", "--on=duckdb:1.0.0");
    runner.command().addAll(List.of(options));
    return runner;
  }

  private List<Path> listTemporaryRoot() throws IOException {
    try (Stream<Path> entries = Files.list(temporaryRoot)) {
      return entries.sorted().toList();
    }
  }
}
