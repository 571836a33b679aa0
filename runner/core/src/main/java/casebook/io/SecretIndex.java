package casebook.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.Base64;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.text.StringEscapeUtils;

/** Finds known secret values in a text: verbatim, escaped, wrapped or truncated. */
final class SecretIndex {
  private static final int MIN_FRAGMENT_LENGTH = 6;
  private static final int MIN_UNMARKED_FRAGMENT_LENGTH = 8;
  private static final Pattern DELIMITER = Pattern.compile("[;'\"`]\\W");

  private final AhoCorasick commonWords;
  private final AhoCorasick verbatimValues;
  private final AhoCorasick normalizedValues;
  private final AhoCorasick fragments;

  SecretIndex(Collection<String> values) {
    Set<String> common = new HashSet<>();
    Set<String> verbatim = new HashSet<>();
    Set<String> normalized = new HashSet<>();
    Set<String> grams = new HashSet<>();
    for (String value : values) {
      if (SecretValues.isCommon(value)) {
        common.add(value);
        continue;
      }
      verbatim.add(value);
      verbatim.add(URLEncoder.encode(value, UTF_8));
      verbatim.add(StringEscapeUtils.escapeJava(value));
      verbatim.add(StringEscapeUtils.escapeXml10(value));
      verbatim.add(Base64.getEncoder().withoutPadding().encodeToString(value.getBytes(UTF_8)));
      // A backslash or "%" in the value is either an escape or a literal character.
      for (String form :
          List.of(
              new NormalizedText(value).getCharacters().toString(),
              value.replaceAll("[^A-Za-z0-9]", ""))) {
        if (form.length() >= MIN_FRAGMENT_LENGTH && !SecretValues.isCommon(form)) {
          normalized.add(form);
        }
        // A URL or a list of parameters has fragments that are not secret, such as a date.
        if (!value.contains("://") && !value.matches("(?s)\\??\\w++=.*&.*")) {
          for (int start = 0; start + MIN_FRAGMENT_LENGTH <= form.length(); start++) {
            grams.add(form.substring(start, start + MIN_FRAGMENT_LENGTH));
          }
        }
      }
    }
    commonWords = new AhoCorasick(common);
    verbatimValues = new AhoCorasick(verbatim);
    normalizedValues = new AhoCorasick(normalized);
    fragments = new AhoCorasick(grams);
  }

  /** The occurrences are in no order, and may overlap. */
  List<SecretOccurrence> findSecrets(String text) {
    List<SecretOccurrence> found = new ArrayList<>();
    verbatimValues.search(text, (start, end) -> found.add(new SecretOccurrence(start, end, "")));
    commonWords.search(
        text,
        (start, end) -> {
          if (!continuesName(text, start - 1, -1) && !continuesName(text, end, 1)) {
            found.add(new SecretOccurrence(start, end, ""));
          }
        });
    if (text.length() < MIN_FRAGMENT_LENGTH
        || (normalizedValues.isEmpty() && fragments.isEmpty())) {
      return found;
    }
    NormalizedText normalized = new NormalizedText(text);
    CharSequence characters = normalized.getCharacters();
    BitSet wholeMatches = new BitSet();
    normalizedValues.search(
        characters,
        (start, end) -> {
          found.add(normalized.toOriginalRange(start, end));
          wholeMatches.set(start, end);
        });
    BitSet gramStarts = new BitSet();
    fragments.search(
        characters,
        (start, end) -> {
          // A fragment must not extend a whole match past the end of its literal or statement.
          if (wholeMatches.get(start) == wholeMatches.get(end - 1)
              || !DELIMITER.matcher(normalized.toOriginalRange(start, end).getValue(text)).find()) {
            gramStarts.set(start);
          }
        });
    for (int start = gramStarts.nextSetBit(0); start >= 0; ) {
      int next = gramStarts.nextClearBit(start);
      int end = next - 1 + MIN_FRAGMENT_LENGTH;
      SecretOccurrence range = normalized.toOriginalRange(start, end);
      if (isNextToEllipsis(text, range)
          || SecretValues.looksGenerated(
              characters.subSequence(start, end).toString(), MIN_UNMARKED_FRAGMENT_LENGTH)) {
        found.add(range);
      }
      start = gramStarts.nextSetBit(next);
    }
    return found;
  }

  private static boolean isNextToEllipsis(String text, SecretOccurrence range) {
    return text.startsWith("...", range.end())
        || text.startsWith("…", range.end())
        || text.startsWith("...", range.start() - 3)
        || text.startsWith("…", range.start() - 1);
  }

  /** Whether a match is part of a longer name, as "spark" is in "org.apache.spark". */
  private static boolean continuesName(String text, int index, int direction) {
    return isAlphanumeric(text, index)
        || (isAlphanumeric(text, index + direction) && "._-/".indexOf(text.charAt(index)) >= 0);
  }

  private static boolean isAlphanumeric(String text, int index) {
    return index >= 0 && index < text.length() && Character.isLetterOrDigit(text.charAt(index));
  }
}
