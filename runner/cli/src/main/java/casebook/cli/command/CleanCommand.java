package casebook.cli.command;

import casebook.cli.option.CliEnvironment;
import casebook.cli.output.Terminal;
import casebook.commands.clean.CacheCleaner;
import casebook.commands.clean.CleanResult;
import casebook.io.DataSizes;
import casebook.model.ProvisionException;
import casebook.results.ExitStatus;
import java.io.IOException;
import picocli.CommandLine.Command;

@Command(
    description =
        "Empty the cache of jars, JDKs and compiled code. Results and reports stay. It fails while another Casebook process uses the cache.")
public final class CleanCommand extends Subcommand {
  @Override
  ExitStatus run(CliEnvironment cliEnvironment, Terminal terminal) throws IOException {
    try {
      CleanResult result = CacheCleaner.clean(cliEnvironment.host());
      terminal.printLine(
          "Removed "
              + DataSizes.formatMegabytes(result.bytesRemoved())
              + " from "
              + result.cacheDirectory());
      terminal.printJson(result);
      return ExitStatus.OK;
    } catch (ProvisionException e) {
      terminal.printError(String.valueOf(e.getMessage()));
      return ExitStatus.COULD_NOT_RUN;
    }
  }
}
