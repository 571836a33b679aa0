package casebook.commands.shrink;

import static org.assertj.core.api.Assertions.assertThat;

import casebook.table.IndexSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import net.jqwik.api.constraints.Size;

class DeltaDebuggerTest {
  private static final long TEN_MILLION = 10_000_000;

  @Property(seed = "11", tries = 200)
  void findsExactlyTheRequiredRowsInFewTests(
      @ForAll @Size(min = 1, max = 6) Set<@LongRange(min = 0, max = TEN_MILLION - 1) Long> needed) {
    AtomicInteger tests = new AtomicInteger();

    IndexSet kept =
        DeltaDebugger.minimize(
            IndexSet.range(0, TEN_MILLION),
            rows -> tests.incrementAndGet() > 0 && needed.stream().allMatch(rows::contains));

    assertThat(kept.stream().boxed()).containsExactlyInAnyOrderElementsOf(needed);
    assertThat(tests.get()).isLessThanOrEqualTo(3 * needed.size() * 24);
  }

  /**
   * A fault that any set may show or not, with no order to it: removing a row can bring it back.
   */
  @Property(seed = "12", tries = 500)
  void resultIsOneMinimalForAnyPredicate(
      @ForAll @IntRange(min = 0, max = 60) int size,
      @ForAll long salt,
      @ForAll @IntRange(min = 2, max = 9) int rarity) {
    IndexSet start = IndexSet.range(0, size);
    Predicate<IndexSet> fault =
        rows -> rows.equals(start) || new Random(salt ^ rows.hashCode()).nextInt(rarity) == 0;
    List<IndexSet> tested = new ArrayList<>();

    IndexSet kept = DeltaDebugger.minimize(start, rows -> tested.add(rows) && fault.test(rows));

    assertThat(tested).doesNotHaveDuplicates();
    assertThat(kept).isEqualTo(tested.stream().filter(fault).reduce(start, (one, later) -> later));
    for (long index = 0; index < kept.size(); index++) {
      assertThat(fault).rejects(kept.minus(kept.slice(index, index + 1)));
    }
  }

  @Property(seed = "13", tries = 300)
  void rangesBehaveAsSets(
      @ForAll @Size(max = 25) Set<@LongRange(min = 0, max = 30) Long> left,
      @ForAll @Size(max = 25) Set<@LongRange(min = 0, max = 30) Long> right,
      @ForAll @IntRange(min = 0, max = 30) int skip) {
    IndexSet leftIndexes = of(left.stream());

    assertThat(leftIndexes.union(of(right.stream())))
        .isEqualTo(of(Stream.concat(left.stream(), right.stream())));
    assertThat(leftIndexes.minus(of(right.stream())).stream().boxed())
        .isEqualTo(left.stream().filter(member -> !right.contains(member)).sorted().toList());
    assertThat(leftIndexes.slice(skip, skip + 4))
        .isEqualTo(of(left.stream().sorted().skip(skip).limit(4)));
    assertThat(LongStream.range(-1, 32).filter(leftIndexes::contains).boxed())
        .containsExactlyInAnyOrderElementsOf(left);
  }

  private static IndexSet of(Stream<Long> members) {
    return IndexSet.of(members.mapToLong(member -> member));
  }
}
