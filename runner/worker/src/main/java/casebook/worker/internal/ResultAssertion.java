package casebook.worker.internal;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import casebook.worker.Table;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Asserts that a query returns the expected result, and reports whether a failure is the bug. */
public final class ResultAssertion {
  private static final int MAX_MESSAGE_LENGTH = 2000;

  /** The results that show the bug. */
  public final Alternatives symptom = new Alternatives();

  /** The correct results. */
  public final Alternatives expected = new Alternatives();

  private final Path directory;
  private final List<Throwable> causes = new ArrayList<>();
  private boolean ordered;
  private @Nullable List<List<@Nullable String>> actualRows;

  /** The statement or method under test. */
  public interface Query {
    Table execute() throws Throwable;
  }

  /**
   * In results, the subdirectories of {@code directory} are written as {@code ${data}} and so on.
   */
  public ResultAssertion(Path directory) {
    this.directory = directory;
  }

  public static List<@Nullable String> row(@Nullable String... cells) {
    return Arrays.<@Nullable String>asList(cells);
  }

  /** Compares rows in order, and not as a multiset. */
  public void requireOrder() {
    ordered = true;
  }

  public void verify(Query query) {
    try {
      List<List<@Nullable String>> rows = query.execute().rows();
      rows.forEach(row -> row.replaceAll(cell -> cell == null ? null : abbreviatePaths(cell)));
      actualRows = rows;
    } catch (Throwable thrown) {
      Set<Throwable> seen = Collections.newSetFromMap(new IdentityHashMap<>());
      for (Throwable cause = thrown; cause != null && seen.add(cause); cause = cause.getCause()) {
        causes.add(cause);
      }
    }
    boolean isSymptom = symptom.matches();
    boolean isExpected = expected.matches();
    if (isSymptom || !isExpected) {
      throw new AssertionError(
          (isSymptom && !isExpected
                  ? "The bug shows on "
                  : "Neither the bug nor the right answer on ")
              + ReproEnvironment.getEngineVersion()
              + "\n  expected: "
              + truncate(String.join(" or ", expected.descriptions))
              + "\n  actual:   "
              + truncate(
                  String.valueOf(causes.isEmpty() ? actualRows : causes.get(causes.size() - 1))),
          causes.isEmpty() ? null : causes.get(0));
    }
  }

  private String abbreviatePaths(String text) {
    String result = text;
    for (String name : Arrays.asList("data", "tmp", "engine")) {
      result = result.replace(directory.resolve(name).toString(), "${" + name + "}");
    }
    return result;
  }

  private static String truncate(String text) {
    return text.length() <= MAX_MESSAGE_LENGTH
        ? text
        : text.substring(0, MAX_MESSAGE_LENGTH) + "...";
  }

  /** Results, of which one must match. */
  public final class Alternatives {
    private final List<String> descriptions = new ArrayList<>();
    private final List<BooleanSupplier> conditions = new ArrayList<>();

    private Alternatives() {}

    @SafeVarargs
    @SuppressWarnings("varargs")
    public final void addRows(List<@Nullable String>... rows) {
      List<List<@Nullable String>> claimed = Arrays.asList(rows);
      descriptions.add(claimed.toString());
      conditions.add(() -> actualRows != null && normalize(claimed).equals(normalize(actualRows)));
    }

    /** Adds a cause of class {@code className} that contains {@code message} and {@code frame}. */
    public void addError(String className, String message, String frame) {
      descriptions.add(className + ": " + message);
      conditions.add(
          () ->
              causes.stream()
                  .filter(cause -> cause.getClass().getName().equals(className))
                  .filter(
                      cause ->
                          abbreviatePaths(Objects.toString(cause.getMessage(), ""))
                              .contains(message))
                  .anyMatch(cause -> Arrays.toString(cause.getStackTrace()).contains(frame)));
    }

    private boolean matches() {
      return conditions.stream().anyMatch(BooleanSupplier::getAsBoolean);
    }

    private Object normalize(List<List<@Nullable String>> rows) {
      return ordered ? rows : rows.stream().collect(groupingBy(row -> row, counting()));
    }
  }
}
