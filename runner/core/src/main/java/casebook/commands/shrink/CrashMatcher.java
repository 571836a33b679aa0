package casebook.commands.shrink;

import static java.util.stream.Collectors.toSet;

import casebook.judge.ResultComparator;
import casebook.model.Observation;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Decides whether smaller tables give the same crash: the same class, throwing frame and message.
 *
 * <p>Some messages hold a sum or a position, which changes with every subset. After many candidates
 * in a row that differ in the message alone, any message is accepted that quotes nothing new from
 * the script; one that does is caused by the script's own constants, not by the rows.
 */
final class CrashMatcher {
  private static final int MAX_CONSECUTIVE_MISMATCHES = 12;
  private static final Pattern PATH = Pattern.compile("(?<!\\w)(file:)?/+[^\\s/]+/[^\\s'\"`]*");
  // With its error code, the comparator would read only the quoted parts of a message.
  private static final Pattern ERROR_CODE = Pattern.compile("^\\s*\\[[A-Z][A-Z0-9_.]+]");
  private static final Pattern WORD_SEPARATOR = Pattern.compile("[^\\p{L}\\p{N}]+");

  private final Observation.Thrown original;
  private final Set<String> scriptOnlyWords;
  private int mismatchCount;

  CrashMatcher(Observation.Thrown original, String scriptText) {
    this.original = normalizeMessages(original);
    scriptOnlyWords = new HashSet<>(splitWords(scriptText));
    scriptOnlyWords.removeAll(splitWords(this.original.getRootCause().getSummary()));
  }

  /** Whether a candidate shows this crash. Call it once for each candidate, in order. */
  boolean acceptCandidate(Observation observation) {
    if (!isSimilar(observation)) {
      return false;
    }
    if (mismatchCount >= MAX_CONSECUTIVE_MISMATCHES) {
      return true;
    }
    boolean same =
        ResultComparator.isSameError(original, normalizeMessages((Observation.Thrown) observation));
    mismatchCount = same ? 0 : mismatchCount + 1;
    return same;
  }

  /** Whether it is this crash, possibly on another value of the tables. */
  boolean isSimilar(Observation observation) {
    return isSameKind(observation)
        && splitWords(
                normalizeMessages((Observation.Thrown) observation).getRootCause().getSummary())
            .stream()
            .noneMatch(scriptOnlyWords::contains);
  }

  /** Whether the last statement throws the same class from the same frame. */
  boolean isSameKind(Observation observation) {
    return observation instanceof Observation.Thrown thrown
        && !thrown.inSetUp()
        && thrown.getRootCause().className().equals(original.getRootCause().className())
        && thrown
            .getRootCause()
            .findThrowingFrame()
            .equals(original.getRootCause().findThrowingFrame());
  }

  /** Removes paths, because each candidate has its own directory. */
  private static Observation.Thrown normalizeMessages(Observation.Thrown thrown) {
    return (Observation.Thrown)
        thrown.mapText(
            message -> PATH.matcher(ERROR_CODE.matcher(message).replaceFirst("")).replaceAll(""));
  }

  // A single digit is in most scripts and in most positions, so it is no evidence.
  private static Set<String> splitWords(String text) {
    return WORD_SEPARATOR
        .splitAsStream(text)
        .filter(word -> !word.matches("\\d?"))
        .collect(toSet());
  }
}
