package casebook.worker.rows;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A request to define views, select rows, run set-up statements and then run one operation. */
public final class RowTask implements Serializable {
  /** The view that a selection or an operation reads. */
  public static final String SOURCE_VIEW = "casebook_source";

  /** The view of the selected rows. */
  public static final String SELECTION_VIEW = "casebook_selection";

  private static final long serialVersionUID = 1;

  public final ArrayList<String> definitions;
  public final @Nullable RowSelection selection;
  public final ArrayList<String> setUpStatements;
  public final RowOperation operation;

  public RowTask(
      List<String> definitions,
      @Nullable RowSelection selection,
      List<String> setUpStatements,
      RowOperation operation) {
    this.definitions = new ArrayList<>(definitions);
    this.selection = selection;
    this.setUpStatements = new ArrayList<>(setUpStatements);
    this.operation = operation;
  }
}
