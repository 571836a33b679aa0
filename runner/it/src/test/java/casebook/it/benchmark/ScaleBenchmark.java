package casebook.it.benchmark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import casebook.io.AtomicFiles;
import casebook.it.support.CliFixture;
import casebook.worker.internal.Directories;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * {@code make bench-scale}: each command's time and the runner's memory, by the number of cases.
 */
class ScaleBenchmark {
  private static final List<Integer> CASE_COUNTS = List.of(10, 200, 2000);
  private static final Pattern PEAK_RSS_PATTERN = Pattern.compile("VmHWM:\\s+(\\d+)");

  @TempDir Path directory;

  @Test
  void measuresCommandsByCaseCount() throws Exception {
    Map<String, List<Object>> rows = new LinkedHashMap<>();
    for (int caseCount : CASE_COUNTS) {
      Path root = directory.resolve("size-" + caseCount);
      Path cases = root.resolve("src/test/cases");
      generateCases(cases, caseCount);
      String casesOption = "--cases=" + cases;
      String outOption = "--out=" + root.resolve("out");
      Path log = Files.writeString(root.resolve("log"), "a.Failure: x\n\tat a.B.c(B.java:1)\n");
      Map<String, ProcessBuilder> commands = new LinkedHashMap<>();
      commands.put("verify", Timing.createLauncherCommand("verify", casesOption, outOption));
      commands.put(
          "verify, one case",
          Timing.createLauncherCommand("verify", "case-1", casesOption, outOption));
      commands.put(
          "matrix --record",
          Timing.createLauncherCommand(
              "matrix", "--record", "--on=duckdb:1.1.0", casesOption, outOption));
      commands.put(
          "matrix",
          Timing.createLauncherCommand("matrix", "--on=duckdb:1.1.0", casesOption, outOption));
      commands.put(
          "diff",
          Timing.createLauncherCommand(
              "diff", "duckdb:1.0.0", "duckdb:1.1.0", casesOption, outOption));
      commands.put("report", Timing.createLauncherCommand("report", outOption));
      commands.put("list", Timing.createLauncherCommand("list", casesOption));
      commands.put("show", Timing.createLauncherCommand("show", "case-1", casesOption));
      commands.put("match", Timing.createLauncherCommand("match", log, casesOption));
      commands.put("fetch", Timing.createLauncherCommand("fetch", casesOption));
      commands.put("doctor", Timing.createLauncherCommand("doctor", casesOption));
      commands.put(
          "make verify",
          new ProcessBuilder(
              "make",
              "-C",
              CliFixture.HOME.toString(),
              "verify",
              "ARGS=" + casesOption + " " + outOption));
      Directories.copy(
          CliFixture.HOME.resolve("runner/junit/sample/src/test/java"),
          root.resolve("src/test/java"));
      Files.copy(CliFixture.HOME.resolve("runner/junit/sample/pom.xml"), root.resolve("pom.xml"));
      commands.put(
          "mvn test, with JUnit",
          new ProcessBuilder("mvn", "--batch-mode", "--quiet", "test").directory(root.toFile()));
      for (Map.Entry<String, ProcessBuilder> command : commands.entrySet()) {
        if (caseCount == CASE_COUNTS.get(0)) {
          measureCommand(
              command.getValue()); // Downloads and compiles the files shared by all sizes.
        }
        rows.computeIfAbsent(command.getKey(), name -> new ArrayList<>(List.of(name)))
            .add(measureCommand(command.getValue()));
      }
    }
    Timing.print(Stream.concat(Stream.of("Cases"), CASE_COUNTS.stream()).toArray());
    rows.values().forEach(row -> Timing.print(row.toArray()));
  }

  /** Generates DuckDB release cases, whose short runs expose the runner's overhead. */
  private static void generateCases(Path cases, int caseCount) {
    for (int caseIndex = 0; caseIndex < caseCount; caseIndex++) {
      Path caseDirectory = cases.resolve("case-" + caseIndex);
      AtomicFiles.write(
          caseDirectory.resolve("repro.sql"),
          "CREATE TABLE t AS SELECT %d AS n;\nSELECT n, version() FROM t;\n".formatted(caseIndex));
      AtomicFiles.write(
          caseDirectory.resolve("README.md"),
          "# A generated case\n\n" + "Some words of its page. ".repeat(60));
      AtomicFiles.write(
          caseDirectory.resolve("case.yaml"),
          """
          title: Generated case %1$d
          engine: duckdb
          failing: {version: 1.0.0}
          fixed: {version: 1.1.0}
          symptom: {rows: [[%1$d, v1.0.0]]}
          expected: {rows: [[%1$d, v1.1.0]]}
          """
              .formatted(caseIndex));
    }
  }

  /** Returns the elapsed time and, for the launcher, the runner's peak resident memory. */
  private String measureCommand(ProcessBuilder command) throws Exception {
    Path output = directory.resolve("output");
    AtomicLong peakKilobytes = new AtomicLong();
    Timing time =
        Timing.of(
            () -> {
              Process process =
                  command.redirectErrorStream(true).redirectOutput(output.toFile()).start();
              await()
                  .pollInSameThread()
                  .pollInterval(Duration.ofMillis(20))
                  .forever()
                  .ignoreExceptionsInstanceOf(IOException.class)
                  .until(
                      () -> {
                        if (!process.isAlive()) {
                          return true;
                        }
                        PEAK_RSS_PATTERN
                            .matcher(
                                Files.readString(Path.of("/proc/" + process.pid() + "/status")))
                            .results()
                            .forEach(peak -> peakKilobytes.set(Long.parseLong(peak.group(1))));
                        return false;
                      });
              assertThat(process.exitValue()).as(Files.readString(output)).isZero();
            });
    return time
        + (command.command().get(0).endsWith("casebook")
            ? ", " + peakKilobytes.get() / 1000 + " MB"
            : "");
  }
}
