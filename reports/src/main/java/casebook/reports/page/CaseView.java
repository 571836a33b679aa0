package casebook.reports.page;

import casebook.judge.Outcome;
import casebook.judge.Verdict;
import casebook.model.Severity;
import casebook.reports.gather.CaseReport;
import casebook.results.CaseFiles;
import casebook.results.ReturnedBug;
import casebook.results.SourceFile;
import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The JSON view of a case for the page's scripts. {@code types.d.ts} describes the fields. */
record CaseView(
    @JsonProperty("id") String id,
    @JsonProperty("title") String title,
    @JsonProperty("engine") String engine,
    @JsonProperty("kind") String kind,
    @JsonProperty("severity") Severity severity,
    @JsonProperty("tags") List<String> tags,
    @JsonProperty("upstream") List<Upstream> upstream,
    @JsonProperty("related") List<String> related,
    @JsonProperty("failing") String failing,
    @JsonProperty("fixed") String fixed,
    @JsonProperty("regression") boolean regression,
    @JsonProperty("conf") Map<String, String> conf,
    @JsonProperty("defaultOn") Map<String, List<Integer>> defaultOn,
    @JsonProperty("firstFixes") List<String> firstFixes,
    @JsonProperty("ordered") boolean ordered,
    @JsonProperty("answers") Answers.Pair answers,
    @JsonProperty("otherSymptoms") List<String> otherSymptoms,
    @JsonProperty("otherExpected") List<String> otherExpected,
    @JsonProperty("texts") @Nullable Texts texts,
    @JsonProperty("result") @Nullable Result result,
    @JsonProperty("cells") Cells cells,
    @JsonProperty("past") HistoryView history) {

  record Texts(
      @JsonProperty("page") @Nullable String page,
      @JsonProperty("sources") List<SourceFile> sources,
      @JsonProperty("data") CaseFiles.Data data,
      @JsonProperty("prepare") CaseFiles.@Nullable Prepare prepare,
      @JsonProperty("diff") String diff,
      @JsonProperty("variations") List<CaseFiles.Variation> variations) {}

  record Result(
      @JsonProperty("verdict") Verdict verdict,
      @JsonProperty("reason") @Nullable String reason,
      @JsonProperty("at") String at,
      @JsonProperty("inLast") boolean inLast,
      @JsonProperty("runs") List<Run> runs) {}

  record Run(
      @JsonProperty("side") String side,
      @JsonProperty("role") String role,
      @JsonProperty("version") String version,
      @JsonProperty("outcome") Outcome outcome,
      @JsonProperty("millis") long millis,
      @JsonProperty("jdk") @Nullable Integer jdk,
      @JsonProperty("log") @Nullable String log,
      @JsonProperty("emptyLog") @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean emptyLog,
      @JsonProperty("remark") @Nullable String remark,
      @JsonProperty("attempts") @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Outcome> attempts,
      @JsonProperty("unexpected") @JsonInclude(JsonInclude.Include.NON_DEFAULT)
          boolean hasUnexpectedOutcome,
      @JsonProperty("comparison") Answers.@Nullable Pair comparison) {}

  record Cells(
      @JsonProperty("recorded") List<EngineView.Span> recorded,
      @JsonProperty("verified") List<EngineView.Span> verified,
      @JsonProperty("surveyed") List<EngineView.Span> matrix,
      @JsonProperty("contradictions") List<CaseReport.Contradiction> contradictions,
      @JsonProperty("returned") List<ReturnedBug> returned,
      @JsonProperty("flakyVersions") List<String> flakyVersions,
      @JsonProperty("problem") @Nullable String problem) {}

  record HistoryView(
      @JsonProperty("points") List<Point> points,
      @JsonProperty("before") @Nullable Verdict previousVerdict,
      @JsonProperty("failingSince") @Nullable String failingSince,
      @JsonProperty("flaky") boolean flaky,
      @JsonProperty("failingSinceEdit") boolean failingSinceEdit,
      @JsonProperty("editedSinceFailure") boolean editedSinceFailure) {}

  /** Serialized as an array for compactness: a page may contain tens of thousands. */
  @JsonFormat(shape = JsonFormat.Shape.ARRAY)
  record Point(
      @JsonProperty("verification") int verification,
      @JsonProperty("verdict") int verdict,
      @JsonProperty("millis") long millis) {}
}
