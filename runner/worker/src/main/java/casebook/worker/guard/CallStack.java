package casebook.worker.guard;

import java.util.ArrayList;
import java.util.List;

/** The frames of the current thread that led to a security check, innermost first. */
final class CallStack {
  private static final String[] JDK_PREFIXES = {"java.", "javax.", "jdk.", "sun.", "com.sun."};
  private static final String[] REFLECTION_PREFIXES = {
    "java.lang.reflect.", "jdk.internal.reflect.", "sun.reflect."
  };

  // Each frame is "className.methodName".
  private final List<String> frames = new ArrayList<>();

  CallStack() {
    for (StackTraceElement element : new Throwable().getStackTrace()) {
      String frame = element.getClassName() + "." + element.getMethodName();
      if (!frame.startsWith("casebook.worker.guard.") && !hasPrefix(frame, REFLECTION_PREFIXES)) {
        frames.add(frame);
      }
    }
  }

  /** Whether any frame starts with one of {@code prefixes}. */
  boolean contains(String... prefixes) {
    for (String frame : frames) {
      if (hasPrefix(frame, prefixes)) {
        return true;
      }
    }
    return false;
  }

  /** Whether Casebook made the call itself, with no engine code or user code in between. */
  boolean isCasebookOnly() {
    for (String frame : frames) {
      if (!frame.startsWith("casebook.") && !hasPrefix(frame, JDK_PREFIXES)) {
        return false;
      }
    }
    return contains("casebook.");
  }

  /** Whether the caller of {@code System.load} is in the JDK or matches {@code prefixes}. */
  boolean isLibraryLoadedBy(String... prefixes) {
    for (String frame : frames) {
      if (!hasPrefix(frame, "java.lang.System.", "java.lang.Runtime.")) {
        return hasPrefix(frame, JDK_PREFIXES) || hasPrefix(frame, prefixes);
      }
    }
    return false;
  }

  private static boolean hasPrefix(String frame, String... prefixes) {
    for (String prefix : prefixes) {
      if (frame.startsWith(prefix)) {
        return true;
      }
    }
    return false;
  }
}
