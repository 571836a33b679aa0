package casebook.it.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import casebook.cli.Casebook;
import casebook.cli.option.CliEnvironment;
import casebook.cli.output.Terminal;
import casebook.io.AtomicFiles;
import casebook.load.CaseRepository;
import casebook.model.Host;
import casebook.model.Installation;
import casebook.model.ProgressListener;
import casebook.model.ProvisionException;
import casebook.model.Release;
import casebook.model.WorkerKind;
import casebook.provision.Provisioner;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * Runs command lines in this JVM, with real workers, on a directory of cases that a test writes.
 */
public final class CliFixture {
  public static final Path HOME = Path.of(System.getProperty("casebook.home"));

  /** A body for {@link #writePlainCase} that makes the case's verdict {@code confirmed}. */
  public static final String CONFIRMING_BODY = "return old ? \"wrong\" : \"right\";";

  public final Path cases;
  public final Path out;
  public Host host = Host.current();
  public String input = "";

  public record Result(int status, String out, String err) {
    public JsonNode json() {
      try {
        return new ObjectMapper().readTree(out);
      } catch (IOException e) {
        throw new AssertionError(toString(), e);
      }
    }

    /** Each case's verdict, from {@code --json}. */
    public Map<String, String> getVerdicts() {
      Map<String, String> verdicts = new LinkedHashMap<>();
      json()
          .get("cases")
          .forEach(entry -> verdicts.put(entry.get("id").asText(), entry.get("verdict").asText()));
      return verdicts;
    }

    public JsonNode findRun(String caseId, String side) {
      return json()
          .get("runs")
          .valueStream()
          .filter(
              run ->
                  run.get("case").asText().equals(caseId) && run.get("side").asText().equals(side))
          .findFirst()
          .orElseThrow();
    }
  }

  public CliFixture(Path directory) {
    cases = directory.resolve("my cases 案例");
    out = directory.resolve("out");
  }

  /** Writes a file in the cases directory. */
  public CliFixture write(String name, String text) {
    AtomicFiles.write(cases.resolve(name), text);
    return this;
  }

  /** Runs a command with {@code --cases} and {@code --out} set to this test's directories. */
  public Result runOnCases(String... arguments) {
    return run(
        Stream.concat(
                Stream.of(arguments),
                Stream.of("--cases", cases.toString(), "--out", out.toString()))
            .toArray(String[]::new));
  }

  /** Returns a command that runs the CLI in a separate JVM, as the launcher does. */
  public static ProcessBuilder createProcess(List<String> flags, String... arguments) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin/java").toString());
    command.addAll(
        List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Dcasebook.home=" + HOME));
    command.addAll(flags);
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Casebook.class.getName()));
    command.addAll(List.of(arguments));
    return new ProcessBuilder(command);
  }

  public static Path findBundledCase(String id) {
    return new CaseRepository(HOME, HOME.resolve("cases")).findDirectory(id).orElseThrow();
  }

  public static Release parseRelease(String name) {
    return new CaseRepository(HOME, HOME.resolve("cases")).getFixtures().parseRelease(name);
  }

  /** Installs the JDK and jars of {@code release} in the user's cache. */
  public static Installation install(Release release) throws ProvisionException {
    return install(new WorkerKind(release, List.of(), List.of()));
  }

  public static Installation install(WorkerKind kind) throws ProvisionException {
    try (Provisioner provisioner = new Provisioner(Host.current(), false, ProgressListener.NONE)) {
      return provisioner.install(kind);
    }
  }

  /** Runs exactly this command line. */
  public Result run(String... arguments) {
    StringWriter output = new StringWriter();
    StringWriter errors = new StringWriter();
    int status =
        Casebook.run(
            new CliEnvironment(
                HOME,
                host,
                new Terminal(output, errors, false, false),
                new ByteArrayInputStream(input.getBytes(UTF_8))),
            arguments);
    return new Result(status, output.toString(), errors.toString());
  }

  /** Like {@link #runOnCases}, but returns a command for a separate JVM. */
  public ProcessBuilder createProcessOnCases(List<String> flags, String... arguments) {
    ProcessBuilder runner = createProcess(flags, arguments);
    runner.command().addAll(List.of("--cases", cases.toString(), "--out", out.toString()));
    return runner;
  }

  /** Starts {@link #runOnCases} in a separate process, redirected to {@code output}. */
  public Process start(Path output, String jvmFlag, String... arguments) throws IOException {
    return createProcessOnCases(List.of(jvmFlag), arguments)
        .redirectErrorStream(true)
        .redirectOutput(output.toFile())
        .start();
  }

  /** Runs {@code program} and waits for it to exit, with a timeout of one minute. */
  public static Result runToCompletion(ProcessBuilder program) {
    try {
      Path output = Files.createTempFile("output", ".txt");
      Path errors = Files.createTempFile("errors", ".txt");
      Process process =
          program.redirectOutput(output.toFile()).redirectError(errors.toFile()).start();
      try {
        int status = process.onExit().orTimeout(1, TimeUnit.MINUTES).join().exitValue();
        return new Result(status, Files.readString(output), Files.readString(errors));
      } finally {
        process.destroyForcibly();
        Files.delete(output);
        Files.delete(errors);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Defines the engine {@code plain}, which has no jars and so starts quickly. Its scripts are
   * Java, and can distinguish its releases with {@code Context.version()}.
   */
  public CliFixture withPlainEngine() {
    return write(
        "fixtures/engines/plain.yaml",
        "driver: library\nreleases: [1.0.0, 1.0.1, 1.0.2, 1.1.0, 1.1.1, 2.0.0]\n");
  }

  /**
   * Writes a release case on {@code plain} that claims "wrong" on 1.0.0 and "right" on 2.0.0.
   *
   * @param body of {@code observe}; it may use {@code context}, {@code version} and {@code old}
   */
  public CliFixture writePlainCase(String id, String body, String extraYaml) {
    return withPlainEngine()
        .write(
            id + "/case.yaml",
            """
            title: A test case
            engine: plain
            failing: {version: 1.0.0}
            fixed: {version: 2.0.0}
            symptom: {rows: [[wrong]]}
            expected: {rows: [[right]]}
            """
                + extraYaml)
        .write(
            id + "/Repro.java",
            """
            import java.nio.file.*;
            public class Repro {
              public Object observe(casebook.worker.Context context) throws Exception {
                String version = context.version();
                boolean old = version.startsWith("1.");
                BODY
              }
            }
            """
                .replace("BODY", body));
  }
}
