package casebook.commands.trial;

import casebook.commands.match.CaseMatcher;
import casebook.load.CaseRepository;
import casebook.model.Case;
import casebook.model.Version;
import casebook.results.ErrorResult;
import casebook.results.RunResult;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Matches the errors of a trial against the cases, which it loads at the first error. */
final class KnownCaseFinder {
  private final CaseRepository caseRepository;
  private @Nullable CaseMatcher caseMatcher;

  KnownCaseFinder(CaseRepository caseRepository) {
    this.caseRepository = caseRepository;
  }

  List<KnownCase> findCases(TrialResult trial) {
    return trial.groups().stream()
        .flatMap(
            group -> findGroupCases(group.stream().map(ReleaseAnswer::result).toList()).stream())
        .toList();
  }

  private List<KnownCase> findGroupCases(List<RunResult> group) {
    ErrorResult error = group.get(0).error();
    if (error == null) {
      return List.of();
    }
    if (caseMatcher == null) {
      caseMatcher = new CaseMatcher(caseRepository.select(List.of()).cases());
    }
    List<String> releases = group.stream().map(RunResult::formatRelease).toList();
    Map<String, KnownCase> casesById = new LinkedHashMap<>();
    for (RunResult run : group) {
      for (CaseMatcher.Hit hit :
          caseMatcher.identify(error.trace(), run.engine(), new Version(run.version()))) {
        Case testCase = hit.testCase();
        casesById.putIfAbsent(
            testCase.id(),
            new KnownCase(testCase.id(), testCase.title(), hit.evidence(), releases));
      }
    }
    return List.copyOf(casesById.values());
  }
}
