package casebook.worker.internal;

import java.io.IOException;

/** No run of this release can use the cluster. The message is reported as the reason. */
public final class ClusterUnusableException extends IOException {
  private static final long serialVersionUID = 1;

  public ClusterUnusableException(String message) {
    super(message);
  }
}
