package casebook.cli.command;

import casebook.cli.option.CasesOption;
import casebook.cli.option.CliEnvironment;
import casebook.cli.option.OutOption;
import casebook.cli.option.RunOptions;
import casebook.cli.output.RecordPrinter;
import casebook.cli.output.Terminal;
import casebook.commands.author.CaseRecorder;
import casebook.commands.author.RecordRequest;
import casebook.commands.author.RecordResult;
import casebook.results.ExitStatus;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Fill in a case's symptom and expected from what its two sides give.")
public final class RecordCommand extends Subcommand {
  @Mixin final CasesOption cases = new CasesOption();
  @Mixin final RunOptions runOptions = new RunOptions();
  @Mixin final OutOption out = new OutOption();

  @Parameters(paramLabel = "CASE", description = "A case's id.")
  String id = "";

  @Option(
      names = "--fixed",
      paramLabel = "RELEASE",
      description = "The fixed release, such as spark:2.2.2, for a draft that has none.")
  @Nullable String fixed;

  @Option(names = "--force", description = "Replace existing answers that do not match the runs.")
  boolean force;

  @Override
  ExitStatus run(CliEnvironment cliEnvironment, Terminal terminal) throws IOException {
    RecordResult result =
        CaseRecorder.recordCase(
            new RecordRequest(
                cases.openRepository(cliEnvironment),
                id,
                fixed,
                force,
                runOptions.toExecutionOptions(cliEnvironment),
                out.getDirectory(cliEnvironment)));
    new RecordPrinter(terminal).print(result);
    return result.exitStatus();
  }
}
