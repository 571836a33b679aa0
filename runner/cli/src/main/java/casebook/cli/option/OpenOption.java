package casebook.cli.option;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Option;

/** Prints the path of a report, and opens it with {@code --open}. */
public final class OpenOption {
  @Option(names = "--open", description = "Open the HTML report in the default browser.")
  boolean open;

  public void printPathAndOpen(Path page, CliEnvironment cliEnvironment) throws IOException {
    cliEnvironment.terminal().printLine("Report: " + page);
    if (!open) {
      return;
    }
    Optional<Path> opener = cliEnvironment.host().findExecutable("xdg-open", "wslview", "open");
    if (opener.isEmpty()) {
      cliEnvironment
          .terminal()
          .printNote("Not opened: none of xdg-open, wslview and open is on the PATH.");
      return;
    }
    // The process may run until the browser exits, so it is not awaited.
    new ProcessBuilder(opener.get().toString(), page.toString())
        .redirectOutput(Redirect.DISCARD)
        .redirectError(Redirect.DISCARD)
        .start()
        .getOutputStream()
        .close();
  }
}
