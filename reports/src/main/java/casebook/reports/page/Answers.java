package casebook.reports.page;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import casebook.model.Answer;
import casebook.model.Cause;
import casebook.results.AnswerText;
import casebook.results.CaseResult;
import casebook.results.ErrorResult;
import casebook.results.RunResult;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Builds pairs of answers for comparison. Stack frames are interned, because traces repeat them.
 */
final class Answers {
  private static final int MAX_MESSAGE_LENGTH = 4000;

  private final Map<String, Integer> frameIndexes = new LinkedHashMap<>();

  /** The actual answer of {@code run} or, if it is null, the {@code claimed} answer. */
  record Source(CaseResult.ClaimedAnswer claimed, @Nullable RunResult run) {
    private @Nullable List<List<@Nullable String>> getRows() {
      return run == null ? claimed.rows() : run.rows();
    }

    private Stream<List<String>> streamColumns() {
      return Stream.ofNullable(run == null ? null : run.columns());
    }
  }

  record Pair(@JsonProperty("left") AnswerView left, @JsonProperty("right") AnswerView right) {}

  /**
   * Rows or an error.
   *
   * @param observed true for the result of a run, false for a claim of the case
   */
  record AnswerView(
      @JsonProperty("observed") boolean observed,
      @JsonProperty("table") @Nullable Table table,
      @JsonProperty("error") @Nullable Failure error) {}

  record Table(
      @JsonProperty("columns") List<String> columns,
      @JsonProperty("rows") List<RowComparison.Row> rows,
      @JsonProperty("total") int total) {}

  /** The exception that decides the outcome, and its cause chain. */
  record Failure(
      @JsonProperty("className") String className,
      @JsonProperty("message") @Nullable String message,
      @JsonProperty("frame") @Nullable String frame,
      @JsonProperty("inSetUp") boolean inSetUp,
      @JsonProperty("trace") List<TraceEntry> trace) {}

  /**
   * One exception of a chain.
   *
   * @param frames indexes into {@link Answers#getFrames()}
   * @param deciding the index in {@code frames} of the frame that decides the outcome
   */
  record TraceEntry(
      @JsonProperty("className") String className,
      @JsonProperty("message") String message,
      @JsonProperty("frames") List<Integer> frames,
      @JsonProperty("deciding") @Nullable Integer deciding) {}

  List<String> getFrames() {
    return List.copyOf(frameIndexes.keySet());
  }

  /**
   * Returns the first of {@code alternatives} that matches {@code run}, or else the first element.
   */
  static CaseResult.ClaimedAnswer selectAlternative(
      List<CaseResult.ClaimedAnswer> alternatives, @Nullable RunResult run, boolean ordered) {
    return alternatives.stream()
        .filter(claimed -> run != null && matchesRun(run, claimed, ordered))
        .findFirst()
        .orElse(alternatives.get(0));
  }

  Pair compare(Source left, Source right, boolean ordered) {
    List<List<@Nullable String>> leftRows = left.getRows();
    List<List<@Nullable String>> rightRows = right.getRows();
    RowComparison rows =
        leftRows != null && rightRows != null
            ? RowComparison.of(leftRows, rightRows, ordered)
            : new RowComparison(
                RowComparison.createUnmarkedRows(requireNonNullElse(leftRows, List.of())),
                RowComparison.createUnmarkedRows(requireNonNullElse(rightRows, List.of())));
    return new Pair(
        createAnswerView(left, rows.left(), right), createAnswerView(right, rows.right(), left));
  }

  private AnswerView createAnswerView(Source source, List<RowComparison.Row> rows, Source other) {
    RunResult run = source.run;
    List<List<@Nullable String>> allRows = source.getRows();
    if (allRows != null) {
      // A claim has no column names, so it uses those of the other answer.
      List<String> columns =
          Stream.concat(source.streamColumns(), other.streamColumns())
              .filter(names -> allRows.isEmpty() || names.size() == allRows.get(0).size())
              .findFirst()
              .orElse(List.of());
      return new AnswerView(run != null, new Table(columns, rows, allRows.size()), null);
    }
    if (run != null) {
      return new AnswerView(
          true, null, createFailure(requireNonNull(run.error()), source.claimed.error()));
    }
    CaseResult.ClaimedError error = requireNonNull(source.claimed.error());
    return new AnswerView(
        false,
        null,
        new Failure(error.className(), error.message(), error.frame(), false, List.of()));
  }

  private Failure createFailure(ErrorResult error, CaseResult.@Nullable ClaimedError claimed) {
    List<Cause> causes = error.trace();
    int matchingIndex =
        IntStream.range(0, causes.size())
            .filter(index -> claimed != null && matchesCause(claimed, causes.get(index)))
            .max()
            .orElse(-1);
    int deciding = matchingIndex < 0 ? causes.size() - 1 : matchingIndex;
    Cause cause = causes.get(deciding);
    String claimedFrame = claimed == null || matchingIndex < 0 ? null : claimed.frame();
    String frame =
        cause.frames().stream()
            .filter(candidate -> claimedFrame != null && candidate.contains(claimedFrame))
            .findFirst()
            .or(cause::findThrowingFrame)
            .orElse(null);
    List<TraceEntry> trace = new ArrayList<>();
    for (int index = 0; index < causes.size(); index++) {
      Cause chainCause = causes.get(index);
      trace.add(
          new TraceEntry(
              chainCause.className(),
              AnswerText.truncate(chainCause.message(), MAX_MESSAGE_LENGTH),
              chainCause.frames().stream()
                  .map(text -> frameIndexes.computeIfAbsent(text, unused -> frameIndexes.size()))
                  .toList(),
              index == deciding && frame != null ? chainCause.frames().indexOf(frame) : null));
    }
    return new Failure(
        cause.className(), trace.get(deciding).message(), frame, error.inSetUp(), trace);
  }

  private static boolean matchesRun(
      RunResult run, CaseResult.ClaimedAnswer claimed, boolean ordered) {
    List<List<@Nullable String>> rows = claimed.rows();
    List<List<@Nullable String>> actual = run.rows();
    if (rows != null) {
      return actual != null && new Answer.Rows(rows).matches(actual, ordered);
    }
    ErrorResult error = run.error();
    return error != null
        && error.trace().stream()
            .anyMatch(cause -> matchesCause(requireNonNull(claimed.error()), cause));
  }

  private static boolean matchesCause(CaseResult.ClaimedError claimed, Cause cause) {
    return new Answer.Thrown(claimed.className(), claimed.message(), claimed.frame())
        .matches(cause.className(), cause.message(), cause.frames());
  }
}
