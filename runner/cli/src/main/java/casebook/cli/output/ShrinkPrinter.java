package casebook.cli.output;

import casebook.cli.output.Terminal.Style;
import casebook.commands.shrink.FailingRowReport;
import casebook.commands.shrink.FailingRowReport.FailingRow;
import casebook.commands.shrink.FailingRowReport.UnreadableFile;
import casebook.commands.shrink.ShrinkListener;
import casebook.commands.shrink.ShrinkResult;
import casebook.commands.shrink.ShrunkCase;
import casebook.commands.shrink.TableSize;
import casebook.io.SecretMasker;
import casebook.judge.Verdict;
import casebook.model.Observation;
import casebook.results.AnswerText;
import casebook.results.Results;
import casebook.results.RunResult;
import casebook.table.UserTable;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Prints the progress and the result of {@code casebook shrink}. */
public final class ShrinkPrinter implements ShrinkListener {
  private final Terminal terminal;
  private final boolean isJson;

  record CaseEntry(
      @JsonProperty("id") String id,
      @JsonProperty("folder") String directory,
      @JsonProperty("verdict") @Nullable Verdict verdict,
      @JsonProperty("missing") List<String> missingKeys,
      @JsonProperty("tables") List<TableSize> tables) {
    static CaseEntry of(ShrunkCase shrunkCase) {
      return new CaseEntry(
          shrunkCase.getId(),
          shrunkCase.directory().toString(),
          shrunkCase.verdict(),
          shrunkCase.missingKeys(),
          shrunkCase.sizes());
    }
  }

  record Document(
      @JsonProperty("formatVersion") int formatVersion,
      @JsonProperty("command") String command,
      @JsonProperty("cases") List<CaseEntry> cases,
      @JsonProperty("runs") List<RunResult> runs,
      @JsonProperty("culprits") @Nullable List<FailingRow> failingRows,
      @JsonProperty("unreadableFiles") @Nullable List<UnreadableFile> unreadableFiles) {}

  public ShrinkPrinter(Terminal terminal, boolean isJson) {
    this.terminal = terminal;
    this.isJson = isJson;
  }

  public void print(ShrinkResult result) {
    if (result.errorMessage() != null) {
      terminal.printError(result.errorMessage());
    }
    FailingRowReport report = result.failingRows();
    terminal.printJson(
        new Document(
            Results.FORMAT_VERSION,
            "shrink",
            Stream.ofNullable(result.shrunkCase()).map(CaseEntry::of).toList(),
            result.verificationRuns(),
            report == null ? null : report.rows(),
            report == null ? null : report.unreadableFiles()));
  }

  @Override
  public void onSecretsFound(SecretMasker masker) {
    terminal.addSecrets(masker);
  }

  @Override
  public void onFailingRowsListed(FailingRowReport report) {
    String tableName = report.table().name();
    int fileCount = report.unreadableFiles().size();
    if (fileCount > 0) {
      terminal.printLine(
          "%s of `%s` cannot be read:"
              .formatted(Terminal.formatCount(fileCount, "file"), tableName));
      terminal.printLines(
          "  ",
          report.unreadableFiles().stream()
              .map(file -> file.file() + ": " + file.error())
              .toList());
    }
    int rowCount = report.rows().size();
    if (rowCount > 0 || fileCount == 0) {
      terminal.printLine(
          "%s of `%s` %s the query:"
              .formatted(
                  Terminal.formatCount(rowCount, "row"),
                  tableName,
                  rowCount == 1 ? "crashes" : "crash"));
    }
    // With --json the rows are only in the document, because standard error is often logged.
    if (!isJson) {
      String unit = report.table().format().isColumnar() ? "row" : "line";
      terminal.printLines("  ", report.rows().stream().map(row -> formatRow(row, unit)).toList());
    }
    Observation remainderResult = report.remainderResult();
    if (remainderResult instanceof Observation.Thrown) {
      terminal.printLine(
          "Without them, the query still fails: " + AnswerText.formatBrief(remainderResult));
    } else if (remainderResult != null) {
      terminal.printLine("Without them, the query runs.");
    } else if (rowCount > 0) {
      terminal.printLine(
          "There are more: the list stops at " + FailingRowReport.MAX_ROW_COUNT + " rows.");
    }
  }

  @Override
  public void onStopped(@Nullable ShrunkCase shrunkCase) {
    if (shrunkCase == null) {
      terminal.printLine("Stopped before any table was reduced; no case is written.");
    } else {
      terminal.printLine("Stopped early. This is the smallest so far that shows the fault:");
      printCase(shrunkCase, false);
    }
  }

  @Override
  public void onShrunk(ShrunkCase shrunkCase, int runCount) {
    terminal.printLine("Shrunk in " + Terminal.formatCount(runCount, "run") + ":");
    printCase(shrunkCase, true);
  }

  private void printCase(ShrunkCase shrunkCase, boolean isMinimal) {
    for (int index = 0; index < shrunkCase.sizes().size(); index++) {
      printTable(shrunkCase.tables().get(index), shrunkCase.sizes().get(index), isMinimal);
    }
    Map<String, String> answers = new LinkedHashMap<>();
    shrunkCase
        .observations()
        .forEach(
            (release, observation) ->
                answers.put(release.toString(), AnswerText.formatBrief(observation)));
    terminal.printProperties(answers);
    List<String> missingKeys = shrunkCase.missingKeys();
    Verdict verdict = shrunkCase.verdict();
    terminal.printLine(
        (missingKeys.isEmpty() ? "Wrote the case " : "Wrote the draft ")
            + terminal.applyStyle(Style.STRONG, shrunkCase.directory())
            + (verdict == null ? "" : ": " + terminal.applyStyle(Style.of(verdict), verdict))
            + (missingKeys.isEmpty()
                ? ""
                : ". Left to fill in, in its case.yaml: " + String.join(" and ", missingKeys))
            + ".");
    if (!shrunkCase.secretVariables().isEmpty()) {
      terminal.printLine(
          "repro.sql has variables in place of secrets. If the query needs them, set them under"
              + " `conf` in case.yaml: "
              + String.join(", ", shrunkCase.secretVariables()));
    }
    terminal.printLine(
        terminal.applyStyle(
            Style.DOUBTFUL,
            "It holds real rows of your data: check them before you share it. Next:"));
    String nextCommand =
        "casebook %s %s --cases %s%s"
            .formatted(
                missingKeys.isEmpty() ? "verify" : "record",
                Terminal.quoteShellWord(shrunkCase.getId()),
                Terminal.quoteShellWord(shrunkCase.directory()),
                missingKeys.contains("fixed") ? " --fixed RELEASE" : "");
    terminal.printLines("  ", List.of(nextCommand));
  }

  private void printTable(UserTable table, TableSize size, boolean isMinimal) {
    List<String> lines = new ArrayList<>(List.of(size.formatSummary(table)));
    if (size.rowCount() == null && isMinimal) {
      lines.add("  Writing the rows again loses the fault, so it lies in how they are stored");
      lines.add("  (row groups, dictionaries, encodings). The smallest original files are kept:");
      table.parts().forEach(part -> lines.add("  " + part.origin()));
    } else if (Long.valueOf(0).equals(size.rowCount())) {
      lines.add("  The fault needs no row of this table.");
    }
    terminal.printLines("  ", lines);
  }

  private static String formatRow(FailingRow row, String unit) {
    return "%s, %s %s%s: %s"
        .formatted(
            row.file(),
            unit,
            row.position(),
            row.group() == null ? "" : " (only with the rest of group " + row.group() + ")",
            AnswerText.formatRow(row.cells()));
  }
}
