package casebook.commands.match;

import static java.util.stream.Collectors.joining;

import casebook.judge.Outcome;
import casebook.model.Case;
import casebook.model.Side;
import casebook.model.Version;
import casebook.results.ReleaseRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;

/** The measured outcomes of one case: its release record or, if it has none, its two sides. */
final class ReleaseHistory {
  private final NavigableMap<Version, Outcome> outcomes = new TreeMap<>();
  private final NavigableSet<Version> releases = new TreeSet<>();

  /** What is known about a bug on one release. */
  enum Status {
    AFFECTED,
    NOT_AFFECTED,
    /** Not measured, and no measured neighbour that it could inherit the bug from is affected. */
    PROBABLY_NOT_AFFECTED,
    UNKNOWN
  }

  ReleaseHistory(Case testCase) {
    if (testCase.isReleaseCase()) {
      outcomes.put(getVersion(testCase.getFailingSide()), Outcome.SYMPTOM);
      outcomes.put(getVersion(testCase.getFixedSide()), Outcome.CORRECT);
      ReleaseRecord.readCells(testCase)
          .forEach((version, cell) -> outcomes.put(version, cell.outcome()));
      outcomes.values().removeIf(outcome -> outcome == Outcome.COULD_NOT_RUN);
      releases.addAll(testCase.getEngine().releases());
      releases.addAll(outcomes.keySet());
    }
  }

  Status getStatus(Version version) {
    Outcome outcome = outcomes.get(version);
    if (outcome != null) {
      return switch (outcome) {
        case SYMPTOM -> Status.AFFECTED;
        case CORRECT, UNSUPPORTED -> Status.NOT_AFFECTED;
        case OTHER, COULD_NOT_RUN -> Status.UNKNOWN;
      };
    }
    Map.Entry<Version, Outcome> older = outcomes.lowerEntry(version);
    Map.Entry<Version, Outcome> newer = outcomes.higherEntry(version);
    boolean followsFix =
        older != null
            && older.getValue() == Outcome.CORRECT
            && (newer == null
                || newer.getValue() == Outcome.CORRECT
                || !newer.getKey().getReleaseLine().equals(version.getReleaseLine()));
    return followsFix ? Status.PROBABLY_NOT_AFFECTED : Status.UNKNOWN;
  }

  String describeAffected() {
    return describeRanges(version -> outcomes.get(version) == Outcome.SYMPTOM);
  }

  /** Describes the correct releases after the first affected one. */
  String describeFixed() {
    return describeRanges(
        version ->
            outcomes.get(version) == Outcome.CORRECT
                && outcomes.headMap(version).containsValue(Outcome.SYMPTOM));
  }

  /**
   * Describes the engine's listed releases that have no outcome, and the gaps in that list next to
   * an affected release, where the bug may begin or end.
   */
  String describeUnmeasured() {
    List<String> parts = new ArrayList<>();
    parts.add(describeRanges(version -> !outcomes.containsKey(version)));
    outcomes.forEach(
        (version, outcome) -> {
          Map.Entry<Version, Outcome> next = outcomes.higherEntry(version);
          if (next != null
              && (outcome == Outcome.SYMPTOM) != (next.getValue() == Outcome.SYMPTOM)
              && skipsReleases(version, next.getKey())) {
            parts.add("any release between " + version + " and " + next.getKey());
          }
        });
    return parts.stream().filter(part -> !part.isEmpty()).collect(joining(", "));
  }

  /** Whether the first component that differs grows by more than one, or a later one is not 0. */
  private static boolean skipsReleases(Version older, Version newer) {
    String[] from = older.text().split("\\.", -1);
    String[] to = newer.text().split("\\.", -1);
    int index = 0;
    while (index < from.length && index < to.length - 1 && from[index].equals(to[index])) {
      index++;
    }
    String previous = index < from.length ? from[index] : "0";
    if (!previous.matches("\\d{1,9}")
        || !to[index].equals(String.valueOf(Integer.parseInt(previous) + 1))) {
      return true;
    }
    return List.of(to).subList(index + 1, to.length).stream().anyMatch(part -> !part.equals("0"));
  }

  /** Joins consecutive listed releases that satisfy the predicate: "2.0.0-2.2.1, 2.3.0". */
  private String describeRanges(Predicate<Version> included) {
    List<String> ranges = new ArrayList<>();
    Version first = null;
    for (Version version : releases) {
      if (!included.test(version)) {
        first = null;
      } else if (first == null) {
        first = version;
        ranges.add(version.text());
      } else {
        ranges.set(ranges.size() - 1, first + "-" + version);
      }
    }
    return String.join(", ", ranges);
  }

  private static Version getVersion(Side side) {
    return side.release().version();
  }
}
