package casebook.reports.gather;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import casebook.io.AtomicFiles;
import casebook.io.Json;
import casebook.judge.Verdict;
import casebook.results.CaseFiles;
import casebook.results.CaseResult;
import casebook.results.Results;
import casebook.results.RunResult;
import casebook.results.StoredJson;
import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The verdicts and durations of past verifications. The entry limit is per case, so verifying one
 * case repeatedly never evicts the entries of another.
 *
 * @param verifications oldest first
 * @param failingSince the time of each disagreeing case's first failure, which may precede its
 *     oldest entry
 */
public record History(
    @JsonProperty("formatVersion") int formatVersion,
    @JsonProperty("verifications") List<Verification> verifications,
    @JsonProperty("failingSince") Map<String, String> failingSince) {
  public static final String FILE = "history.json";
  public static final int ENTRIES_PER_CASE = 30;
  public static final History EMPTY = new History(History.FORMAT_VERSION, List.of(), Map.of());

  static final int MAX_CASES = 5000;

  private static final int FORMAT_VERSION = 1;
  private static final int DIGEST_LENGTH = 8;

  /**
   * One {@code verify}.
   *
   * @param counts the number of cases with each verdict, including evicted entries
   */
  public record Verification(
      @JsonProperty("startedAt") String startedAt,
      @JsonProperty("millis") long millis,
      @JsonProperty("counts") Map<Verdict, Integer> counts,
      @JsonProperty("cases") Map<String, Entry> cases) {
    public Verification {
      requireNonNull(startedAt, "startedAt");
      requireNonNull(cases, "cases");
    }

    boolean hasTiming(String otherStart, long otherMillis) {
      return startedAt.equals(otherStart) && millis == otherMillis;
    }
  }

  /**
   * One case in one verification.
   *
   * @param digest a prefix of the case's digest, which distinguishes flakiness from an edit
   */
  @JsonFormat(shape = JsonFormat.Shape.ARRAY)
  public record Entry(
      @JsonProperty("verdict") Verdict verdict,
      @JsonProperty("millis") long millis,
      @JsonProperty("digest") String digest) {}

  /** A case's entry, and the index of its verification in {@link #verifications}. */
  public record Point(int verificationIndex, Entry entry) {}

  public History {
    requireNonNull(verifications, "verifications");
    requireNonNull(failingSince, "failingSince");
  }

  public static History read(Path directory) {
    return StoredJson.read(
            directory.resolve(FILE),
            History.class,
            FORMAT_VERSION,
            "; restore it, or delete it to start a new history, and run `casebook report`")
        .orElse(EMPTY);
  }

  public void write(Path directory) {
    AtomicFiles.write(directory.resolve(FILE), Json.write(this) + "\n");
  }

  /** Returns a copy with the verification {@code results} added. Idempotent. */
  public History with(Results results) {
    List<Verification> allVerifications = new ArrayList<>(verifications);
    allVerifications.removeIf(earlier -> earlier.hasTiming(results.startedAt(), results.millis()));
    allVerifications.add(createVerification(results));
    allVerifications.sort(comparing(Verification::startedAt));

    Map<String, String> firstFailureTimes = new TreeMap<>(failingSince);
    for (Verification verification : allVerifications) {
      verification.cases.forEach(
          (id, entry) -> {
            if (entry.verdict.isDisagreement()) {
              firstFailureTimes.putIfAbsent(id, verification.startedAt);
            } else if (entry.verdict == Verdict.CONFIRMED) {
              firstFailureTimes.remove(id);
            }
          });
    }
    History bounded =
        new History(FORMAT_VERSION, applyRetentionLimits(allVerifications), firstFailureTimes);
    firstFailureTimes.keySet().retainAll(bounded.groupPointsByCase().keySet());
    return bounded;
  }

  /** Each case's entries, oldest first. */
  public Map<String, List<Point>> groupPointsByCase() {
    Map<String, List<Point>> points = new HashMap<>();
    for (int index = 0; index < verifications.size(); index++) {
      for (Map.Entry<String, Entry> entry : verifications.get(index).cases.entrySet()) {
        points
            .computeIfAbsent(entry.getKey(), unused -> new ArrayList<>())
            .add(new Point(index, entry.getValue()));
      }
    }
    return points;
  }

  /**
   * Whether a verdict was {@code FLAKY}, or the case switched between agreeing and disagreeing at
   * least twice with an unchanged digest. {@code COULD_NOT_RUN} entries are ignored.
   */
  static boolean isFlaky(List<Point> points) {
    int transitionCount = 0;
    @Nullable Entry previous = null;
    for (Point point : points) {
      Entry entry = point.entry;
      if (entry.verdict == Verdict.FLAKY) {
        return true;
      }
      if (entry.verdict != Verdict.COULD_NOT_RUN) {
        if (previous == null || !previous.digest.equals(entry.digest)) {
          transitionCount = 0;
        } else if (previous.verdict.isDisagreement() != entry.verdict.isDisagreement()) {
          transitionCount++;
        }
        previous = entry;
      }
    }
    return transitionCount >= 2;
  }

  /** Whether the digest changed between the last confirmation and the disagreement after it. */
  static boolean isFailingSinceEdit(List<Point> points) {
    @Nullable Entry firstFailure = null;
    for (int index = points.size() - 1; index >= 0; index--) {
      Entry entry = points.get(index).entry;
      if (entry.verdict == Verdict.CONFIRMED) {
        return firstFailure != null && !firstFailure.digest.equals(entry.digest);
      }
      if (entry.verdict.isDisagreement()) {
        firstFailure = entry;
      }
    }
    return false;
  }

  private static Verification createVerification(Results results) {
    Map<String, List<RunResult>> runs = results.groupRunsByCase();
    Map<Verdict, Integer> counts = new EnumMap<>(Verdict.class);
    Map<String, Entry> cases = new TreeMap<>();
    for (CaseResult result : results.cases()) {
      Verdict verdict = result.verdict();
      CaseFiles files = result.files();
      if (verdict != null) {
        counts.merge(verdict, 1, Integer::sum);
        cases.put(
            result.id(),
            new Entry(
                verdict,
                runs.getOrDefault(result.id(), List.of()).stream()
                    .mapToLong(RunResult::millis)
                    .sum(),
                files == null
                    ? ""
                    : files
                        .digest()
                        .substring(0, Math.min(DIGEST_LENGTH, files.digest().length()))));
      }
    }
    return new Verification(results.startedAt(), results.millis(), counts, cases);
  }

  private static List<Verification> applyRetentionLimits(List<Verification> allVerifications) {
    Map<String, Integer> entryCounts = new HashMap<>();
    List<Verification> retained = new ArrayList<>();
    for (int index = allVerifications.size() - 1; index >= 0; index--) {
      Verification verification = allVerifications.get(index);
      Map<String, Entry> cases = new TreeMap<>();
      verification.cases.forEach(
          (id, entry) -> {
            if ((entryCounts.containsKey(id) || entryCounts.size() < MAX_CASES)
                && entryCounts.merge(id, 1, Integer::sum) <= ENTRIES_PER_CASE) {
              cases.put(id, entry);
            }
          });
      if (!cases.isEmpty()) {
        retained.add(
            new Verification(
                verification.startedAt, verification.millis, verification.counts, cases));
      }
    }
    Collections.reverse(retained);
    return retained;
  }
}
