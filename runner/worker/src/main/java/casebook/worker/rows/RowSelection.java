package casebook.worker.rows;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** The rows of {@link RowTask#SOURCE_VIEW} that make up {@link RowTask#SELECTION_VIEW}. */
public final class RowSelection implements Serializable {
  private static final long serialVersionUID = 1;

  /** The row count of each split, as {@link RowOperation.CountRows} returned it. */
  public final long[] splitRowCounts;

  /** The start and the exclusive end of each range of row indexes, ascending. */
  public final long[] bounds;

  /** If not null, the rows are JSON lines, which are parsed with this view's schema. */
  public final @Nullable String jsonSchemaView;

  public RowSelection(long[] splitRowCounts, long[] bounds, @Nullable String jsonSchemaView) {
    this.splitRowCounts = splitRowCounts;
    this.bounds = bounds;
    this.jsonSchemaView = jsonSchemaView;
  }
}
