package casebook.cli.output;

import casebook.cli.output.Terminal.Style;
import casebook.commands.author.RecordResult;
import casebook.model.Case;
import casebook.model.Side;
import casebook.results.AnswerText;
import casebook.results.CaseResult;
import casebook.results.Results;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Prints the result of {@code casebook record}. */
public final class RecordPrinter {
  private final Terminal terminal;

  record Document(
      @JsonUnwrapped @Nullable Results verification,
      @JsonProperty("recorded") List<String> recordedKeys,
      @JsonProperty("refused") @Nullable String refusalReason) {}

  public RecordPrinter(Terminal terminal) {
    this.terminal = terminal;
  }

  public void print(RecordResult result) {
    if (result instanceof RecordResult.Refused refused) {
      terminal.printError(refused.reason() + "\n" + refused.caseFile() + " is unchanged.");
      terminal.printJson(new Document(null, List.of(), refused.reason()));
    } else {
      printRecorded((RecordResult.Recorded) result);
    }
  }

  private void printRecorded(RecordResult.Recorded result) {
    Case testCase = result.testCase();
    Path file = testCase.directory().resolve(Case.FILE);
    List<String> keys = result.recordedKeys();
    terminal.printLines(
        "",
        List.of(
            keys.isEmpty()
                ? "Both answers in " + file + " hold."
                : "Recorded " + String.join(" and ", keys) + " in " + file + ".",
            ""));
    CaseResult description = CaseResult.of(testCase);
    printAnswer(
        "symptom", testCase.getFailingSide(), AnswerText.formatLines(description.symptom()));
    printAnswer(
        "expected", testCase.getFixedSide(), AnswerText.formatLines(description.expected()));
    terminal.printLine("");
    new VerdictPrinter(terminal)
        .print(result.verification().cases().get(0), result.verification().runs());
    if (keys.contains("expected")) {
      terminal.printLine("");
      terminal.printLine(
          terminal.applyStyle(Style.DOUBTFUL, "Check that `expected` is the right answer.")
              + " It is only what the fixed side gave"
              + (description.expected().get(0).error() == null ? "." : ", and it is an error."));
    }
    terminal.printJson(new Document(result.verification(), keys, null));
  }

  private void printAnswer(String key, Side side, List<String> lines) {
    terminal.printLine(
        "%s, from the %s side on %s"
            .formatted(terminal.applyStyle(Style.STRONG, key), side.role(), side.release()));
    terminal.printLines("  ", lines);
  }
}
