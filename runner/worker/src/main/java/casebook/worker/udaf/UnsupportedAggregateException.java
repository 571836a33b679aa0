package casebook.worker.udaf;

/** The class cannot be loaded or instantiated. This is not a fault in its logic. */
public final class UnsupportedAggregateException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public UnsupportedAggregateException(String reason) {
    super(reason);
  }
}
