package casebook.table;

import java.util.Arrays;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** An immutable set of row, column or file indexes, stored as ranges. */
public final class IndexSet {
  public static final IndexSet EMPTY = new IndexSet(new long[0]);

  // The start and the exclusive end of each range, strictly ascending.
  private final long[] bounds;

  private IndexSet(long[] bounds) {
    this.bounds = bounds;
  }

  public static IndexSet range(long start, long end) {
    return start < end ? new IndexSet(new long[] {start, end}) : EMPTY;
  }

  public static IndexSet of(LongStream indexes) {
    long[] sorted = indexes.sorted().distinct().toArray();
    LongStream.Builder bounds = LongStream.builder();
    for (int index = 0; index < sorted.length; index++) {
      if (index == 0 || sorted[index - 1] + 1 < sorted[index]) {
        bounds.add(sorted[index]);
      }
      if (index == sorted.length - 1 || sorted[index] + 1 < sorted[index + 1]) {
        bounds.add(sorted[index] + 1);
      }
    }
    return new IndexSet(bounds.build().toArray());
  }

  public long size() {
    long size = 0;
    for (int index = 0; index < bounds.length; index += 2) {
      size += bounds[index + 1] - bounds[index];
    }
    return size;
  }

  public boolean isEmpty() {
    return bounds.length == 0;
  }

  public boolean contains(long value) {
    int searchResult = Arrays.binarySearch(bounds, value);
    return (searchResult >= 0 ? searchResult : -searchResult - 2) % 2 == 0;
  }

  public LongStream stream() {
    return IntStream.range(0, bounds.length / 2)
        .boxed()
        .flatMapToLong(range -> LongStream.range(bounds[2 * range], bounds[2 * range + 1]));
  }

  /** Returns the elements at positions {@code from} (inclusive) to {@code to} (exclusive). */
  public IndexSet slice(long from, long to) {
    LongStream.Builder sliced = LongStream.builder();
    long precedingCount = 0;
    for (int index = 0; index < bounds.length; index += 2) {
      long length = bounds[index + 1] - bounds[index];
      long start = Math.max(0, from - precedingCount);
      long end = Math.min(length, to - precedingCount);
      if (start < end) {
        sliced.add(bounds[index] + start).add(bounds[index] + end);
      }
      precedingCount += length;
    }
    return new IndexSet(sliced.build().toArray());
  }

  public IndexSet union(IndexSet other) {
    return combine(other, (inThis, inOther) -> inThis || inOther);
  }

  public IndexSet intersect(IndexSet other) {
    return combine(other, (inThis, inOther) -> inThis && inOther);
  }

  public IndexSet minus(IndexSet other) {
    return combine(other, (inThis, inOther) -> inThis && !inOther);
  }

  /** Returns the start and the exclusive end of each range, ascending. */
  public LongStream streamBounds() {
    return LongStream.of(bounds);
  }

  private IndexSet combine(IndexSet other, BiPredicate<Boolean, Boolean> operator) {
    LongStream.Builder combined = LongStream.builder();
    boolean inside = false;
    for (long bound : LongStream.concat(streamBounds(), other.streamBounds()).sorted().toArray()) {
      if (operator.test(contains(bound), other.contains(bound)) != inside) {
        combined.add(bound);
        inside = !inside;
      }
    }
    return new IndexSet(combined.build().toArray());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof IndexSet indexes && Arrays.equals(bounds, indexes.bounds);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(bounds);
  }

  @Override
  public String toString() {
    return Arrays.toString(bounds);
  }
}
