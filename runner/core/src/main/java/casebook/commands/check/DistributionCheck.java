package casebook.commands.check;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import casebook.commands.ContainerConfig;
import casebook.commands.ExecutionOptions;
import casebook.engine.DistributionProbe;
import casebook.engine.DistributionProbe.InstalledEngine;
import casebook.engine.EngineSupport;
import casebook.engine.EngineSupportRegistry;
import casebook.engine.SettingsProbe;
import casebook.execute.RunExecutor;
import casebook.execute.container.ContainerLauncher;
import casebook.io.InvalidInputException;
import casebook.io.SecretMasker;
import casebook.model.CaseSelection;
import casebook.model.Engine;
import casebook.results.Advice;
import casebook.results.Finding;
import casebook.results.Findings;
import casebook.results.Results;
import casebook.verify.MatrixCell;
import casebook.verify.ReleaseMatrixRunner;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Runs an engine's release cases on a distribution's own jars, with its own settings. */
public final class DistributionCheck {
  private final CheckRequest request;
  private final DistributionProbe probe;
  private final InstalledEngine installed;
  private final SettingsProbe.Selection settings;
  private final CaseSelection selection;

  private DistributionCheck(
      CheckRequest request, EngineSupport support, InstalledEngine installed) {
    this.request = request;
    this.probe = support.getDistributionProbe().orElseThrow();
    this.installed = installed;
    this.settings =
        support
            .getSettingsProbe()
            .orElseThrow()
            .selectSettings(installed.defaults(), request.settings());
    this.selection = request.selection().filterReleaseCases(installed.release().engine());
  }

  /** Reads the distribution, and measures every case on it. */
  public static CheckResult run(CheckRequest request) throws IOException {
    EngineSupport support =
        EngineSupportRegistry.listSupports().stream()
            .filter(candidate -> candidate.getDistributionProbe().isPresent())
            .findFirst()
            .orElseThrow();
    DistributionProbe probe = support.getDistributionProbe().orElseThrow();
    Engine engine = request.fixtures().getEngine(support.getName());
    ExecutionOptions execution = request.execution();
    ContainerConfig container = execution.container();
    if (container != null && container.image() != null) {
      ContainerLauncher launcher = execution.createContainerLauncher(container);
      InstalledEngine installed = probe.readImage(launcher.getImageShell(), request.home(), engine);
      launcher.addImageJars(getJars(installed));
      DistributionCheck check = new DistributionCheck(request, support, installed);
      return execution.withExecutor(launcher, request.outputDirectory(), check::measure);
    }
    Path home = request.home();
    if (home == null) {
      throw new InvalidInputException(
          "name the %s to check: %s, or --image I"
              .formatted(probe.getDisplayName(), probe.getHomeVariable()));
    }
    InstalledEngine installed = probe.readDirectory(home, execution.host().environment(), engine);
    DistributionCheck check = new DistributionCheck(request, support, installed);
    return execution.withCaseExecutor(
        List.of(installed.release()), request.outputDirectory(), check::measure);
  }

  private CheckResult measure(RunExecutor executor) {
    List<MatrixCell> cells =
        new ReleaseMatrixRunner(executor, settings.effective(), null)
            .measureAndConfirm(
                selection.cases().stream()
                    .map(testCase -> new ReleaseMatrixRunner.Target(testCase, installed.release()))
                    .toList());
    List<Finding> findings =
        cells.stream()
            .map(
                cell ->
                    Finding.ofCheck(
                        cell.getCase(),
                        installed.release().version(),
                        cell.toRecord(),
                        settings.kept()))
            .sorted(
                comparing((Finding finding) -> requireNonNull(finding.to()).outcome())
                    .thenComparing(Finding.SEVERITY_ORDER))
            .toList();
    return new CheckResult(
        new Findings(
            Results.FORMAT_VERSION,
            "check",
            null,
            installed.release().engine().name() + ":" + installed.build(),
            describeEnvironment(cells),
            findings,
            MatrixCell.getRuns(cells),
            selection.invalid()));
  }

  private Map<String, String> describeEnvironment(List<MatrixCell> cells) {
    Map<String, String> facts = new LinkedHashMap<>();
    facts.put("distribution", installed.location() + ", " + getJars(installed).size() + " jars");
    request.execution().findMasterUrl().ifPresent(url -> facts.put("cluster", url));
    facts.put(
        "JDK",
        cells.stream()
            .flatMap(cell -> Stream.ofNullable(cell.failing().reportedAttempt().jdk()))
            .findFirst()
            .map(String::valueOf)
            .orElse("none started"));
    facts.put(
        "settings",
        settings.kept().isEmpty()
            ? probe.getDisplayName() + "'s defaults"
            : Advice.formatSettings(
                SecretMasker.ofSettings(settings.kept()).mask(settings.kept())));
    if (!settings.droppedKeys().isEmpty()) {
      facts.put("dropped", String.join(", ", settings.droppedKeys()));
    }
    return facts;
  }

  private static List<Path> getJars(InstalledEngine installed) {
    return requireNonNull(installed.release().distribution()).jars();
  }
}
