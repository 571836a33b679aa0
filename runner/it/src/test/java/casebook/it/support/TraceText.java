package casebook.it.support;

import static java.util.stream.Collectors.joining;

import casebook.model.Cause;
import java.util.List;

/** Formats a recorded cause chain as {@code Throwable.printStackTrace} does. */
public final class TraceText {
  private TraceText() {}

  public static String format(List<Cause> trace) {
    return trace.stream()
        .map(
            cause ->
                cause.className()
                    + (cause.message().isEmpty() ? "" : ": " + cause.message())
                    + cause.frames().stream().map(frame -> "\n\tat " + frame).collect(joining()))
        .collect(joining("\nCaused by: ", "", "\n"));
  }
}
