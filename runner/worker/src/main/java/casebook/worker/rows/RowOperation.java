package casebook.worker.rows;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** The observed step of a {@link RowTask}. */
public interface RowOperation extends Serializable {
  /** Replies with the source's {@link RowReply.Schema}. */
  final class ReadSchema implements RowOperation {
    private static final long serialVersionUID = 1;
  }

  /** Replies with the source's {@link RowReply.Splits}. */
  final class CountRows implements RowOperation {
    private static final long serialVersionUID = 1;
  }

  /** Returns the selected rows. */
  final class ReadRows implements RowOperation {
    private static final long serialVersionUID = 1;
  }

  /** Writes the selected rows to a new directory. */
  final class WriteRows implements RowOperation {
    private static final long serialVersionUID = 1;

    public final String format;
    public final String directory;
    public final ArrayList<String> partitionColumns;
    public final ArrayList<String> droppedColumns;
    public final boolean mergeFiles;

    public WriteRows(
        String format,
        String directory,
        List<String> partitionColumns,
        Collection<String> droppedColumns,
        boolean mergeFiles) {
      this.format = format;
      this.directory = directory;
      this.partitionColumns = new ArrayList<>(partitionColumns);
      this.droppedColumns = new ArrayList<>(droppedColumns);
      this.mergeFiles = mergeFiles;
    }
  }

  /** Computes the result of a query and discards it. */
  final class RunQuery implements RowOperation {
    private static final long serialVersionUID = 1;

    public final String query;

    public RunQuery(String query) {
      this.query = query;
    }
  }

  /**
   * Returns, for each selected row that crashes a query, its index, true and its cells. A row with
   * false has the index at which a task stopped early.
   */
  final class FindFailingRows implements RowOperation {
    private static final long serialVersionUID = 1;

    public final String query;
    public final String errorClass;

    /** A substring of one stack frame of the crash. */
    public final String frame;

    public final boolean firstRowOnly;

    public FindFailingRows(String query, String errorClass, String frame, boolean firstRowOnly) {
      this.query = query;
      this.errorClass = errorClass;
      this.frame = frame;
      this.firstRowOnly = firstRowOnly;
    }
  }
}
