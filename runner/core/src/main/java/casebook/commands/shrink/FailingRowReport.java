package casebook.commands.shrink;

import casebook.io.SecretMasker;
import casebook.model.Observation;
import casebook.table.UserTable;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rows and files of one table that crash the query.
 *
 * @param remainderResult the query's result without these rows and files; null if there are more
 *     than {@link #MAX_ROW_COUNT} rows, or if no file remains
 */
public record FailingRowReport(
    UserTable table,
    List<FailingRow> rows,
    List<UnreadableFile> unreadableFiles,
    @Nullable Observation remainderResult) {
  public static final int MAX_ROW_COUNT = 100_000;

  /** Masks before a printer truncates the message, as a truncated secret may go undetected. */
  FailingRowReport maskRemainderResult(SecretMasker masker) {
    return new FailingRowReport(
        table,
        rows,
        unreadableFiles,
        remainderResult == null ? null : remainderResult.mapText(masker::mask));
  }

  /**
   * One row that crashes the query.
   *
   * @param position the line number in a text, JSON or CSV file, or else the row number; from 1
   * @param group shared by rows that crash the query only together
   */
  public record FailingRow(
      @JsonProperty("file") String file,
      @JsonProperty("position") long position,
      @JsonProperty("cells") List<@Nullable String> cells,
      @JsonProperty("group") @Nullable Integer group) {}

  /** A file whose rows the failing release cannot decode. */
  public record UnreadableFile(
      @JsonProperty("file") String file, @JsonProperty("error") String error) {}
}
