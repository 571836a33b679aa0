package casebook.reports.page;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toMap;

import casebook.model.Multisets;
import casebook.results.AnswerText;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Two lists of rows with their differences marked. Truncation retains differing rows first. */
record RowComparison(List<Row> left, List<Row> right) {
  static final int MAX_ROWS = 50;

  private static final int MAX_CELL_LENGTH = 1000;

  /**
   * @param differing the indexes of the columns that differ from the paired row
   * @param unpaired whether the other list has no row to pair with this one
   */
  record Row(
      @JsonProperty("cells") List<@Nullable String> cells,
      @JsonProperty("differing") @JsonInclude(JsonInclude.Include.NON_EMPTY)
          List<Integer> differing,
      @JsonProperty("alone") @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean unpaired) {
    private boolean isSame() {
      return !unpaired && differing.isEmpty();
    }
  }

  static RowComparison of(
      List<List<@Nullable String>> left, List<List<@Nullable String>> right, boolean ordered) {
    BitSet unmatchedLeft = findUnmatchedRows(left, right, ordered);
    BitSet unmatchedRight = findUnmatchedRows(right, left, ordered);
    Map<Integer, Integer> pairedIndexes =
        ordered
            ? unmatchedLeft.stream()
                .filter(unmatchedRight::get)
                .boxed()
                .collect(toMap(index -> index, index -> index))
            : pairSimilarRows(left, unmatchedLeft, right, unmatchedRight);
    List<Row> leftRows = new ArrayList<>();
    List<Row> rightRows = new ArrayList<>();
    for (int index = 0; index < left.size(); index++) {
      List<@Nullable String> row = left.get(index);
      Integer partnerIndex = pairedIndexes.get(index);
      if (partnerIndex == null && unmatchedLeft.get(index)) {
        leftRows.add(new Row(row, List.of(), true));
      } else {
        List<@Nullable String> partner = partnerIndex == null ? row : right.get(partnerIndex);
        List<Integer> differing = findDifferingColumns(row, partner);
        leftRows.add(new Row(row, differing, false));
        rightRows.add(new Row(partner, differing, false));
      }
    }
    pairedIndexes.values().forEach(unmatchedRight::clear);
    unmatchedRight.stream()
        .forEach(index -> rightRows.add(new Row(right.get(index), List.of(), true)));
    return new RowComparison(selectDisplayedRows(leftRows), selectDisplayedRows(rightRows));
  }

  /** Returns {@code rows} without marks, for an answer whose counterpart is an error. */
  static List<Row> createUnmarkedRows(List<List<@Nullable String>> rows) {
    return selectDisplayedRows(
        rows.stream().map(cells -> new Row(cells, List.of(), false)).toList());
  }

  /** Returns the indexes of the {@code rows} that have no equal row in {@code other}. */
  private static BitSet findUnmatchedRows(
      List<List<@Nullable String>> rows, List<List<@Nullable String>> other, boolean ordered) {
    if (!ordered) {
      return Multisets.findUnmatchedIndexes(rows, other);
    }
    BitSet unmatched = new BitSet();
    for (int index = 0; index < rows.size(); index++) {
      unmatched.set(index, index >= other.size() || !rows.get(index).equals(other.get(index)));
    }
    return unmatched;
  }

  /** Maps left indexes to right indexes, pairing rows with the fewest differing cells first. */
  private static Map<Integer, Integer> pairSimilarRows(
      List<List<@Nullable String>> left,
      BitSet leftIndexes,
      List<List<@Nullable String>> right,
      BitSet rightIndexes) {
    record Candidate(int left, int right, int distance) {}
    List<Candidate> candidates = new ArrayList<>();
    for (int leftIndex : leftIndexes.stream().limit(MAX_ROWS).toArray()) {
      for (int rightIndex : rightIndexes.stream().limit(MAX_ROWS).toArray()) {
        int distance = findDifferingColumns(left.get(leftIndex), right.get(rightIndex)).size();
        candidates.add(new Candidate(leftIndex, rightIndex, distance));
      }
    }
    candidates.sort(comparing(Candidate::distance));
    Map<Integer, Integer> pairedIndexes = new HashMap<>();
    for (Candidate candidate : candidates) {
      if (!pairedIndexes.containsValue(candidate.right)) {
        pairedIndexes.putIfAbsent(candidate.left, candidate.right);
      }
    }
    return pairedIndexes;
  }

  private static List<Integer> findDifferingColumns(
      List<@Nullable String> leftRow, List<@Nullable String> rightRow) {
    return IntStream.range(0, Math.max(leftRow.size(), rightRow.size()))
        .filter(
            column ->
                column >= Math.min(leftRow.size(), rightRow.size())
                    || !Objects.equals(leftRow.get(column), rightRow.get(column)))
        .boxed()
        .toList();
  }

  private static List<Row> selectDisplayedRows(List<Row> rows) {
    return IntStream.range(0, rows.size())
        .boxed()
        .sorted(comparing(row -> rows.get(row).isSame()))
        .limit(MAX_ROWS)
        .sorted()
        .map(rows::get)
        .map(row -> new Row(truncateCells(row.cells), row.differing, row.unpaired))
        .toList();
  }

  private static List<@Nullable String> truncateCells(List<@Nullable String> cells) {
    List<@Nullable String> truncated = new ArrayList<>();
    cells.forEach(
        cell -> truncated.add(cell == null ? null : AnswerText.truncate(cell, MAX_CELL_LENGTH)));
    return truncated;
  }
}
