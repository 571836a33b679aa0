package casebook.cli.command;

import casebook.cli.option.CasesOption;
import casebook.cli.option.CliEnvironment;
import casebook.cli.option.OutOption;
import casebook.cli.output.Terminal;
import casebook.cli.output.Terminal.Style;
import casebook.cli.output.TerminalProgress;
import casebook.commands.ExecutionOptions;
import casebook.commands.debug.Breakpoint;
import casebook.commands.debug.CaseDebugger;
import casebook.commands.debug.DebugRequest;
import casebook.commands.debug.DebugResult;
import casebook.commands.debug.DebugTarget;
import casebook.io.Json;
import casebook.model.ProvisionException;
import casebook.results.AnswerText;
import casebook.results.ExitStatus;
import casebook.results.RunResult;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Start one side of a case, waiting for a debugger, with the engine's sources.")
public final class DebugCommand extends Subcommand {
  @Mixin final CasesOption cases = new CasesOption();
  @Mixin final OutOption out = new OutOption();

  @Parameters(paramLabel = "CASE", description = "A case's id.")
  String id = "";

  @Option(
      names = "--side",
      paramLabel = "NAME",
      description = "failing (the default), fixed, or the name of a control or workaround.")
  String sideName = "failing";

  @Option(
      names = "--port",
      paramLabel = "N",
      description = "The port on 127.0.0.1. Default: 5005; 0 selects a free port.")
  int port = 5005;

  @Option(
      names = "--log-classes",
      description = "Write each class that is loaded, and its jar, to a file.")
  boolean logClasses;

  @Option(
      names = "--offline",
      description = "Download nothing, and omit sources that are not in the cache.")
  boolean offline;

  @Override
  ExitStatus run(CliEnvironment cliEnvironment, Terminal terminal) throws IOException {
    CaseDebugger debugger =
        new CaseDebugger(
            new DebugRequest(
                cases.openRepository(cliEnvironment).get(id),
                sideName,
                port,
                logClasses,
                out.getDirectory(cliEnvironment),
                ExecutionOptions.ofEmbedded(
                    cliEnvironment.host(), offline, new TerminalProgress(terminal))));
    DebugResult result;
    try {
      result = debugger.debug(target -> printInstructions(target, terminal));
    } catch (ProvisionException e) {
      terminal.printError(debugger.getRun() + " could not run: " + e.getMessage());
      return ExitStatus.COULD_NOT_RUN;
    }
    RunResult run = result.runs().get(0);
    terminal.printLine(
        terminal.applyStyle(Style.STRONG, debugger.getRun())
            + ": "
            + terminal.applyStyle(Style.of(run.outcome()), run.outcome()));
    terminal.printLines("  ", AnswerText.formatLines(run.toObservation()));
    terminal.printJson(result);
    return result.exitStatus();
  }

  private static void printInstructions(DebugTarget target, Terminal terminal) {
    String address = target.host() + ":" + target.port();
    terminal.printLine(
        terminal.applyStyle(Style.STRONG, target.run())
            + " is waiting for a debugger on "
            + address
            + ". Ctrl-C ends it.");
    terminal.printLine("");
    terminal.printLine(terminal.applyStyle(Style.STRONG, "Sources"));
    terminal.printLines("  ", List.of(target.sourceRoot().toString(), ""));
    terminal.printLine(terminal.applyStyle(Style.STRONG, "Attach"));
    Map<String, Object> launchConfiguration = new LinkedHashMap<>();
    launchConfiguration.put("type", "java");
    launchConfiguration.put("name", "Casebook");
    launchConfiguration.put("request", "attach");
    launchConfiguration.put("hostName", target.host());
    launchConfiguration.put("port", target.port());
    launchConfiguration.put("sourcePaths", List.of("${workspaceFolder}"));
    terminal.printLines(
        "  ",
        List.of(
            "IntelliJ  Open that directory and mark it as a sources root. Then Run > Edit Configurations >",
            "          + > Remote JVM Debug, with host "
                + target.host()
                + " and port "
                + target.port()
                + ".",
            "VS Code   Open that directory, and add to the configurations in launch.json:",
            "          " + Json.write(launchConfiguration),
            "jdb       jdb -attach "
                + address
                + " -sourcepath "
                + Terminal.quoteShellWord(target.sourceRoot()),
            "          Set breakpoints, then type `run`.",
            ""));
    terminal.printLine(terminal.applyStyle(Style.STRONG, "Break at"));
    for (Breakpoint breakpoint : target.breakpoints()) {
      terminal.printLine(
          "  "
              + AnswerText.escapeControlCharacters(breakpoint.location())
              + "  "
              + terminal.applyStyle(Style.FAINT, "(" + breakpoint.reason() + ")"));
      terminal.printLines("    jdb: ", Stream.ofNullable(breakpoint.jdbCommand()).toList());
    }
    terminal.printLine("");
    if (target.classLog() != null) {
      terminal.printLines("", List.of("Loaded classes go to " + target.classLog(), ""));
    }
  }
}
