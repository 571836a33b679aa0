package casebook.results;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import casebook.io.Digest;
import casebook.io.InvalidInputException;
import casebook.io.SecretMasker;
import casebook.model.Case;
import casebook.model.SecretCollector;
import casebook.model.Side;
import casebook.model.Version;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The contents of a case for display, with secrets masked.
 *
 * @param page the README, in Markdown
 * @param diff the fix: the failing side against the fixed one, as a unified diff
 * @param digest a hash of all inputs that affect the verdict
 * @param sources the failing side's other sources, without those of shared fixtures
 * @param prepare what runs before the failing side's script
 * @param variations the controls and workarounds
 * @param releases for a release case: every known release, with its recorded outcome
 * @param recordProblem why the case's record is not used
 */
public record CaseFiles(
    @JsonProperty("page") @Nullable String page,
    @JsonProperty("scriptName") String scriptName,
    @JsonProperty("script") String script,
    @JsonProperty("diff") String diff,
    @JsonProperty("digest") String digest,
    @JsonProperty("engineTitle") String engineTitle,
    @JsonProperty("sources") List<SourceFile> sources,
    @JsonProperty("data") Data data,
    @JsonProperty("prepare") @Nullable Prepare prepare,
    @JsonProperty("variations") List<Variation> variations,
    @JsonProperty("releases") List<ReleaseSpan> releases,
    @JsonProperty("recordProblem") @Nullable String recordProblem) {
  private static final int CONTEXT_LINES = 3;
  private static final int MAX_DATA_FILES = 8;

  /**
   * A side's data.
   *
   * @param omittedCount the number of files not included in {@code files}
   */
  public record Data(
      @JsonProperty("files") List<SourceFile> files, @JsonProperty("omitted") int omittedCount) {}

  /** A script that runs first, on its own release. */
  public record Prepare(
      @JsonProperty("version") String version, @JsonProperty("script") SourceFile script) {}

  /**
   * A control or a workaround.
   *
   * @param advice for a workaround: its name, and the changes that it requires
   * @param diff its unified diff against the failing side
   * @param data null if it equals the failing side's data
   */
  public record Variation(
      @JsonProperty("name") String name,
      @JsonProperty("role") Side.Role role,
      @JsonProperty("advice") @Nullable String advice,
      @JsonProperty("diff") String diff,
      @JsonProperty("data") @Nullable Data data) {}

  public CaseFiles {
    requireNonNull(digest, "digest");
    requireNonNull(releases, "releases");
  }

  public static CaseFiles of(Case testCase) {
    SecretMasker masker = SecretCollector.createMasker(testCase);
    Side failing = testCase.getFailingSide();
    Side prepare = failing.prepare();
    Map<Version, ReleaseRecord.Cell> cells = Map.of();
    String recordProblem = null;
    try {
      cells = ReleaseRecord.readCells(testCase);
      if (cells.isEmpty() && ReleaseRecord.isStale(testCase)) {
        recordProblem =
            "the case, its engine definition or its driver has changed since it was recorded";
      }
    } catch (InvalidInputException e) {
      // A verdict does not depend on the record, so a corrupt record is not fatal.
      recordProblem = e.getMessage();
    }
    return new CaseFiles(
        testCase.readPage().map(masker::maskSource).orElse(null),
        failing.script().name(),
        masker.maskSource(failing.script().text()),
        masker.mask(formatUnifiedDiff(failing, testCase.getFixedSide())),
        computeDigest(testCase),
        testCase.getEngine().title(),
        failing.sources().entrySet().stream()
            .filter(source -> isCaseSource(testCase, source.getKey()))
            .map(source -> SourceFile.ofCode(source.getKey(), source.getValue(), masker))
            .toList(),
        describeData(testCase, failing, masker),
        prepare == null
            ? null
            : new Prepare(
                prepare.release().version().text(),
                SourceFile.ofCode(prepare.script().name(), prepare.script().text(), masker)),
        testCase.sides().stream()
            .filter(side -> side.role() == Side.Role.CONTROL || side.role() == Side.Role.WORKAROUND)
            .map(
                side ->
                    new Variation(
                        side.name(),
                        side.role(),
                        side.role() == Side.Role.WORKAROUND
                            ? Advice.summarizeWorkaround(testCase, side)
                            : null,
                        masker.mask(formatUnifiedDiff(failing, side)),
                        Objects.equals(side.data(), failing.data())
                            ? null
                            : describeData(testCase, side, masker)))
            .toList(),
        testCase.isReleaseCase() ? listReleaseSpans(testCase, cells) : List.of(),
        recordProblem);
  }

  private static String computeDigest(Case testCase) {
    Digest digest = new Digest().add(testCase.computeDigest());
    testCase
        .sides()
        .forEach(
            side ->
                digest.add(side.name()).add(side.release().toString()).add(side.computeDigest()));
    return digest.toHex();
  }

  private static boolean isCaseSource(Case testCase, String source) {
    return Stream.of("", "failing")
        .anyMatch(
            directory -> Files.exists(testCase.directory().resolve(directory).resolve(source)));
  }

  private static Data describeData(Case testCase, Side side, SecretMasker masker) {
    List<Path> files = SourceFile.listDataFiles(side.data());
    return new Data(
        files.stream()
            .limit(MAX_DATA_FILES)
            .map(file -> SourceFile.ofData(testCase.directory(), file, masker))
            .toList(),
        Math.max(0, files.size() - MAX_DATA_FILES));
  }

  private static List<ReleaseSpan> listReleaseSpans(
      Case testCase, Map<Version, ReleaseRecord.Cell> cells) {
    SortedSet<Version> knownVersions = new TreeSet<>(testCase.getEngine().releases());
    knownVersions.addAll(cells.keySet());
    knownVersions.add(testCase.getFailingSide().release().version());
    knownVersions.add(testCase.getFixedSide().release().version());
    return ReleaseSpan.of(knownVersions, cells);
  }

  /** Returns the unified diff between the sides {@code from} and {@code to}. */
  public static String formatUnifiedDiff(Side from, Side to) {
    Map<String, String> before = collectTexts(from, from.script().name());
    Map<String, String> after = collectTexts(to, from.script().name());
    Set<String> names = new TreeSet<>(before.keySet());
    names.addAll(after.keySet());
    return names.stream()
        .flatMap(
            name -> {
              List<String> originalLines = before.getOrDefault(name, "").lines().toList();
              List<String> revisedLines = after.getOrDefault(name, "").lines().toList();
              return originalLines.equals(revisedLines)
                  ? Stream.<String>empty()
                  : UnifiedDiffUtils.generateUnifiedDiff(
                      from.name() + "/" + name,
                      to.name() + "/" + name,
                      originalLines,
                      DiffUtils.diff(originalLines, revisedLines),
                      CONTEXT_LINES)
                      .stream();
            })
        .map(line -> line + "\n")
        .collect(joining());
  }

  private static Map<String, String> collectTexts(Side side, String scriptName) {
    Map<String, String> texts = new TreeMap<>(side.sources());
    texts.put(scriptName, side.script().text());
    texts.put(
        Case.FILE,
        Stream.of(
                Stream.of("version: " + side.release().version()),
                side.conf().entrySet().stream()
                    .map(setting -> setting.getKey() + ": " + setting.getValue()),
                side.dependencies().stream()
                    .map(dependency -> "dependency: " + dependency.coordinates()),
                Stream.ofNullable(side.data()).map(data -> "data: " + data.getFileName()))
            .flatMap(lines -> lines)
            .collect(joining("\n")));
    return texts;
  }
}
