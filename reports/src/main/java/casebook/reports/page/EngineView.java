package casebook.reports.page;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.groupingBy;

import casebook.judge.Outcome;
import casebook.model.Version;
import casebook.reports.gather.CaseReport;
import casebook.results.CaseFiles;
import casebook.results.ReleaseGroups;
import casebook.results.ReleaseRecord;
import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * An engine, with the columns of its matrix.
 *
 * @param releases oldest first; none if the engine has code cases only
 * @param lines each release's line
 */
record EngineView(
    @JsonProperty("name") String name,
    @JsonProperty("title") String title,
    @JsonProperty("releases") List<String> releases,
    @JsonProperty("lines") List<String> lines) {
  /** Adjacent columns with equal cells, serialized as an array for compactness. */
  @JsonFormat(shape = JsonFormat.Shape.ARRAY)
  record Span(
      @JsonProperty("first") int first,
      @JsonProperty("last") int last,
      @JsonProperty("outcome") Outcome outcome,
      @JsonProperty("detail") String detail,
      @JsonProperty("workarounds") Map<String, Outcome> workarounds) {}

  /** Returns the engines of {@code cases}, by descending case count. */
  static List<EngineView> of(List<CaseReport> cases) {
    return cases.stream()
        .collect(groupingBy(testCase -> testCase.getCase().engine()))
        .entrySet()
        .stream()
        .sorted(
            comparing((Map.Entry<String, List<CaseReport>> engine) -> -engine.getValue().size())
                .thenComparing(Map.Entry::getKey))
        .map(engine -> of(engine.getKey(), engine.getValue()))
        .toList();
  }

  private static EngineView of(String name, List<CaseReport> cases) {
    List<Version> versions =
        cases.stream()
            .flatMap(
                testCase ->
                    Stream.concat(
                        testCase.getReleases().stream(), testCase.entry().matrixCells().stream()))
            .flatMap(span -> span.versions().stream())
            .distinct()
            .map(Version::new)
            .sorted()
            .toList();
    CaseFiles files = cases.get(0).getCase().files();
    return new EngineView(
        name,
        files == null ? name : files.engineTitle().replaceFirst("^Apache ", ""),
        versions.stream().map(Version::text).toList(),
        versions.stream().map(Version::getReleaseLine).toList());
  }

  List<Span> toSpans(Map<String, ReleaseRecord.Cell> cells) {
    if (cells.isEmpty()) {
      return List.of();
    }
    List<Span> spans = new ArrayList<>();
    int first = 0;
    for (List<String> group : ReleaseGroups.groupAdjacent(releases, cells::get)) {
      ReleaseRecord.Cell cell = cells.get(group.get(0));
      int last = first + group.size() - 1;
      if (cell != null) {
        spans.add(new Span(first, last, cell.outcome(), cell.detail(), cell.workarounds()));
      }
      first = last + 1;
    }
    return spans;
  }
}
