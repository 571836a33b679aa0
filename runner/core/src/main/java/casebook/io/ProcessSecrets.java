package casebook.io;

import java.util.ArrayList;
import java.util.List;

/** The secrets of the process as a whole: those of its environment and of the running command. */
public final class ProcessSecrets {
  private static final SecretMasker ENVIRONMENT =
      SecretMasker.create().withEnvironment(System.getenv());
  private static final List<SecretMasker> REGISTERED = new ArrayList<>();
  private static volatile SecretMasker combined = ENVIRONMENT;

  private ProcessSecrets() {}

  /** Ends a registration when it is closed. */
  public interface Registration extends AutoCloseable {
    @Override
    void close();
  }

  public static SecretMasker getMasker() {
    return combined;
  }

  /** Adds the secrets of {@code masker} to {@link #getMasker} until the result is closed. */
  public static Registration register(SecretMasker masker) {
    update(() -> REGISTERED.add(masker));
    return () -> update(() -> REGISTERED.remove(masker));
  }

  private static synchronized void update(Runnable change) {
    change.run();
    combined = REGISTERED.stream().reduce(ENVIRONMENT, SecretMasker::merge);
  }
}
