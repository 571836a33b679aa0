package casebook.execute;

import casebook.model.Cause;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Recognises a native library that this platform lacks, which is not evidence of a bug. */
final class NativeLibraryFailures {
  private static final Pattern LOADER_FRAME = Pattern.compile("\\.load\\w*\\(");
  private static final String SNAPPY = "org.xerial.snappy.Snappy";
  private static final String PRESTO_LOADER =
      "com.facebook.presto.hadoop.HadoopNative.loadLibrary(";

  private NativeLibraryFailures() {}

  /** The exception in {@code causes} that reports the failed load, if there is one. */
  static Optional<Cause> find(List<Cause> causes) {
    return causes.stream().filter(NativeLibraryFailures::isLoadFailure).findFirst();
  }

  private static boolean isLoadFailure(Cause cause) {
    return switch (cause.className()) {
      // Outside a loader, this error is a call to an unlinked method: a mistake that a case can
      // show.
      case "java.lang.UnsatisfiedLinkError" ->
          cause.frames().stream().anyMatch(frame -> LOADER_FRAME.matcher(frame).find());
      case "org.xerial.snappy.SnappyError" ->
          cause.message().contains("FAILED_TO_LOAD_NATIVE_LIBRARY");
      // What a second task gets while the first fails to load the library.
      case "java.lang.NoClassDefFoundError" ->
          cause.message().equals("Could not initialize class " + SNAPPY);
      default -> cause.frames().stream().anyMatch(frame -> frame.startsWith(PRESTO_LOADER));
    };
  }
}
