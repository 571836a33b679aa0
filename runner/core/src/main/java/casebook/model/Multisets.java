package casebook.model;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Operations on lists as multisets, in which duplicates count and order does not. */
public final class Multisets {
  private Multisets() {}

  /** Returns the number of occurrences of each distinct element, in a new mutable map. */
  public static <T> Map<T, Long> countElements(List<T> elements) {
    return elements.stream().collect(groupingBy(element -> element, HashMap::new, counting()));
  }

  /** Compares two lists by index if {@code ordered}, and otherwise as multisets. */
  public static <T> boolean areEqual(List<T> left, List<T> right, boolean ordered) {
    return ordered ? left.equals(right) : countElements(left).equals(countElements(right));
  }

  /**
   * Returns the indexes in {@code elements} of its multiset difference with {@code other}. Of equal
   * elements, the first ones are matched.
   */
  public static <T> BitSet findUnmatchedIndexes(List<T> elements, List<T> other) {
    Map<T, Long> remainingCounts = countElements(other);
    BitSet unmatched = new BitSet();
    for (int index = 0; index < elements.size(); index++) {
      unmatched.set(index, remainingCounts.merge(elements.get(index), -1L, Long::sum) < 0);
    }
    return unmatched;
  }
}
