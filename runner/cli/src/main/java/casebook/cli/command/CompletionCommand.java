package casebook.cli.command;

import static java.util.Objects.requireNonNull;

import casebook.cli.option.CasesOption;
import casebook.cli.option.CliEnvironment;
import casebook.cli.output.Terminal;
import casebook.model.Case;
import casebook.results.ExitStatus;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.Spec;

@Command(
    description = "Print a script that completes commands, options and case ids in bash and zsh.",
    footer = "%nTo use it:  eval \"$(casebook completion)\"")
public final class CompletionCommand extends Subcommand {
  @Spec @Nullable CommandSpec spec;

  @Override
  ExitStatus run(CliEnvironment cliEnvironment, Terminal terminal) {
    List<String> ids =
        new CasesOption()
            .openRepository(cliEnvironment).select(List.of()).cases().stream()
                .map(Case::id)
                .filter(id -> id.matches("[\\w.-]+")) // The shell would expand anything else.
                .toList();
    CommandLine commandLine = new CommandLine(requireNonNull(spec).root().userObject());
    CommandRegistry.addCommands(commandLine, "");
    commandLine
        .getSubcommands()
        .values()
        .forEach(command -> addCaseIdCandidates(ids, command.getCommandSpec()));
    String script = AutoComplete.bash("casebook", commandLine);
    terminal.printLine(script);
    terminal.printJson(Map.of("script", script));
    return ExitStatus.OK;
  }

  private static void addCaseIdCandidates(List<String> ids, CommandSpec command) {
    for (PositionalParamSpec parameter : List.copyOf(command.positionalParameters())) {
      if (parameter.paramLabel().equals("CASE")) {
        command.remove(parameter);
        command.addPositional(parameter.toBuilder().completionCandidates(ids).build());
      }
    }
  }
}
