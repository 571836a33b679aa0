package casebook.reports.page;

import static org.assertj.core.api.Assertions.assertThat;

import casebook.model.Answer;
import casebook.reports.page.RowComparison.Row;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class RowComparisonTest {
  @Test
  void pairsUnorderedRowsByFewestDifferences() {
    RowComparison rows =
        RowComparison.of(
            List.of(List.of("a", "1"), Arrays.asList("b", null), List.of("z", "9")),
            List.of(List.of("b", "null"), List.of("a", "1")),
            false);

    assertThat(rows.left())
        .containsExactly(
            new Row(List.of("a", "1"), List.of(), false),
            new Row(Arrays.asList("b", null), List.of(1), false),
            new Row(List.of("z", "9"), List.of(), true));
    assertThat(rows.right())
        .containsExactly(
            new Row(List.of("a", "1"), List.of(), false),
            new Row(List.of("b", "null"), List.of(1), false));
  }

  @Test
  void truncationRetainsDifferingRow() {
    List<List<String>> originalRows =
        IntStream.range(0, 10_000).mapToObj(row -> List.of("" + row)).toList();
    List<List<String>> modifiedRows = new ArrayList<>(originalRows);
    modifiedRows.set(9_000, List.of("odd"));

    assertThat(RowComparison.of(originalRows, modifiedRows, false).right())
        .hasSize(RowComparison.MAX_ROWS)
        .contains(new Row(List.of("odd"), List.of(0), false));
  }

  @Property(seed = "1", tries = 500)
  void marksDifferencesIfAndOnlyIfRowsDoNotMatch(
      @ForAll("generateTables") List<List<String>> left,
      @ForAll("generateTables") List<List<String>> right,
      @ForAll boolean ordered) {
    RowComparison rows = RowComparison.of(left, right, ordered);

    assertThat(
            Stream.concat(rows.left().stream(), rows.right().stream())
                .allMatch(row -> !row.unpaired() && row.differing().isEmpty()))
        .isEqualTo(new Answer.Rows(left).matches(right, ordered));
    assertThat(rows.right()).extracting(Row::cells).containsExactlyInAnyOrderElementsOf(right);
  }

  @Provide
  Arbitrary<List<List<String>>> generateTables() {
    return Arbitraries.of("a", "b").list().ofMinSize(1).ofMaxSize(2).list().ofMaxSize(3);
  }
}
