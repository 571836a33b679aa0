package casebook.commands.udaf;

/** The check cannot reach a verdict. The message is for the user. */
final class CheckAbortedException extends RuntimeException {
  private static final long serialVersionUID = 1;

  CheckAbortedException(String reason) {
    super(reason);
  }
}
