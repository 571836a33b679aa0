package casebook.commands.export;

import casebook.io.AtomicDirectory;
import casebook.model.CaseSelection;
import casebook.model.Host;
import casebook.model.ProgressListener;
import casebook.provision.Provisioner;
import casebook.results.CaseResult;
import casebook.results.ExitStatus;
import casebook.results.Results;
import casebook.results.RunResult;
import casebook.verify.Verifier;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;

/** Verifies a case and, if it is confirmed, writes it as a Maven project. */
public final class CaseExporter {
  private CaseExporter() {}

  /**
   * Exports the request's case. {@code onVerdict} receives its verdict before any file is written.
   */
  public static ExportResult exportCase(
      ExportRequest request, BiConsumer<CaseResult, List<RunResult>> onVerdict) throws IOException {
    Path directory = request.projectDirectory();
    AtomicDirectory.requireAbsentOrEmpty(directory);
    ProjectGenerator project = new ProjectGenerator(request.testCase());
    CaseSelection selection = new CaseSelection(List.of(request.testCase()), List.of());
    Results results =
        request
            .execution()
            .withExecutor(
                request.outputDirectory(),
                executor -> new Verifier(executor).verify(selection, 1, onVerdict));
    if (results.computeExitStatus() != ExitStatus.OK) {
      return new ExportResult(results, null, null, false, List.of());
    }
    Host host = request.execution().host();
    try (Provisioner provisioner = new Provisioner(host, true, ProgressListener.NONE)) {
      project.write(directory, results.runs(), provisioner.getJdkLocator()::find, host.home());
    }
    return new ExportResult(
        results,
        directory.toString(),
        directory.resolve(ProjectGenerator.REPORT).toString(),
        project.hasData(),
        project.describeSecrets());
  }
}
