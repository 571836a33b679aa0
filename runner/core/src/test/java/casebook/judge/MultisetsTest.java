package casebook.judge;

import static org.assertj.core.api.Assertions.assertThat;

import casebook.model.Multisets;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Belongs to the judge's tests, because the mutation run selects those by package. */
class MultisetsTest {
  @Test
  void countsDuplicates() {
    assertThat(Multisets.countElements(List.of("a", "b", "a"))).isEqualTo(Map.of("a", 2L, "b", 1L));
  }

  @Test
  void comparesOrderOnlyIfOrdered() {
    assertThat(Multisets.areEqual(List.of(1, 2), List.of(2, 1), false)).isTrue();
    assertThat(Multisets.areEqual(List.of(1, 2), List.of(2, 1), true)).isFalse();
    assertThat(Multisets.areEqual(List.of(1, 2), List.of(1, 2), true)).isTrue();
    assertThat(Multisets.areEqual(List.of(1, 1, 2), List.of(1, 2, 2), false)).isFalse();
  }

  @Test
  void differenceContainsAbsentElementsAndLastSurplusDuplicates() {
    assertThat(
            Multisets.findUnmatchedIndexes(
                List.of("a", "b", "a", "c", "a"), List.of("c", "a", "a", "c", "d"))
                .stream())
        .containsExactly(1, 4);
  }
}
