package casebook.commands.shrink;

/** A run that {@code shrink} needs did not finish, which is no evidence about the fault. */
final class CouldNotRunException extends RuntimeException {
  private static final long serialVersionUID = 1;

  CouldNotRunException(String message) {
    super(message);
  }
}
