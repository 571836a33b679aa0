package casebook.results;

import static java.util.stream.Collectors.groupingBy;

import casebook.judge.Outcome;
import casebook.model.Case;
import casebook.model.Fingerprints;
import casebook.model.Side;
import casebook.model.Version;
import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/**
 * A release case's {@code releases.tsv}: the outcome that was measured on each release.
 *
 * @param digest the digest of the case at the time of measurement
 * @param fingerprints the engine's {@link Fingerprints} with which each cell was measured. A cell
 *     that was recorded before Casebook stored fingerprints has none.
 */
public record ReleaseRecord(
    String digest, NavigableMap<Version, Cell> cells, Map<Version, String> fingerprints) {
  public static final String FILE = "releases.tsv";

  public static final String STALE_REASON =
      "stale, as the case, its engine definition or its driver has changed";

  /**
   * The outcomes on one release.
   *
   * @param detail the observation, for {@code other}; otherwise empty
   * @param workarounds each workaround's outcome, on an affected release
   * @param isFlaky whether repeated runs disagreed; such a cell is never written to a record
   */
  public record Cell(
      @JsonProperty("outcome") Outcome outcome,
      @JsonProperty("detail") String detail,
      @JsonProperty("workarounds") Map<String, Outcome> workarounds,
      @JsonProperty("flaky") @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean isFlaky) {
    public Cell(Outcome outcome, String detail, Map<String, Outcome> workarounds) {
      this(outcome, detail, workarounds, false);
    }

    /**
     * Returns the cell for these runs. A flaky run is inconclusive, so it maps to {@code other}.
     */
    public static Cell of(RunResult failing, List<RunResult> workarounds) {
      if (failing.flaky()) {
        return new Cell(Outcome.OTHER, "flaky: " + failing.note(), Map.of(), true);
      }
      Map<String, Outcome> outcomes = new LinkedHashMap<>();
      workarounds.forEach(workaround -> outcomes.put(workaround.side(), workaround.outcome()));
      return new Cell(failing.outcome(), failing.formatDetail(), outcomes);
    }

    /**
     * Returns a cell for each release among the failing, fixed and workaround {@code runs} of a
     * case.
     */
    public static NavigableMap<Version, Cell> createCellsByVersion(List<RunResult> runs) {
      Map<String, List<RunResult>> workarounds =
          runs.stream()
              .filter(run -> run.role() == Side.Role.WORKAROUND)
              .collect(groupingBy(RunResult::version));
      NavigableMap<Version, Cell> cells = new TreeMap<>();
      for (RunResult run : runs) {
        if (run.role() == Side.Role.FAILING || run.role() == Side.Role.FIXED) {
          cells.put(
              new Version(run.version()),
              of(run, workarounds.getOrDefault(run.version(), List.of())));
        }
      }
      return cells;
    }

    /** Whether the failing side has an outcome on this release. */
    @JsonIgnore
    public boolean isMeasured() {
      return outcome != Outcome.COULD_NOT_RUN;
    }

    /** Whether every run finished with a stable outcome. Only such a cell is recorded. */
    @JsonIgnore
    public boolean isConclusive() {
      return !isFlaky && isMeasured() && !workarounds.containsValue(Outcome.COULD_NOT_RUN);
    }

    /** Whether the outcomes are equal, ignoring {@code detail}. */
    public boolean agreesWith(Cell other) {
      return outcome == other.outcome && workarounds.equals(other.workarounds);
    }

    /** Whether {@code measured} differs. A flaky or unmeasured cell never does. */
    public boolean isContradictedBy(Cell measured) {
      if (measured.isFlaky || !measured.isMeasured()) {
        return false;
      }
      Map<String, Outcome> expected = new HashMap<>(workarounds);
      measured.workarounds.forEach(
          (name, result) -> {
            if (result == Outcome.COULD_NOT_RUN) {
              expected.put(name, result);
            }
          });
      return outcome != measured.outcome || !expected.equals(measured.workarounds);
    }
  }

  /** A record without fingerprints. */
  public ReleaseRecord(String digest, NavigableMap<Version, Cell> cells) {
    this(digest, cells, Map.of());
  }

  /** Returns the case's record without its stale cells, or empty if none is left. */
  public static Optional<ReleaseRecord> readCurrent(Case testCase) {
    return readStored(testCase)
        .map(record -> record.removeStaleCells(testCase))
        .filter(record -> !record.cells.isEmpty());
  }

  /** The cells of the case's record that are not stale. */
  public static NavigableMap<Version, Cell> readCells(Case testCase) {
    return readCurrent(testCase).map(ReleaseRecord::cells).orElseGet(TreeMap::new);
  }

  /**
   * Returns the cells that are known to match the present engine definition. That excludes those of
   * a user's own engine that were recorded without a fingerprint.
   */
  public static NavigableMap<Version, Cell> findVerifiedCells(Case testCase) {
    NavigableMap<Version, Cell> verified = new TreeMap<>();
    readCurrent(testCase)
        .ifPresent(
            record -> {
              verified.putAll(record.cells);
              verified.keySet().retainAll(record.fingerprints.keySet());
            });
    return verified;
  }

  /** Whether the case, its engine's definition or the driver changed what any cell measured. */
  public static boolean isStale(Case testCase) {
    return readStored(testCase)
        .filter(record -> record.removeStaleCells(testCase).cells.size() < record.cells.size())
        .isPresent();
  }

  /** Writes the case's record: {@code measured}, and the other cells that are not stale. */
  public static void update(Case testCase, Map<Version, Cell> measured) {
    NavigableMap<Version, Cell> cells = new TreeMap<>();
    Map<Version, String> fingerprints = new HashMap<>();
    readCurrent(testCase)
        .ifPresent(
            record -> {
              cells.putAll(record.cells);
              fingerprints.putAll(record.fingerprints);
            });
    cells.putAll(measured);
    for (Version version : measured.keySet()) {
      fingerprints.put(
          version, testCase.getEngine().fingerprints().compute(createSide(testCase, version)));
    }
    if (!cells.isEmpty()) {
      new ReleaseRecord(testCase.computeRecordDigest(), cells, fingerprints).write(testCase);
    }
  }

  /**
   * Returns the first fixed release on each release line, oldest first: a correct release that
   * follows an affected one, with no later affected release on its line.
   */
  public static List<Version> findFirstFixes(Map<Version, Cell> cells) {
    Map<String, Version> fixesByLine = new LinkedHashMap<>();
    boolean affected = false;
    for (Map.Entry<Version, Cell> entry : new TreeMap<>(cells).entrySet()) {
      Outcome outcome = entry.getValue().outcome();
      if (outcome == Outcome.SYMPTOM) {
        affected = true;
        fixesByLine.remove(entry.getKey().getReleaseLine());
      } else if (outcome == Outcome.CORRECT && affected) {
        affected = false;
        fixesByLine.put(entry.getKey().getReleaseLine(), entry.getKey());
      }
    }
    return List.copyOf(fixesByLine.values());
  }

  public void write(Case testCase) {
    ReleaseRecordFile.write(this, testCase);
  }

  /** Returns the fingerprints with which the cell for the release of {@code side} was measured. */
  public Optional<String> findFingerprints(Side side) {
    return Optional.ofNullable(fingerprints.get(side.release().version()))
        .or(() -> side.release().engine().fingerprints().findBaseline(side));
  }

  /**
   * Returns a copy with the cells that are still valid, and the baseline for missing fingerprints.
   */
  private ReleaseRecord removeStaleCells(Case testCase) {
    Fingerprints engineFingerprints = testCase.getEngine().fingerprints();
    // Earlier versions recorded the verbatim digest, which is also the faster one to compute.
    if (!digest.equals(testCase.computeDigest())
        && !engineFingerprints.areEquivalent(digest, testCase.computeRecordDigest())) {
      return new ReleaseRecord(digest, new TreeMap<>());
    }
    NavigableMap<Version, Cell> currentCells = new TreeMap<>(cells);
    Map<Version, String> currentFingerprints = new HashMap<>();
    for (Version version : cells.keySet()) {
      Side side = createSide(testCase, version);
      Optional<String> recorded = findFingerprints(side);
      if (recorded.isPresent()) {
        if (engineFingerprints.areEquivalent(recorded.get(), engineFingerprints.compute(side))) {
          currentFingerprints.put(version, recorded.get());
        } else {
          currentCells.remove(version);
        }
      }
    }
    return new ReleaseRecord(digest, currentCells, currentFingerprints);
  }

  private static Side createSide(Case testCase, Version version) {
    return testCase.getFailingSide().withRelease(testCase.getEngine().getRelease(version));
  }

  /** Returns the case's record as it is stored, stale or not. */
  public static Optional<ReleaseRecord> readStored(Case testCase) {
    return Optional.of(testCase.directory().resolve(FILE))
        .filter(file -> testCase.isReleaseCase() && Files.exists(file))
        .map(ReleaseRecordFile::read);
  }
}
