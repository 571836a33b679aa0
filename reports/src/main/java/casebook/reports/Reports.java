package casebook.reports;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import casebook.io.AtomicFiles;
import casebook.reports.gather.Catalogue;
import casebook.reports.gather.History;
import casebook.reports.gather.Report;
import casebook.reports.gather.RepositoryContents;
import casebook.reports.page.HtmlPage;
import casebook.results.CaseDescriptions;
import casebook.results.Findings;
import casebook.results.JoinedShards;
import casebook.results.Results;
import casebook.results.StoredJson;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Writes the reports of an output directory. Everything is read and rendered before the first file
 * is replaced, so invalid input leaves the previous report unchanged.
 */
public final class Reports {
  public static final String PAGE = "index.html";
  public static final String SUMMARY = "summary.md";

  private Reports() {}

  /**
   * Adds the results of {@code verify} or {@code matrix} to the reports in {@code directory}. Cases
   * absent from {@code results} are unchanged.
   *
   * @return the path of the HTML page
   */
  public static Path write(Results results, Path directory) {
    return updateUnderLock(directory, List.of(results), UnaryOperator.identity(), "");
  }

  /** Adds {@code results}, and replaces the report's set of cases with {@code contents}. */
  public static Path write(Results results, RepositoryContents contents, Path directory) {
    return updateUnderLock(
        directory, List.of(results), catalogue -> catalogue.withContents(contents), "");
  }

  /**
   * Adds the results of joined jobs, and starts the summary with the Markdown {@code conclusion}.
   */
  public static Path writeJobs(List<JoinedShards> jobs, String conclusion, Path directory) {
    Optional<CaseDescriptions> repositoryCases =
        jobs.stream()
            .flatMap(
                job ->
                    Stream.ofNullable(job.unselected())
                        .map(cases -> cases.withCasesOf(job.results())))
            .findFirst();
    return updateUnderLock(
        directory,
        jobs.stream().map(JoinedShards::results).toList(),
        catalogue ->
            repositoryCases
                .map(
                    cases ->
                        catalogue.withContents(
                            new RepositoryContents(catalogue.casesDirectory(), cases)))
                .orElse(catalogue),
        conclusion);
  }

  /** Replaces the summary with the Markdown {@code conclusion}, for a job without results. */
  public static void writeConclusion(String conclusion, Path directory) {
    AtomicFiles.write(directory.resolve(SUMMARY), conclusion + "\n\n");
  }

  /** Writes the findings of {@code diff} or {@code check} as a page, with a view of each case. */
  public static void write(Findings findings, RepositoryContents contents, Path file) {
    OutputFile.checkPage(file);
    Report report = Report.of(Catalogue.EMPTY.withContents(contents), History.EMPTY);
    AtomicFiles.write(file, HtmlPage.of(findings, report, MarkdownSummary.of(findings)));
  }

  private static synchronized Path updateUnderLock(
      Path directory,
      List<Results> resultsList,
      UnaryOperator<Catalogue> applyContents,
      String conclusion) {
    try (FileChannel lock =
        FileChannel.open(Files.createDirectories(directory).resolve(".lock"), CREATE, WRITE)) {
      // The lock prevents lost updates when several runners share an output directory.
      lock.lock();
      for (Results results : resultsList) {
        updateReports(results, applyContents, conclusion, directory);
      }
    } catch (IOException e) {
      throw new UncheckedIOException("cannot write to " + directory + ": " + e, e);
    }
    return directory.resolve(PAGE);
  }

  private static void updateReports(
      Results results, UnaryOperator<Catalogue> applyContents, String conclusion, Path directory)
      throws IOException {
    boolean isMatrix = results.isMatrix();
    History history = History.read(directory);
    Catalogue stored = Catalogue.read(directory);
    Catalogue catalogue =
        withMatrix(stored, isMatrix ? results : null, directory.resolve(Results.MATRIX_FILE));
    if (!isMatrix) {
      history = history.with(results);
      catalogue = catalogue.withVerification(results);
    }
    catalogue = applyContents.apply(catalogue);
    Report report = Report.of(catalogue, history);
    String summary = MarkdownSummary.of(report);
    String page = HtmlPage.of(report, summary, directory);

    // A user's file may have appeared during the runs.
    OutputFile.checkDirectory(directory, OutputFile.PAGE, OutputFile.SUMMARY, OutputFile.JUNIT_XML);
    if (!isMatrix) {
      AtomicFiles.write(directory.resolve("junit.xml"), JunitXml.of(results, report));
      history.write(directory);
    }
    if (!catalogue.equals(stored)) {
      catalogue.write(directory);
    }
    AtomicFiles.write(
        directory.resolve(SUMMARY), MarkdownSummary.formatConclusion(conclusion, report) + summary);
    AtomicFiles.write(directory.resolve(PAGE), page);
  }

  /**
   * Adds {@code newMatrix} or, if it is null, the matrix in {@code file} unless already imported.
   */
  private static Catalogue withMatrix(Catalogue catalogue, @Nullable Results newMatrix, Path file)
      throws IOException {
    String stamp =
        Files.exists(file) ? Files.size(file) + " " + Files.getLastModifiedTime(file) : "";
    Catalogue.Matrix importedMatrix = catalogue.matrix();
    if (newMatrix != null) {
      return catalogue.withMatrix(newMatrix, stamp);
    }
    if (importedMatrix != null && importedMatrix.stamp().equals(stamp)) {
      return catalogue;
    }
    return StoredJson.read(
            file, Results.class, Results.FORMAT_VERSION, "; delete it, and run `casebook report`")
        .map(matrix -> catalogue.withMatrix(matrix, stamp))
        .orElse(catalogue);
  }
}
