package casebook.commands.shrink;

import casebook.table.UserTable;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The remaining rows and columns of a table.
 *
 * @param rowCount null while the table consists of original files
 */
public record TableSize(
    @JsonProperty("name") String name,
    @JsonProperty("rows") @Nullable Long rowCount,
    @JsonProperty("columns") List<String> columns) {
  /** Returns text such as "sales: 2 rows, 1 column". */
  public String formatSummary(UserTable table) {
    return rowCount == null
        ? "%s: %s of %s"
            .formatted(
                name,
                formatCount(table.parts().size(), "whole file"),
                formatCount(table.getByteCount(), "byte"))
        : "%s: %s, %s"
            .formatted(name, formatCount(rowCount, "row"), formatCount(columns.size(), "column"));
  }

  private static String formatCount(long count, String noun) {
    return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : "s");
  }
}
