package casebook.results;

import static java.util.Objects.requireNonNullElse;

import casebook.io.InvalidInputException;
import casebook.io.SecretMasker;
import casebook.judge.Verdict;
import casebook.model.Answer;
import casebook.model.Case;
import casebook.model.Observation;
import casebook.model.SecretCollector;
import casebook.model.Severity;
import casebook.model.Side;
import casebook.model.Version;
import casebook.model.VersionRange;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A case as results describe it, so that they can be read without the case's directory.
 *
 * @param verdict null if the command produces no verdict
 * @param reason why the verdict is not {@code confirmed}
 * @param kind {@code release} or {@code code}
 * @param regression whether the fixed release predates the bug, and therefore contains no fix
 * @param conf the settings that the bug needs
 * @param defaultRanges for each key of {@code conf}, the releases on which it need not be set
 * @param firstFixes the first fixed release on each release line, from the case's record
 * @param inputDigest a hash of all inputs that affect the case's outcomes, including its engine
 *     definition and driver. Absent without {@code files}, and in results stored by earlier
 *     versions.
 */
public record CaseResult(
    @JsonProperty("id") String id,
    @JsonProperty("verdict") @Nullable Verdict verdict,
    @JsonProperty("reason") @Nullable String reason,
    @JsonProperty("title") String title,
    @JsonProperty("engine") String engine,
    @JsonProperty("kind") String kind,
    @JsonProperty("tags") List<String> tags,
    @JsonProperty("upstream") List<String> upstream,
    @JsonProperty("related") List<String> related,
    @JsonProperty("failing") String failing,
    @JsonProperty("fixed") String fixed,
    @JsonProperty("regression") boolean regression,
    @JsonProperty("conf") Map<String, String> conf,
    @JsonProperty("ordered") boolean ordered,
    @JsonProperty("symptom") List<ClaimedAnswer> symptom,
    @JsonProperty("expected") List<ClaimedAnswer> expected,
    @JsonProperty("files") @Nullable CaseFiles files,
    @JsonProperty("defaultRanges") @JsonInclude(JsonInclude.Include.NON_EMPTY)
        Map<String, List<VersionRange>> defaultRanges,
    @JsonProperty("firstFixes") List<String> firstFixes,
    @JsonProperty("inputDigest") @Nullable String inputDigest) {

  public CaseResult {
    // Results stored by earlier versions have neither key.
    defaultRanges = requireNonNullElse(defaultRanges, Map.of());
    firstFixes = requireNonNullElse(firstFixes, List.of());
  }

  /** One alternative of a symptom or an expected answer: rows, or an error. */
  public record ClaimedAnswer(
      @JsonProperty("rows") @Nullable List<List<@Nullable String>> rows,
      @JsonProperty("error") @Nullable ClaimedError error) {}

  /** An exception as a case describes it. */
  public record ClaimedError(
      @JsonProperty("class") String className,
      @JsonProperty("message") @Nullable String message,
      @JsonProperty("frame") @Nullable String frame) {}

  /** The case without its files or a verdict. */
  public static CaseResult of(Case testCase) {
    return of(testCase, null, null, null);
  }

  public static CaseResult of(
      Case testCase,
      @Nullable Verdict verdict,
      @Nullable String reason,
      @Nullable CaseFiles files) {
    SecretMasker masker = SecretCollector.createMasker(testCase);
    return new CaseResult(
        testCase.id(),
        verdict,
        reason == null ? null : masker.mask(reason),
        masker.mask(testCase.title()),
        testCase.getEngine().name(),
        testCase.isReleaseCase() ? "release" : "code",
        testCase.tags(),
        testCase.upstream().stream().map(masker::mask).toList(),
        testCase.related(),
        testCase.getFailingSide().release().version().text(),
        testCase.getFixedSide().release().version().text(),
        testCase.isRegression(),
        masker.mask(testCase.getFailingSide().conf()),
        testCase.claim().ordered(),
        describeAnswers(testCase.claim().symptom(), masker),
        describeAnswers(testCase.claim().expected(), masker),
        files,
        findDefaultRanges(testCase),
        findFirstFixes(testCase),
        files == null ? null : testCase.computeInputDigest());
  }

  /** Returns a copy with {@code newVerdict} and {@code newReason}. */
  public CaseResult withVerdict(@Nullable Verdict newVerdict, @Nullable String newReason) {
    return new CaseResult(
        id,
        newVerdict,
        newReason,
        title,
        engine,
        kind,
        tags,
        upstream,
        related,
        failing,
        fixed,
        regression,
        conf,
        ordered,
        symptom,
        expected,
        files,
        defaultRanges,
        firstFixes,
        inputDigest);
  }

  /** Whether the symptom is an exception, as opposed to a silent wrong result. */
  public boolean hasCrashSymptom() {
    return symptom.stream().allMatch(claimed -> claimed.error() != null);
  }

  @JsonProperty(value = "severity", access = JsonProperty.Access.READ_ONLY)
  public Severity severity() {
    return Severity.of(tags, hasCrashSymptom());
  }

  /** Returns the settings of {@link #conf} that differ from the defaults of {@code version}. */
  public Map<String, String> findRequiredSettings(Version version) {
    Map<String, String> required = new TreeMap<>(conf);
    required
        .keySet()
        .removeIf(
            key ->
                defaultRanges.getOrDefault(key, List.of()).stream()
                    .anyMatch(range -> range.contains(version)));
    return required;
  }

  /** Returns the answers that the case claims for a side with {@code role}. */
  public List<ClaimedAnswer> getClaim(Side.Role role) {
    return role == Side.Role.FAILING ? symptom : expected;
  }

  private static Map<String, List<VersionRange>> findDefaultRanges(Case testCase) {
    Map<String, List<VersionRange>> ranges = new TreeMap<>();
    testCase
        .getFailingSide()
        .conf()
        .forEach(
            (key, value) ->
                ranges.put(key, testCase.getEngine().defaults().findDefaultRanges(key, value)));
    ranges.values().removeIf(List::isEmpty);
    return ranges;
  }

  private static List<String> findFirstFixes(Case testCase) {
    try {
      return ReleaseRecord.findFirstFixes(ReleaseRecord.readCells(testCase)).stream()
          .map(Version::text)
          .toList();
    } catch (InvalidInputException e) {
      // A corrupt record must not prevent a verdict. CaseFiles.recordProblem reports it.
      return List.of();
    }
  }

  private static List<ClaimedAnswer> describeAnswers(List<Answer> answers, SecretMasker masker) {
    return answers.stream()
        .map(
            answer -> {
              if (answer instanceof Answer.Thrown thrown) {
                String message = thrown.message();
                return new ClaimedAnswer(
                    null,
                    new ClaimedError(
                        thrown.className(),
                        message == null ? null : masker.mask(message),
                        thrown.frame()));
              }
              Observation rows =
                  new Observation.Rows(List.of(), ((Answer.Rows) answer).rows())
                      .mapText(masker::mask);
              return new ClaimedAnswer(((Observation.Rows) rows).rows(), null);
            })
        .toList();
  }
}
