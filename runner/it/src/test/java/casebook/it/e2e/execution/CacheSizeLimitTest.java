package casebook.it.e2e.execution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import casebook.cli.Casebook;
import casebook.io.AtomicFiles;
import casebook.it.support.CliFixture;
import casebook.it.support.FileRepository;
import casebook.load.CaseRepository;
import casebook.model.ProgressListener;
import casebook.model.Release;
import casebook.model.WorkerKind;
import casebook.provision.Provisioner;
import casebook.provision.cache.Cache;
import casebook.provision.cache.CacheSizeLimit;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CacheSizeLimitTest {
  @TempDir Path directory;
  private FileRepository repository;
  private CliFixture cli;

  @BeforeEach
  void publish() throws Exception {
    repository = new FileRepository(directory);
    for (String version : List.of("1.0.0", "2.0.0", "3.0.0")) {
      repository.publish("engine", version);
    }
    cli =
        FileRepository.writeEngineCase(
            new CliFixture(directory), "bug", CliFixture.CONFIRMING_BODY, "");
  }

  @Test
  void evictsLeastRecentlyUsedEntries() throws Exception {
    for (String version : List.of("1.0.0", "2.0.0", "1.0.0")) {
      assertThat(fetch("250kB", version).status()).isZero();
    }
    assertThat(repository.getCachedJar("engine", "2.0.0")).exists();
    assertThat(fetch("250kB", "3.0.0").status()).isZero();
    assertThat(repository.getCachedJar("engine", "2.0.0")).doesNotExist();
    assertThat(repository.getCachedJar("engine", "1.0.0")).exists();
    assertThat(new Cache(repository.cache).computeSize()).isBetween(200_000L, 250_000L);

    assertThat(fetch("150kB", "3.0.0").err()).contains("over its size limit");
    assertThat(repository.getCachedJar("engine", "1.0.0")).doesNotExist();
  }

  @Test
  void fetchFailsIfTheLimitIsTooSmall() {
    CliFixture.Result result = fetch("50kB", "1.0.0");
    assertThat(result.status()).isEqualTo(3);
    assertThat(result.err()).contains("raise CASEBOOK_CACHE_MAX");
  }

  @Test
  void offlineRunEvictsNoJar() {
    fetch("", "1.0.0");
    cli.host = repository.host("1kB");
    assertThat(cli.runOnCases("matrix", "--offline", "--on", "plain:1.0.0").status()).isZero();
    assertThat(repository.getCachedJar("engine", "1.0.0")).exists();
    assertThat(repository.cache.resolve("classes")).isEmptyDirectory();
  }

  @Test
  void anotherProcessHoldsItsLeaseUntilKilled() throws Exception {
    Path started = directory.resolve("started");
    FileRepository.writeEngineCase(
        cli,
        "bug",
        "Files.createFile(Paths.get(\""
            + started
            + "\")); new java.util.concurrent.CountDownLatch(1).await(); return null;",
        "");
    fetch("", "2.0.0");
    ProcessBuilder builder =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin/java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-Duser.home=" + repository.home,
                "-Dcasebook.home=" + CliFixture.HOME,
                "-cp",
                System.getProperty("java.class.path"),
                Casebook.class.getName(),
                "matrix",
                "--on",
                "plain:1.0.0",
                "--cases",
                cli.cases.toString(),
                "--out",
                cli.out.toString())
            .redirectErrorStream(true)
            .redirectOutput(directory.resolve("other.log").toFile());
    builder.environment().putAll(repository.host("").environment());
    Process other = builder.start();
    try {
      await().atMost(Duration.ofMinutes(2)).until(() -> Files.exists(started));
      fetch("1kB", "3.0.0");
      assertThat(repository.getCachedJar("engine", "1.0.0")).exists();
      assertThat(repository.getCachedJar("engine", "2.0.0")).doesNotExist();
      assertThat(repository.cache.resolve("classes")).isNotEmptyDirectory();

      CliFixture.Result cleanResult = cli.run("clean");
      assertThat(cleanResult.status()).isEqualTo(3);
      assertThat(cleanResult.err()).contains("process " + other.pid(), "nothing was removed");
      assertThat(repository.getCachedJar("engine", "1.0.0")).exists();
    } finally {
      other.destroyForcibly().waitFor();
    }
    assertThat(cli.run("clean").status()).isZero();
    assertThat(repository.getCachedJar("engine", "1.0.0")).doesNotExist();
  }

  @Test
  void keepsEntriesLeasedByAnotherProvisioner() throws Exception {
    Release release =
        new CaseRepository(CliFixture.HOME, cli.cases).getFixtures().parseRelease("plain:1.0.0");
    try (Provisioner other = new Provisioner(repository.host(""), false, ProgressListener.NONE)) {
      Path jar = other.install(new WorkerKind(release, List.of(), List.of())).jars().get(0);
      fetch("1kB", "2.0.0");
      assertThat(cli.run("clean").status()).isEqualTo(3);
      assertThat(jar).exists();
    }
  }

  @Test
  void neverEvictsFromAnUnclaimedDirectory() {
    Path leasedJar = repository.getCachedJar("theirs", "1");
    AtomicFiles.write(leasedJar, "theirs");
    fetch("1kB", "1.0.0");
    assertThat(leasedJar).exists();
  }

  @ParameterizedTest
  @CsvSource({"'',30000000000", "500MB,500000000", "1.5 g,1500000000", "2GiB,2147483648"})
  void parsesSizes(String text, long bytes) {
    assertThat(CacheSizeLimit.of(repository.host(text)).bytes()).isEqualTo(bytes);
  }

  @ParameterizedTest
  @ValueSource(strings = {"30", "-1GB", "1,5GB", "lots"})
  void rejectsAnInvalidSize(String text) {
    CliFixture.Result result = fetch(text, "1.0.0");
    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains("CASEBOOK_CACHE_MAX is `" + text + "`");
  }

  private CliFixture.Result fetch(String sizeLimit, String version) {
    cli.host = repository.host(sizeLimit);
    return cli.run("fetch", "--cases", cli.cases.toString(), "--on", "plain:" + version);
  }
}
