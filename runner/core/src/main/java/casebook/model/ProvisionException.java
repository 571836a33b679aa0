package casebook.model;

import org.jspecify.annotations.Nullable;

/** Jars or a JDK could not be provisioned. The message lists the attempts. */
public final class ProvisionException extends Exception {
  private static final long serialVersionUID = 1;

  /** The category of the failure. */
  public enum Kind {
    /** The repositories answered that they do not have an artifact. */
    NOT_FOUND,
    /** The release exists, but a case's dependency was never published for it. */
    UNSUPPORTED,
    /** Anything else, such as an outage or a wrong checksum. */
    FAILED
  }

  private final Kind kind;

  public ProvisionException(String message, @Nullable Throwable cause) {
    this(message, cause, Kind.FAILED);
  }

  public ProvisionException(String message, @Nullable Throwable cause, Kind kind) {
    super(message, cause);
    this.kind = kind;
  }

  public Kind getKind() {
    return kind;
  }
}
