package casebook.worker.internal;

/** Sources do not compile against the release. The message has each error's file and line. */
public final class CompilationException extends Exception {
  private static final long serialVersionUID = 1;

  CompilationException(String errors) {
    super(errors, null, false, false);
  }
}
