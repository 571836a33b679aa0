package casebook.it.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import casebook.it.support.CliFixture;
import casebook.load.CaseRepository;
import casebook.model.Case;
import casebook.model.Host;
import casebook.model.RunSpec;
import casebook.provision.cache.Cache;
import casebook.worker.internal.Directories;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * {@code make bench}: compares Casebook with {@link HandBuiltSuite}. Asserts the results and prints
 * the durations.
 */
class SpeedBenchmark {
  private static final CaseRepository REPOSITORY =
      new CaseRepository(CliFixture.HOME, CliFixture.HOME.resolve("cases"));
  private static final int SAMPLED_RUN_COUNT = 4;
  private static final int SAVE_COUNT = 9;

  // Jars and JDKs are shared with the user's cache. Compiled classes and class archives start
  // empty.
  @TempDir static Path cache;
  @TempDir Path directory;

  @BeforeAll
  static void populateCache() throws Exception {
    Timing.runSuccessfully(Timing.createLauncherCommand("fetch", "--engine=spark"));
    for (Cache.Part part : List.of(Cache.Part.REPOSITORY, Cache.Part.JDKS)) {
      Files.createSymbolicLink(
          new Cache(cache).resolve(part),
          Files.createDirectories(Cache.of(Host.current()).resolve(part)));
    }
    Timing.runSuccessfully(createLauncherCommand("fetch", "--engine=spark"));
    Timing.print("Work", "Baseline", "Casebook", "Ratio");
  }

  @AfterAll
  static void deleteCache() throws IOException {
    Directories.delete(cache);
  }

  @Test
  void suite() throws Exception {
    for (Cache.Part part : List.of(Cache.Part.CLASSES, Cache.Part.ARCHIVES)) {
      Directories.delete(new Cache(cache).resolve(part));
    }
    List<Case> cases =
        REPOSITORY
            .select(List.of())
            .filter(testCase -> testCase.getEngine().support().equals("spark"))
            .cases();
    HandBuiltSuite baseline = new HandBuiltSuite(directory.resolve("baseline"), cases);
    List<RunSpec> sample = new ArrayList<>(baseline.runs);
    Collections.shuffle(sample, new Random(1));
    Iterator<RunSpec> sampled = sample.iterator();

    Timing.Task verify = () -> verifyCases(cases.size(), "--engine=spark");
    Timing first = Timing.of(verify);
    Timing second = Timing.of(verify);
    List<Timing> warmTimings =
        Timing.measureRounds(
            verify,
            () -> baseline.run(baseline.runs),
            () -> {
              for (int run = 0; run < SAMPLED_RUN_COUNT; run++) {
                baseline.run(List.of(sampled.next()));
              }
            });
    Timing.printComparison(
        cases.size() + " Spark cases, " + sample.size() + " runs",
        warmTimings.get(1),
        warmTimings.get(0));
    Timing.printComparison("The first time, which compiles the cases", warmTimings.get(1), first);
    Timing.printComparison(
        "The second time, which writes the class archives", warmTimings.get(1), second);
    Timing.printComparison(
        "Against a JVM per run",
        warmTimings.get(2).scaleBy(sample.size() / (double) SAMPLED_RUN_COUNT),
        warmTimings.get(0));

    String image = System.getenv("CASEBOOK_TEST_IMAGE");
    if (image != null) {
      Timing.Task verifyInContainers =
          () -> verifyCases(cases.size(), "--engine=spark", "--image=" + image);
      verifyInContainers.run();
      verifyInContainers.run();
      Timing.printComparison(
          "In containers, against embedded",
          warmTimings.get(0),
          Timing.measureRounds(verifyInContainers).get(0));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"exists-over-global-aggregate", "spark-length-invalid-utf8"})
  void oneCase(String id) throws Exception {
    Case testCase = REPOSITORY.get(id);
    HandBuiltSuite baseline = new HandBuiltSuite(directory.resolve("baseline"), List.of(testCase));
    Timing.Task verify = () -> verifyCases(1, id);
    verify.run();
    verify.run();
    List<Timing> times = Timing.measureRounds(() -> baseline.run(baseline.runs), verify);
    Timing.printComparison(
        "One case, on "
            + testCase.getFailingSide().release()
            + " and "
            + testCase.getFixedSide().release(),
        times.get(0),
        times.get(1));
  }

  @Test
  void watch() throws Exception {
    String sql =
        "SELECT max(total) + %d FROM (SELECT id %% 7, sum(id) AS total FROM range(1000) GROUP BY 1)";
    CliFixture cli =
        new CliFixture(directory)
            .write("saved/repro.sql", sql.formatted(0))
            .write(
                "saved/case.yaml",
                "{title: t, engine: spark, failing: {version: 4.3.0}, fixed: {version: 3.5.10}, symptom: {rows: []}, expected: {rows: [[71786]]}}");
    HandBuiltSuite baseline =
        new HandBuiltSuite(
            directory.resolve("baseline"),
            List.of(new CaseRepository(CliFixture.HOME, cli.cases).get("saved")));
    Timing cold = Timing.measureRounds(() -> baseline.run(baseline.runs.subList(1, 2))).get(0);

    Process watchProcess =
        createLauncherCommand(
                "try",
                cli.cases.resolve("saved/repro.sql"),
                "--on=spark:3.5.10",
                "--watch",
                "--json")
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    Timing warm = new Timing();
    try (BufferedReader outputReader = watchProcess.inputReader(UTF_8)) {
      assertThat(outputReader.readLine()).contains("\"71786\"");
      for (int save : IntStream.rangeClosed(1, SAVE_COUNT).toArray()) {
        warm.addSample(
            () -> {
              cli.write("saved/repro.sql", sql.formatted(save));
              assertThat(outputReader.readLine()).contains("\"" + (71786 + save) + "\"");
            });
      }
    } finally {
      watchProcess.destroy();
      watchProcess.waitFor();
    }
    Timing.printComparison("`try --watch`, from save to answer", cold, warm);
  }

  private void verifyCases(int cases, String... arguments) throws Exception {
    ProcessBuilder verify = createLauncherCommand("verify", "--out", directory.resolve("out"));
    verify.command().addAll(List.of(arguments));
    assertThat(Timing.runSuccessfully(verify)).contains("\n" + cases + " confirmed (");
  }

  private static ProcessBuilder createLauncherCommand(Object... arguments) {
    ProcessBuilder launcher = Timing.createLauncherCommand(arguments);
    launcher.environment().put("CASEBOOK_CACHE", cache.toString());
    return launcher;
  }
}
