package casebook.io;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Suggests corrections for a mistyped name. */
public final class NameSuggester {
  private static final int MAX_LISTED_NAMES = 8;

  private NameSuggester() {}

  /** Returns a message such as "unknown key `symtom`; did you mean `symptom`?". */
  public static String formatUnknownName(String kind, String name, Collection<String> knownNames) {
    String lowerCaseName = name.toLowerCase(Locale.ROOT);
    Function<String, Integer> distance =
        candidate ->
            lowerCaseName.length() > 2 && candidate.contains(lowerCaseName)
                ? 1
                : LevenshteinDistance.getDefaultInstance()
                    .apply(lowerCaseName, candidate.toLowerCase(Locale.ROOT));
    // A longer common prefix breaks a tie in edit distance: 3.5.1 before 3.1.11 for 3.5.11.
    List<String> nearest =
        knownNames.stream()
            .sorted(
                comparing(distance)
                    .thenComparing(candidate -> -getCommonPrefixLength(lowerCaseName, candidate)))
            .limit(3)
            .toList();
    List<String> suggestions =
        nearest.stream()
            .filter(
                candidate ->
                    distance.apply(candidate)
                        <= Math.min(distance.apply(nearest.get(0)), Math.max(2, name.length() / 3)))
            .toList();
    String prefix = "unknown " + kind + " `" + name + "`";
    if (!suggestions.isEmpty()) {
      return prefix + "; did you mean " + joinQuoted(suggestions, " or ") + "?";
    }
    if (knownNames.isEmpty()) {
      return prefix;
    }
    return knownNames.size() <= MAX_LISTED_NAMES
        ? prefix + "; there are " + joinQuoted(knownNames, ", ")
        : prefix + "; the nearest are " + joinQuoted(nearest, ", ");
  }

  private static int getCommonPrefixLength(String left, String right) {
    return Arrays.mismatch(left.toCharArray(), right.toCharArray());
  }

  private static String joinQuoted(Collection<String> names, String separator) {
    return names.stream().map(name -> "`" + name + "`").collect(joining(separator));
  }
}
