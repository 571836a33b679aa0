package casebook.cli.option;

import casebook.cli.output.Terminal;
import casebook.io.InvalidInputException;
import casebook.model.Case;
import casebook.reports.OutputFile;
import casebook.reports.Reports;
import casebook.results.CaseDescriptions;
import casebook.results.Findings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** Writes the answer of {@code diff} or {@code check} as a self-contained page. */
public final class HtmlOption {
  @Option(
      names = "--html",
      paramLabel = "FILE",
      converter = HtmlFileConverter.class,
      description = "Also write the answer as one HTML file, with a page for each case.")
  @Nullable Path file;

  /** Checks the name as it is parsed, so that an invalid one is refused before any run. */
  static final class HtmlFileConverter implements ITypeConverter<Path> {
    @Override
    public Path convert(String name) {
      if (Files.isDirectory(Path.of(name))) {
        throw new TypeConversionException(
            "--html requires a file name, and " + name + " is a directory");
      }
      Path page = Path.of(name).toAbsolutePath().normalize();
      try {
        OutputFile.checkPage(page);
      } catch (InvalidInputException e) {
        throw new TypeConversionException(e.getMessage());
      }
      return page;
    }
  }

  public void write(
      Findings findings, List<Case> allCases, CasesOption casesOption, Terminal terminal) {
    if (file != null) {
      Reports.write(
          findings,
          casesOption.loadContents(CaseDescriptions.ofFindings(findings, allCases)),
          file);
      terminal.printLine("Page: " + file);
    }
  }
}
