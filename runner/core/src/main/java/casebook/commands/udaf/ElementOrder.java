package casebook.commands.udaf;

import static java.util.stream.Collectors.joining;

import casebook.worker.udaf.Value;
import casebook.worker.udaf.Value.Kind;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A list's elements in a canonical order, so that two permutations of one list can be paired. */
final class ElementOrder {
  private final List<Value> sortedElements;
  private final List<String> sortedKeys;

  /** For each index in the list, the index of that element in {@code sortedElements}. */
  private final int[] ranks;

  ElementOrder(List<Value> elements) {
    List<String> keys = elements.stream().map(ElementOrder::getSortKey).toList();
    // Rounded keys can tie for distinct numbers, so the exact text breaks ties.
    List<Integer> indexes =
        IntStream.range(0, keys.size())
            .boxed()
            .sorted(
                Comparator.<Integer, String>comparing(keys::get)
                    .thenComparing(index -> ValueFormatter.format(elements.get(index))))
            .toList();
    sortedElements = indexes.stream().map(elements::get).toList();
    sortedKeys = indexes.stream().map(keys::get).toList();
    ranks = new int[indexes.size()];
    for (int rank = 0; rank < ranks.length; rank++) {
      ranks[indexes.get(rank)] = rank;
    }
  }

  List<Value> getSortedElements() {
    return sortedElements;
  }

  boolean isPermutationOf(ElementOrder other) {
    return sortedKeys.equals(other.sortedKeys);
  }

  /**
   * Returns each index such that an element moves across the boundary after it, between this list
   * and {@code permutation}. Equal elements are interchangeable.
   */
  BitSet findCrossedBoundaries(ElementOrder permutation) {
    int[] firstEqualRank = new int[ranks.length];
    for (int rank = 1; rank < ranks.length; rank++) {
      firstEqualRank[rank] =
          sortedElements.get(rank).equals(sortedElements.get(rank - 1))
              ? firstEqualRank[rank - 1]
              : rank;
    }
    // The occurrences of each element in this list's prefix, minus those in the permutation's.
    int[] balance = new int[ranks.length];
    int unmatchedCount = 0;
    BitSet crossed = new BitSet();
    for (int index = 0; index < ranks.length; index++) {
      unmatchedCount += balance[firstEqualRank[ranks[index]]]++ < 0 ? -1 : 1;
      unmatchedCount += balance[firstEqualRank[permutation.ranks[index]]]-- > 0 ? -1 : 1;
      crossed.set(index, unmatchedCount > 0);
    }
    return crossed;
  }

  /** Returns text that is equal for values that differ only in rounding or in nested order. */
  private static String getSortKey(Value value) {
    Stream<String> parts = value.parts.stream().map(ElementOrder::getSortKey);
    return switch (value.kind) {
      case DOUBLE -> round(value.text, 7);
      case FLOAT -> round(value.text, 4);
      case NUMBER -> new BigDecimal(value.text).stripTrailingZeros().toString();
      case LIST, MAP -> parts.sorted().collect(joining(",", "[", "]"));
      case ENTRY, STRUCT, FIELD -> parts.collect(joining(","));
      case STRING ->
          Kind.STRING
              + TextStructure.FRACTION
                  .matcher(value.text)
                  .replaceAll(number -> round(number.group(), 7));
      case NULL, OTHER -> value.kind + value.text;
    };
  }

  private static String round(String text, int digits) {
    double number = Double.parseDouble(text);
    return Double.isFinite(number)
        ? new BigDecimal(number).round(new MathContext(digits)).stripTrailingZeros().toString()
        : text;
  }
}
