package casebook.reports.gather;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import casebook.io.AtomicFiles;
import casebook.io.Digest;
import casebook.io.Json;
import casebook.judge.Outcome;
import casebook.model.InvalidCase;
import casebook.results.CaseFiles;
import casebook.results.CaseResult;
import casebook.results.ReleaseSpan;
import casebook.results.Results;
import casebook.results.RunResult;
import casebook.results.StoredJson;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Every case of a case repository with its last result, if any. It keeps the report complete after
 * a partial run.
 *
 * @param casesDirectory the value of {@code --cases}; null for the bundled cases
 * @param last the last verification
 * @param matrix the last matrix
 * @param invalid the repository's invalid cases, whether or not the last verification selected them
 */
public record Catalogue(
    @JsonProperty("formatVersion") int formatVersion,
    @JsonProperty("casesFolder") @Nullable String casesDirectory,
    @JsonProperty("last") @Nullable LastVerification last,
    @JsonProperty("matrix") @Nullable Matrix matrix,
    @JsonProperty("cases") SortedMap<String, Entry> cases,
    @JsonProperty("invalid") List<InvalidCase> invalid) {
  public static final String FILE = "catalogue.json";
  public static final Catalogue EMPTY =
      new Catalogue(
          Catalogue.FORMAT_VERSION, null, null, null, Collections.emptySortedMap(), List.of());

  private static final int FORMAT_VERSION = 1;

  /**
   * A verification, without its cases.
   *
   * @param digest of its results
   */
  public record LastVerification(
      @JsonProperty("digest") String digest,
      @JsonProperty("startedAt") String startedAt,
      @JsonProperty("millis") long millis,
      @JsonProperty("invalid") List<InvalidCase> invalid) {}

  /**
   * A matrix, without its cells.
   *
   * @param stamp the size and modification time of the matrix file, used to skip parsing an
   *     unchanged file
   */
  public record Matrix(
      @JsonProperty("stamp") String stamp,
      @JsonProperty("startedAt") String startedAt,
      @JsonProperty("runs") long runs,
      @JsonProperty("notRun") long notRun) {}

  /**
   * A case, its last runs, and its cells in the last matrix.
   *
   * @param verifiedAt null if the current revision of the case has not been verified
   * @param inLast whether the last verification included the case
   * @param earlierMatrixCells the cells of earlier matrices that no later one has measured again
   */
  public record Entry(
      @JsonProperty("subject") CaseResult testCase,
      @JsonProperty("verifiedAt") @Nullable String verifiedAt,
      @JsonProperty("inLast") boolean inLast,
      @JsonProperty("runs") List<RunResult> runs,
      @JsonProperty("surveyed") List<ReleaseSpan> matrixCells,
      @JsonProperty("surveyedEarlier") List<ReleaseSpan> earlierMatrixCells) {
    public Entry {
      matrixCells = requireNonNullElse(matrixCells, List.of());
      earlierMatrixCells = requireNonNullElse(earlierMatrixCells, List.of());
    }

    /**
     * Creates an entry for {@code current}, retaining the measurements of {@code previous} unless
     * the case was edited.
     */
    private static Entry of(CaseResult current, @Nullable Entry previous) {
      return previous != null && isSameCase(previous.testCase, current)
          ? new Entry(
              current.withVerdict(previous.testCase.verdict(), previous.testCase.reason()),
              previous.verifiedAt,
              previous.inLast,
              previous.runs,
              previous.matrixCells,
              previous.earlierMatrixCells)
          : new Entry(
              current.withVerdict(null, null), null, false, List.of(), List.of(), List.of());
    }

    private Entry withMatrixCells(List<ReleaseSpan> cells) {
      return new Entry(
          testCase,
          verifiedAt,
          inLast,
          runs,
          cells,
          MeasuredCells.retainUnmeasured(
              Stream.concat(earlierMatrixCells.stream(), matrixCells.stream()).toList(), cells));
    }
  }

  public Catalogue {
    requireNonNull(cases, "cases");
    invalid = requireNonNullElse(invalid, last == null ? List.of() : last.invalid());
  }

  public static Catalogue read(Path directory) {
    return StoredJson.read(
            directory.resolve(FILE),
            Catalogue.class,
            FORMAT_VERSION,
            "; delete it, and run `casebook report`")
        .orElse(EMPTY);
  }

  public void write(Path directory) {
    AtomicFiles.write(directory.resolve(FILE), Json.write(this) + "\n");
  }

  /** Returns a copy with the verification {@code results} added. Idempotent. */
  public Catalogue withVerification(Results results) {
    String digest = new Digest().add(Json.write(results)).toHex();
    if (last != null && last.digest.equals(digest)) {
      return this;
    }
    SortedMap<String, Entry> entries = new TreeMap<>(cases);
    entries.replaceAll(
        (id, entry) ->
            new Entry(
                entry.testCase,
                entry.verifiedAt,
                false,
                entry.runs,
                entry.matrixCells,
                entry.earlierMatrixCells));
    results.invalid().forEach(invalid -> entries.remove(invalid.id()));
    Map<String, List<RunResult>> runs = results.groupRunsByCase();
    for (CaseResult result : results.cases()) {
      entries.compute(
          result.id(),
          (id, previous) -> {
            Entry retained = Entry.of(result, previous);
            return new Entry(
                result,
                results.startedAt(),
                true,
                runs.getOrDefault(id, List.of()),
                retained.matrixCells,
                retained.earlierMatrixCells);
          });
    }
    Map<String, InvalidCase> stillInvalid = new TreeMap<>();
    Stream.concat(invalid.stream(), results.invalid().stream())
        .forEach(entry -> stillInvalid.put(entry.id(), entry));
    results.cases().forEach(result -> stillInvalid.remove(result.id()));
    return new Catalogue(
        FORMAT_VERSION,
        casesDirectory,
        new LastVerification(digest, results.startedAt(), results.millis(), results.invalid()),
        matrix,
        entries,
        List.copyOf(stillInvalid.values()));
  }

  /** Returns a copy in which the cells of {@code results} replace those of the last matrix. */
  public Catalogue withMatrix(Results results, String stamp) {
    SortedMap<String, Entry> entries = new TreeMap<>(cases);
    entries.replaceAll((id, entry) -> entry.withMatrixCells(List.of()));
    Map<String, List<RunResult>> runs = results.groupRunsByCase();
    for (CaseResult result : results.cases()) {
      Entry previous = entries.get(result.id());
      List<ReleaseSpan> cells = MeasuredCells.ofMatrix(runs.getOrDefault(result.id(), List.of()));
      if (previous == null
          || Objects.toString(previous.verifiedAt, "").compareTo(results.startedAt()) <= 0) {
        entries.put(result.id(), Entry.of(result, previous).withMatrixCells(cells));
      } else if (isSameCase(previous.testCase, result)) {
        entries.put(result.id(), previous.withMatrixCells(cells));
      }
    }
    long notRun =
        results.runs().stream().filter(run -> run.outcome() == Outcome.COULD_NOT_RUN).count();
    return new Catalogue(
        FORMAT_VERSION,
        casesDirectory,
        last,
        new Matrix(stamp, results.startedAt(), results.runs().size(), notRun),
        entries,
        invalid);
  }

  /** Returns a copy with exactly the cases of {@code contents}, at their current revisions. */
  public Catalogue withContents(RepositoryContents contents) {
    SortedMap<String, Entry> entries = new TreeMap<>();
    contents
        .descriptions()
        .cases()
        .forEach(current -> entries.put(current.id(), Entry.of(current, cases.get(current.id()))));
    return new Catalogue(
        FORMAT_VERSION,
        contents.casesDirectory(),
        last,
        matrix,
        entries,
        contents.descriptions().invalid());
  }

  /** Whether both descriptions have the same digest, so that measurements apply to both. */
  private static boolean isSameCase(CaseResult left, CaseResult right) {
    if (left.inputDigest() != null && right.inputDigest() != null) {
      return left.inputDigest().equals(right.inputDigest());
    }
    CaseFiles leftFiles = left.files();
    CaseFiles rightFiles = right.files();
    return leftFiles != null
        && rightFiles != null
        && leftFiles.digest().equals(rightFiles.digest());
  }
}
