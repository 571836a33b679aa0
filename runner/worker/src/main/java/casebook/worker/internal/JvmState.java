package casebook.worker.internal;

import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.TimeZone;
import java.util.stream.Stream;

/** The JVM-wide defaults that a case may change, saved before a run and put back after it. */
final class JvmState {
  private final TimeZone timeZone = TimeZone.getDefault();
  private final Locale locale = Locale.getDefault();
  private final Properties properties = (Properties) System.getProperties().clone();
  private final ClassLoader contextLoader = Thread.currentThread().getContextClassLoader();

  void restore() {
    TimeZone.setDefault(timeZone);
    Locale.setDefault(locale);
    System.setProperties(properties);
    Thread.currentThread().setContextClassLoader(contextLoader);
  }

  /** Whether any thread is still inside one of these classes. */
  static boolean isRunning(List<String> classNames) {
    return !classNames.isEmpty()
        && Thread.getAllStackTraces().values().stream()
            .flatMap(Stream::of)
            .anyMatch(frame -> classNames.contains(frame.getClassName()));
  }
}
