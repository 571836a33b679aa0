package casebook.commands.trial;

import casebook.model.Observation;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Determines, from their leading keywords, which statements of a script are not compared. */
final class ComparisonScope {
  private static final Pattern ASSIGNMENT =
      Pattern.compile("(?is)SET\\s+(TIME\\s+ZONE\\b|[^=]+=).*");
  private static final Pattern QUERY =
      Pattern.compile(
          "(?is)[(\\s]*+(SELECT|VALUES|TABLE|(WITH|FROM)(?!.*\\b(INSERT|UPDATE|DELETE|MERGE)\\s))\\b.*");
  private static final Pattern STORED_QUERY =
      Pattern.compile(
          "(?is)(CREATE\\s+(OR\\s+REPLACE\\s+)?VIEW|CACHE\\s+(LAZY\\s+)?TABLE)\\s.*\\b(SELECT|FROM|VALUES)\\b.*");
  private static final Pattern WRITE =
      Pattern.compile(
          "(?is)(INSERT|UPDATE|DELETE|MERGE|COPY|CREATE\\s+(OR\\s+REPLACE\\s+)?TABLE)\\s.*");

  private ComparisonScope() {}

  /** Drops the rows of a final {@code SET}, which repeat the script's text on any release. */
  static Observation removeAssignmentResult(List<String> statements, Observation observation) {
    return observation instanceof Observation.Rows rows
            && ASSIGNMENT.matcher(statements.get(statements.size() - 1)).matches()
        ? new Observation.Rows(List.of(), List.of(), List.of(), rows.writtenTables())
        : observation;
  }

  /**
   * Describes what {@code statements} compute that no comparison covers.
   *
   * @param hasError whether some release threw, so that its written tables were not read
   */
  static List<String> describeExclusions(List<String> statements, boolean hasError) {
    List<String> earlierStatements = statements.subList(0, statements.size() - 1);
    List<String> exclusions = new ArrayList<>();
    addExclusion(
        exclusions, earlierStatements, QUERY, "the result of each query before the last statement");
    addExclusion(
        exclusions,
        statements,
        STORED_QUERY,
        "the rows of views and cached tables, except through a later statement");
    if (hasError) {
      addExclusion(exclusions, earlierStatements, WRITE, "what was written before the error");
    }
    return exclusions;
  }

  private static void addExclusion(
      List<String> exclusions, List<String> statements, Pattern pattern, String description) {
    List<String> numbers =
        IntStream.range(0, statements.size())
            .filter(index -> pattern.matcher(statements.get(index)).matches())
            .mapToObj(index -> String.valueOf(index + 1))
            .toList();
    if (!numbers.isEmpty()) {
      exclusions.add(
          "%s (%s %s)"
              .formatted(
                  description,
                  numbers.size() == 1 ? "statement" : "statements",
                  String.join(", ", numbers)));
    }
  }
}
