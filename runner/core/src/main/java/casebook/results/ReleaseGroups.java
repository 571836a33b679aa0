package casebook.results;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Groups adjacent releases that have an equal key, such as an outcome or a cell. */
public final class ReleaseGroups {
  private ReleaseGroups() {}

  /** Splits {@code releases} wherever the key changes. No group is empty. A key may be null. */
  public static <T> List<List<T>> groupAdjacent(
      Collection<T> releases, Function<T, @Nullable Object> getKey) {
    List<List<T>> groups = new ArrayList<>();
    Object previousKey = null;
    for (T release : releases) {
      Object key = getKey.apply(release);
      if (groups.isEmpty() || !Objects.equals(key, previousKey)) {
        groups.add(new ArrayList<>());
      }
      groups.get(groups.size() - 1).add(release);
      previousKey = key;
    }
    return groups;
  }
}
