package casebook.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A result that a case declares for a run: its symptom, or the expected result. */
public sealed interface Answer {
  /** Rows of text cells; a null cell is NULL. */
  record Rows(List<List<@Nullable String>> rows) implements Answer {
    /** Compares with {@code other} as a list if {@code ordered}, and otherwise as a multiset. */
    public boolean matches(List<List<@Nullable String>> other, boolean ordered) {
      return Multisets.areEqual(rows, other, ordered);
    }
  }

  /** An exception of exactly this class, whose message and some frame contain these substrings. */
  record Thrown(String className, @Nullable String message, @Nullable String frame)
      implements Answer {
    public boolean matches(String thrownClass, String thrownMessage, List<String> frames) {
      return className.equals(thrownClass)
          && (message == null || thrownMessage.contains(message))
          && (frame == null || frames.stream().anyMatch(candidate -> candidate.contains(frame)));
    }
  }
}
