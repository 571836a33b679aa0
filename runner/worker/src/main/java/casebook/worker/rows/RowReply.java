package casebook.worker.rows;

import java.io.Serializable;

/** The reply to a {@link RowOperation} that does not return rows. */
public interface RowReply extends Serializable {
  /** The name and the SQL type of each column. */
  final class Schema implements RowReply {
    private static final long serialVersionUID = 1;

    public final String[] columnNames;
    public final String[] columnTypes;

    public Schema(String[] columnNames, String[] columnTypes) {
      this.columnNames = columnNames;
      this.columnTypes = columnTypes;
    }
  }

  /** The file name and the row count of each split, in row order. */
  final class Splits implements RowReply {
    private static final long serialVersionUID = 1;

    public final String[] fileNames;
    public final long[] rowCounts;

    public Splits(String[] fileNames, long[] rowCounts) {
      this.fileNames = fileNames;
      this.rowCounts = rowCounts;
    }
  }
}
