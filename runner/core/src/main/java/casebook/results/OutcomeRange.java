package casebook.results;

import static java.util.stream.Collectors.joining;

import casebook.judge.Outcome;
import casebook.model.Version;
import java.util.List;
import java.util.SortedMap;

/** Adjacent releases of a record that share an outcome. */
public record OutcomeRange(Outcome outcome, Version first, Version last) {
  public static List<OutcomeRange> of(SortedMap<Version, ReleaseRecord.Cell> cells) {
    return ReleaseGroups.groupAdjacent(cells.entrySet(), entry -> entry.getValue().outcome())
        .stream()
        .map(
            group ->
                new OutcomeRange(
                    group.get(0).getValue().outcome(),
                    group.get(0).getKey(),
                    group.get(group.size() - 1).getKey()))
        .toList();
  }

  /** The releases with this outcome, such as "2.0.0-2.2.1, 2.3.0"; empty if there are none. */
  public static String describe(SortedMap<Version, ReleaseRecord.Cell> cells, Outcome outcome) {
    return of(cells).stream()
        .filter(range -> range.outcome == outcome)
        .map(OutcomeRange::toString)
        .collect(joining(", "));
  }

  @Override
  public String toString() {
    return first.equals(last) ? first.text() : first + "-" + last;
  }
}
