package casebook.model;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The evidence that distinguishes a case's exception from other errors with the same class and
 * frame. Only {@code match} reads it, so it is not part of the case's digest.
 *
 * @param requiredText text that the message must contain
 * @param excludedText text that the message must not contain
 * @param frames text that each occurs in some frame of an identifying trace
 * @param function the function that Spark's query context must point to
 * @param names identifiers in the symptom's message that belong to the reproducer
 * @param ambiguous whether other faults produce the same trace, so that none identifies the case
 * @param trigger the condition under which a job hits the bug
 */
public record Clue(
    @Nullable String requiredText,
    @Nullable String excludedText,
    List<String> frames,
    @Nullable String function,
    List<String> names,
    boolean ambiguous,
    @Nullable String trigger) {
  public static final Clue NONE = new Clue(null, null, List.of(), null, List.of(), false, null);

  /** Whether the clue requires evidence that the symptom alone does not. */
  public boolean addsEvidence() {
    return requiredText != null || function != null || !frames.isEmpty();
  }

  /** Checks {@code requiredText} and {@code excludedText}, ignoring letter case. */
  public boolean matches(String message) {
    return (requiredText == null || containsIgnoreCase(message, requiredText))
        && (excludedText == null || !containsIgnoreCase(message, excludedText));
  }

  private static boolean containsIgnoreCase(String message, String text) {
    return message.toLowerCase(Locale.ROOT).contains(text.toLowerCase(Locale.ROOT));
  }
}
