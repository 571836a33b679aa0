package casebook.it.e2e.execution;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardWatchEventKinds.ENTRY_CREATE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_MODIFY;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import casebook.io.Json;
import casebook.io.TextFiles;
import casebook.it.support.CliFixture;
import casebook.it.support.FileRepository;
import casebook.it.support.SmallDisk;
import casebook.provision.cache.Cache;
import casebook.reports.gather.History;
import casebook.results.Results;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Faults of the machine give no false verdict, lose nothing, and leave the next run working. */
class FaultsTest {

  @TempDir Path directory;
  private CliFixture cli;

  @BeforeEach
  void createCli() {
    cli = new CliFixture(directory).writePlainCase("valid", CliFixture.CONFIRMING_BODY, "");
  }

  @ParameterizedTest
  @ValueSource(strings = {"out", "cache", "tmp"})
  void reportsFullDisk(String full) throws Exception {
    Path disk = Files.createDirectories(directory.resolve(full));
    Path scratch = Files.createDirectories(directory.resolve("tmp"));
    try (SmallDisk small = SmallDisk.mountAt(disk)) {
      ProcessBuilder verify = createRunnerProcess(List.of("-Djava.io.tmpdir=" + scratch), "verify");
      assertThat(CliFixture.runToCompletion(small.enter(verify)).status()).isZero();
      Path history = small.resolveFromHost(cli.out.resolve(History.FILE));
      String before = Files.readString(history);

      cli.writePlainCase("valid", CliFixture.CONFIRMING_BODY + " // To be compiled again.", "");
      small.fill();
      CliFixture.Result failedResult = CliFixture.runToCompletion(small.enter(verify));
      assertThat(failedResult.status()).as("%s", failedResult).isEqualTo(3);
      assertThat(failedResult.out() + failedResult.err())
          .contains("No space left on device")
          .doesNotContain("internal error");
      assertThat(History.read(history.getParent()).verifications().get(0))
          .isEqualTo(Json.read(before, History.class).verifications().get(0));

      small.free();
      assertThat(CliFixture.runToCompletion(small.enter(verify)).out()).contains("1 confirmed");
      assertThat(small.resolveFromHost(scratch)).isEmptyDirectory();
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"CLASSES", "CLASS_PATHS", "HASHES", "REPOSITORY"})
  void repairsOrReportsCorruptCache(Cache.Part part) throws Exception {
    FileRepository repository = new FileRepository(directory);
    repository.publish("part", "1");
    repository.publish("engine", "1.0.0", "part:1");
    repository.publish("engine", "2.0.0", "part:1");
    cli.host = repository.host("1GB");
    FileRepository.writeEngineCase(
        cli,
        "valid",
        "if (!System.getProperty(\"java.class.path\").contains(\"part-1.jar\")) return \"odd\"; "
            + CliFixture.CONFIRMING_BODY,
        "");
    Path damaged = new Cache(repository.cache).resolve(part);
    // A jar's hash is kept only once the jar is two seconds old.
    await()
        .atMost(Duration.ofMinutes(1))
        .until(() -> cli.runOnCases("verify").status() == 0 && Files.exists(damaged));

    List<Path> files =
        TextFiles.walk(damaged, 9).stream()
            .filter(Files::isRegularFile)
            .filter(file -> part != Cache.Part.REPOSITORY || file.toString().endsWith(".jar"))
            .toList();
    assertThat(files).isNotEmpty();
    for (Path file : files) {
      byte[] bytes = Files.readAllBytes(file);
      int lastLine = new String(bytes, ISO_8859_1).stripTrailing().lastIndexOf('\n');
      Files.write(file, Arrays.copyOf(bytes, lastLine > 0 ? lastLine : bytes.length / 2));
    }
    if (part == Cache.Part.REPOSITORY) {
      CliFixture.Result failedResult = cli.runOnCases("verify");
      assertThat(failedResult.status()).isEqualTo(3);
      assertThat(failedResult.out())
          .contains("engine-1.0.0.jar differs", "`casebook fetch` replaces it");
      assertThat(cli.run("fetch", "--cases", cli.cases.toString()).status()).isZero();
    }
    assertThat(cli.runOnCases("verify").out()).contains("1 confirmed");
  }

  @Test
  void concurrentRunnersShareCacheAndOutputDirectory() throws Exception {
    cli.writePlainCase("second", CliFixture.CONFIRMING_BODY, "");
    List<CompletableFuture<CliFixture.Result>> results =
        Stream.of("valid", "second")
            .map(
                id ->
                    CompletableFuture.supplyAsync(
                        () ->
                            CliFixture.runToCompletion(
                                createRunnerProcess(List.of(), "verify", id)),
                        task -> new Thread(task).start()))
            .toList();
    assertThat(results)
        .allSatisfy(runner -> assertThat(runner.join().out()).contains("1 confirmed"));
    assertThat(History.read(cli.out).groupPointsByCase()).containsOnlyKeys("valid", "second");
    assertThat(Results.read(cli.out.resolve(Results.FILE)).cases()).hasSize(1);
    assertThat(cli.out.resolve("summary.md")).content().contains("confirmed");
  }

  @ParameterizedTest
  @CsvSource({
    "verify,results.json",
    "verify,history.json",
    "verify,index.html",
    "matrix,releases.tsv"
  })
  void killDuringWriteLeavesCompleteFile(String command, String name) throws Exception {
    String[] record = {"matrix", "--record", "--on=plain:2.0.0"};
    assertThat(cli.runOnCases(record).status()).isZero();
    assertThat(cli.runOnCases("verify").status()).isZero();
    Path watched = command.equals("verify") ? cli.out : cli.cases.resolve("valid");
    try (WatchService watcher = watched.getFileSystem().newWatchService()) {
      watched.register(watcher, ENTRY_CREATE, ENTRY_MODIFY);
      Process runner =
          createRunnerProcess(List.of(), command.equals("verify") ? new String[] {command} : record)
              .redirectErrorStream(true)
              .redirectOutput(ProcessBuilder.Redirect.DISCARD)
              .start();
      try {
        WatchKey key;
        do {
          key = requireNonNull(watcher.poll(1, TimeUnit.MINUTES), "nothing is written");
          key.reset();
        } while (key.pollEvents().stream()
            .noneMatch(event -> String.valueOf(event.context()).contains(name)));
      } finally {
        runner.destroyForcibly().waitFor();
      }
    }
    assertThat(cli.out.resolve("index.html")).content(UTF_8).endsWith("</html>\n");
    assertThat(Results.read(cli.out.resolve(Results.FILE)).cases()).hasSize(1);
    assertThat(cli.run("show", "valid", "--cases", cli.cases.toString()).out())
        .containsPattern("correct on +2.0.0");
    assertThat(cli.runOnCases("verify").status()).isZero();
    assertThat(History.read(cli.out).verifications()).hasSizeBetween(2, 3);
  }

  private ProcessBuilder createRunnerProcess(List<String> flags, String... arguments) {
    ProcessBuilder runner = cli.createProcessOnCases(flags, arguments);
    runner.environment().put("CASEBOOK_CACHE", directory.resolve("cache").toString());
    return runner;
  }
}
