package casebook.results;

import casebook.model.Version;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Adjacent releases with equal cells.
 *
 * @param cell null if the releases were never measured
 */
public record ReleaseSpan(
    @JsonProperty("versions") List<String> versions,
    @JsonProperty("cell") ReleaseRecord.@Nullable Cell cell) {
  /** Groups all {@code releases}, oldest first, by their entry in {@code cells}. */
  public static List<ReleaseSpan> of(
      SortedSet<Version> releases, Map<Version, ReleaseRecord.Cell> cells) {
    return ReleaseGroups.groupAdjacent(releases, cells::get).stream()
        .map(
            group ->
                new ReleaseSpan(
                    group.stream().map(Version::text).toList(), cells.get(group.get(0))))
        .toList();
  }

  /** Groups the releases that have a cell. */
  public static List<ReleaseSpan> of(NavigableMap<Version, ReleaseRecord.Cell> cells) {
    return of(cells.navigableKeySet(), cells);
  }

  /**
   * Indexes the cells that match {@code filter} by release. A later span overrides an earlier one.
   */
  public static NavigableMap<Version, ReleaseRecord.Cell> indexCells(
      List<ReleaseSpan> spans, Predicate<ReleaseRecord.Cell> filter) {
    NavigableMap<Version, ReleaseRecord.Cell> cells = new TreeMap<>();
    for (ReleaseSpan span : spans) {
      ReleaseRecord.Cell cell = span.cell;
      if (cell != null && filter.test(cell)) {
        span.versions.forEach(version -> cells.put(new Version(version), cell));
      }
    }
    return cells;
  }
}
