package casebook.cli.option;

import casebook.cli.output.Terminal;
import casebook.io.InvalidInputException;
import casebook.io.NameSuggester;
import casebook.load.CaseRepository;
import casebook.model.CaseSelection;
import casebook.model.Engine;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The options that select a command's cases. */
public final class SelectionOptions {
  @Mixin public final CasesOption cases = new CasesOption();

  @Parameters(
      paramLabel = "CASE",
      description = "Case ids, or paths of case directories. Default: all.")
  public List<String> ids = new ArrayList<>();

  @Option(
      names = "--tag",
      paramLabel = "T",
      split = ",",
      description = "Only cases that have all of these tags.")
  List<String> tags = new ArrayList<>();

  @Option(names = "--engine", paramLabel = "E", description = "Only this engine's cases.")
  @Nullable String engine;

  /** Returns the selected cases. Invalid ones are reported, and do not stop the others. */
  public CaseSelection select(CaseRepository caseRepository, Terminal terminal) {
    CaseSelection all = terminal.reportInvalid(caseRepository.select(ids));
    Set<String> knownTags =
        all.cases().stream()
            .flatMap(testCase -> testCase.tags().stream())
            .collect(Collectors.toCollection(TreeSet::new));
    for (String tag : tags) {
      if (!knownTags.contains(tag)) {
        throw new InvalidInputException(NameSuggester.formatUnknownName("tag", tag, knownTags));
      }
    }
    Engine selectedEngine = engine == null ? null : caseRepository.getFixtures().getEngine(engine);
    CaseSelection selection =
        all.filter(
            testCase ->
                testCase.tags().containsAll(tags)
                    && (selectedEngine == null || testCase.getEngine().equals(selectedEngine)));
    if (selection.cases().isEmpty() && selection.invalid().isEmpty()) {
      throw new InvalidInputException("no case fits all of these options");
    }
    return selection;
  }
}
