package casebook.commands.trial;

import casebook.model.Multisets;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One answer's rows in their own order, split for display.
 *
 * @param shared those that every other answer has too
 */
public record RowDiff(List<List<@Nullable String>> differing, List<List<@Nullable String>> shared) {
  /** Splits {@code rows} by exact comparison with each of {@code answers}. */
  public static RowDiff of(
      List<List<@Nullable String>> rows,
      List<List<List<@Nullable String>>> answers,
      boolean ordered) {
    BitSet unmatched = new BitSet();
    answers.forEach(answer -> unmatched.or(Multisets.findUnmatchedIndexes(rows, answer)));
    RowDiff diff = new RowDiff(new ArrayList<>(), new ArrayList<>());
    for (int index = 0; index < rows.size(); index++) {
      int rowIndex = index;
      List<@Nullable String> row = rows.get(index);
      boolean isShared =
          ordered
              ? answers.stream()
                  .allMatch(other -> rowIndex < other.size() && other.get(rowIndex).equals(row))
              : !unmatched.get(index);
      (isShared ? diff.shared : diff.differing).add(row);
    }
    return diff;
  }
}
