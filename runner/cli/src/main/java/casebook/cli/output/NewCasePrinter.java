package casebook.cli.output;

import casebook.commands.author.NewCaseResult;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Prints the result of {@code casebook new}. */
public final class NewCasePrinter {
  private final Terminal terminal;

  record Document(@JsonProperty("cases") List<CaseEntry> cases) {}

  record CaseEntry(
      @JsonProperty("id") String id,
      @JsonProperty("folder") String directory,
      @JsonProperty("files") List<String> fileNames) {}

  public NewCasePrinter(Terminal terminal) {
    this.terminal = terminal;
  }

  /** Prints {@code result}. {@code casesDirectory} is the value of {@code --cases}, if any. */
  public void print(NewCaseResult result, @Nullable Path casesDirectory) {
    String releases =
        result.failing().equals(result.fixed())
            ? "a code case on " + result.failing()
            : "failing on " + result.failing() + " and fixed on " + result.fixed();
    terminal.printLines("", List.of("Wrote " + result.directory() + ", " + releases + ":"));
    terminal.printLines("  ", result.fileNames());
    String casesArgument =
        casesDirectory == null ? "" : " --cases " + Terminal.quoteShellWord(casesDirectory);
    terminal.printLines(
        "",
        List.of(
            "Edit these, put any input in data/, and then fill in the two answers with",
            "  casebook record " + result.id() + casesArgument));
    terminal.printJson(
        new Document(
            List.of(
                new CaseEntry(result.id(), result.directory().toString(), result.fileNames()))));
  }
}
