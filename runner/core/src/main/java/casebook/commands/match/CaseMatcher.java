package casebook.commands.match;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import casebook.model.Case;
import casebook.model.Cause;
import casebook.model.Clue;
import casebook.model.Version;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Compares exceptions with the errors that cases have as their symptom. */
public final class CaseMatcher {
  private final List<ErrorSignature> signatures;
  private final Map<String, List<ErrorSignature>> signaturesByClass;

  /**
   * A case that an exception resembles.
   *
   * @param missingEvidence empty if the exception identifies the case
   */
  public record Hit(Case testCase, Evidence evidence, List<MissingEvidence> missingEvidence) {
    boolean isIdentified() {
      return missingEvidence.isEmpty();
    }

    Hit withMissing(MissingEvidence additionalEvidence) {
      return new Hit(
          testCase,
          evidence,
          Stream.concat(missingEvidence.stream(), Stream.of(additionalEvidence)).toList());
    }
  }

  public CaseMatcher(List<Case> cases) {
    signatures = cases.stream().flatMap(entry -> ErrorSignature.listOf(entry).stream()).toList();
    signaturesByClass = signatures.stream().collect(groupingBy(ErrorSignature::getClassName));
  }

  /** Returns the cases that a cause chain identifies, given the release that threw it. */
  public List<Hit> identify(List<Cause> trace, String engine, Version version) {
    HitResolver resolver = new HitResolver();
    return keepBestPerCase(
        trace.stream()
            .flatMap(
                cause ->
                    resolver
                        .resolve(
                            matchTrace(cause),
                            name -> name.equals(engine) ? Set.of(version) : Set.of())
                        .stream())
            .filter(resolved -> resolved.status() == HitResolver.Status.IDENTIFIED)
            .map(HitResolver.ResolvedHit::hit));
  }

  /** Returns the cases whose class, throwing frame and message the exception has. */
  List<Hit> matchTrace(Cause exception) {
    List<ErrorSignature> sameClass = signaturesByClass.get(exception.className());
    if (sameClass == null) {
      return List.of();
    }
    String frame = ErrorSignature.normalizeFrame(exception.findThrowingFrame().orElse(""));
    return keepBestPerCase(
        sameClass.stream().flatMap(signature -> signature.matchTrace(exception, frame).stream()));
  }

  /** Returns the cases whose message the first line of {@code text} has. */
  List<Hit> matchMessage(String text) {
    return keepBestPerCase(
        signatures.stream().flatMap(signature -> signature.matchMessage(text).stream()));
  }

  /** Returns the ids of the cases whose class and message the exception has, at any frame. */
  Set<String> findCasesWithMessage(Cause exception) {
    return signaturesByClass.getOrDefault(exception.className(), List.of()).stream()
        .filter(signature -> signature.hasSimilarMessage(exception.message()))
        .map(ErrorSignature::getCaseId)
        .collect(toSet());
  }

  List<String> listKeywords() {
    return signatures.stream().flatMap(signature -> signature.findKeyword().stream()).toList();
  }

  /** Describes the check that confirms or excludes a case when no trace can. */
  static String describeExperiment(Case testCase) {
    Clue clue = testCase.clue();
    String comparison =
        clue == null || clue.trigger() == null
            ? "compare your job with `casebook show " + testCase.id() + "`"
            : "check whether " + clue.trigger();
    return testCase.isReleaseCase()
        ? comparison
            + "; then rerun on "
            + testCase.getFixedSide().release()
            + ", where the case passes"
        : comparison;
  }

  private static List<Hit> keepBestPerCase(Stream<Hit> hits) {
    Set<String> ids = new HashSet<>();
    return hits.sorted(
            comparing((Hit hit) -> hit.missingEvidence.size()).thenComparing(Hit::evidence))
        .filter(hit -> ids.add(hit.testCase.id()))
        .toList();
  }
}
