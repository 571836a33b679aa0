package casebook.cli.option;

import static java.util.Objects.requireNonNullElse;

import casebook.load.CaseRepository;
import casebook.model.Case;
import casebook.model.CaseSelection;
import casebook.reports.gather.RepositoryContents;
import casebook.results.CaseDescriptions;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The option that selects the directory of cases. */
public final class CasesOption {
  @Option(
      names = "--cases",
      paramLabel = "DIR",
      description = "A directory of case directories, instead of the bundled ones.")
  public @Nullable Path directory;

  @Spec(Spec.Target.MIXEE)
  @Nullable CommandSpec command;

  /** These cases as a report describes them. */
  RepositoryContents loadContents(List<Case> cases) {
    return loadContents(CaseDescriptions.of(new CaseSelection(cases, List.of())));
  }

  public RepositoryContents loadContents(CaseDescriptions descriptions) {
    return new RepositoryContents(Objects.toString(directory, null), descriptions);
  }

  /** Every case, so that a report stays whole after a run of a few. */
  public RepositoryContents loadContents(CaseRepository caseRepository) {
    return loadContents(CaseDescriptions.of(caseRepository.select(List.of())));
  }

  /**
   * The cases of {@code --cases} or the bundled ones, and those that CASE arguments name by path.
   */
  public CaseRepository openRepository(CliEnvironment cliEnvironment) {
    Path bundled = cliEnvironment.home().resolve("cases");
    List<String> names = getCaseArguments();
    List<Path> directories =
        names.stream()
            // Without --cases, a plain name may be a case in the working directory too.
            .map(name -> directory == null ? name + "/" : name)
            .flatMap(name -> CaseRepository.findCaseDirectory(name).stream())
            .toList();
    if (directory == null && !directories.isEmpty() && directories.size() == names.size()) {
      // The report then describes the named cases' own directory, and not the bundled corpus.
      Path parent = directories.get(0).resolve("..").normalize();
      if (!parent.toAbsolutePath().normalize().equals(bundled)) {
        directory = parent.toString().isEmpty() ? Path.of(".") : parent;
      }
    }
    return new CaseRepository(
        cliEnvironment.home(), requireNonNullElse(directory, bundled), directories);
  }

  private List<String> getCaseArguments() {
    return command == null
        ? List.of()
        : command.positionalParameters().stream()
            .filter(parameter -> parameter.paramLabel().equals("CASE"))
            .flatMap(parameter -> parameter.originalStringValues().stream())
            .toList();
  }
}
