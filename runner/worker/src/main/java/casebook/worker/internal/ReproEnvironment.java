package casebook.worker.internal;

import java.util.Locale;

/** Reads the system properties and environment variables that configure the test. */
public final class ReproEnvironment {
  private ReproEnvironment() {}

  public static String getEngineVersion() {
    return System.getProperty("repro.version", "");
  }

  /** Fails unless the test runs on the JDK that the POM names. */
  public static void requireJdk() {
    String required = System.getProperty("repro.jdk", "");
    String actual = System.getProperty("java.specification.version", "").replaceFirst("^1\\.", "");
    if (!required.isEmpty() && !actual.equals(required) && !Boolean.getBoolean("anyJdk")) {
      throw new IllegalStateException(
          String.format(
              Locale.ROOT,
              "This release needs JDK %s, not %s. Add -Djdk%s.home=DIR, or -DanyJdk to try this one.",
              required,
              actual,
              required));
    }
  }

  /** Returns the environment variable {@code name}, or a placeholder if it is not set. */
  public static String getSecret(String name) {
    return System.getenv().getOrDefault(name, "*****");
  }
}
