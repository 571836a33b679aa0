package casebook.commands.debug;

import casebook.commands.ExecutionOptions;
import casebook.execute.RunLogs;
import casebook.io.InvalidInputException;
import casebook.io.NameSuggester;
import casebook.judge.Judge;
import casebook.judge.Outcome;
import casebook.model.Attempt;
import casebook.model.Case;
import casebook.model.ProgressListener;
import casebook.model.ProvisionException;
import casebook.model.RunSpec;
import casebook.model.Side;
import casebook.provision.Provisioner;
import casebook.provision.maven.SourceJars;
import casebook.results.CaseResult;
import casebook.results.ExitStatus;
import casebook.results.RunResult;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Collects the sources and breakpoints of one side, and runs it in a suspended JVM. */
public final class CaseDebugger {
  private final DebugRequest request;
  private final RunSpec run;
  private final ProgressListener progress;

  private record DebugSources(Path root, List<Breakpoint> breakpoints) {}

  /** Validates the request's side name. */
  public CaseDebugger(DebugRequest request) {
    this.request = request;
    this.run =
        new RunSpec(request.testCase().id(), getSide(request.testCase(), request.sideName()));
    this.progress = request.execution().progress();
  }

  public RunSpec getRun() {
    return run;
  }

  /**
   * Executes the run, and returns when it has ended. The worker's output goes to the progress
   * listener.
   *
   * @param onListening called once, when a debugger can attach
   * @throws ProvisionException if the release's jars or JDK are unavailable
   */
  public DebugResult debug(Consumer<DebugTarget> onListening)
      throws IOException, ProvisionException {
    Case testCase = request.testCase();
    DebugSession.requireFreePort(request.port());
    Path logDirectory = ExecutionOptions.createLogDirectory(request.outputDirectory());
    DebugSources sources = collectSources();
    Files.createDirectories(logDirectory.resolve(testCase.id()));
    Path classLog =
        request.logClasses()
            ? new RunLogs(logDirectory)
                .allocatePath(testCase.id() + "/" + request.sideName() + "-classes", ".tsv")
            : null;
    Attempt attempt =
        executeSuspended(
            classLog,
            port ->
                onListening.accept(
                    new DebugTarget(
                        run,
                        DebugSession.HOST,
                        port,
                        sources.root,
                        sources.breakpoints,
                        classLog)));
    Outcome outcome =
        Judge.judgeOutcome(testCase.claim(), run.side().release().version(), attempt.observation());
    return new DebugResult(
        List.of(CaseResult.of(testCase)),
        List.of(RunResult.of(attempt, outcome)),
        sources.root.toString(),
        sources.breakpoints,
        Objects.toString(classLog, null),
        ExitStatus.of(Judge.judgeVerdict(run.side().role(), outcome)));
  }

  private DebugSources collectSources() throws IOException, ProvisionException {
    progress.onExecutionStarted();
    try (Provisioner provisioner =
        new Provisioner(request.execution().host(), request.execution().offline(), progress)) {
      Breakpoints breakpoints =
          new Breakpoints(
              request.testCase(), run.side(), provisioner.install(run.getWorkerKind()).jars());
      SourceJars sourceJars =
          provisioner.resolveSources(run.getWorkerKind(), breakpoints::hasBreakpointIn);
      if (!sourceJars.missing().isEmpty()) {
        progress.onMessage(
            "No sources are available for " + String.join(", ", sourceJars.missing()) + ".");
      }
      return new DebugSources(
          SourceTree.createRoot(run.side(), sourceJars.jars(), provisioner.getCache()),
          breakpoints.listAll());
    } finally {
      progress.onExecutionFinished();
    }
  }

  private Attempt executeSuspended(@Nullable Path classLog, IntConsumer onListening)
      throws IOException {
    // An elapsed-time display would keep running at a breakpoint, so only messages are forwarded.
    ProgressListener messagesOnly =
        new ProgressListener() {
          @Override
          public void onMessage(String line) {
            progress.onMessage(line);
          }
        };
    ExecutionOptions options =
        new ExecutionOptions(
            request.execution().host(), 1, request.execution().offline(), null, null, messagesOnly);
    try (PrintWriter classWriter =
        new PrintWriter(
            classLog == null ? Writer.nullWriter() : Files.newBufferedWriter(classLog), true)) {
      classWriter.print(RunLogs.HEADER);
      DebugSession.Listener listener =
          new DebugSession.Listener() {
            @Override
            public void onListening(int port) {
              onListening.accept(port);
            }

            @Override
            public void onOutput(String line) {
              progress.onMessage(line.replace("\t", "    "));
            }

            @Override
            public void onClassLoaded(String className, String source) {
              classWriter.println(className + "\t" + source);
            }
          };
      DebugSession session = new DebugSession(run, request.port(), classLog != null, listener);
      return options.withExecutor(request.outputDirectory(), session::execute);
    }
  }

  private static Side getSide(Case testCase, String name) {
    return testCase.sides().stream()
        .filter(side -> side.name().equals(name))
        .findFirst()
        .orElseThrow(
            () ->
                new InvalidInputException(
                    NameSuggester.formatUnknownName(
                        "side", name, testCase.sides().stream().map(Side::name).toList())));
  }
}
