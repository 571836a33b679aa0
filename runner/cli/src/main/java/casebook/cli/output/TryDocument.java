package casebook.cli.output;

import casebook.commands.trial.KnownCase;
import casebook.commands.trial.ReleaseAnswer;
import casebook.commands.trial.TrialResult;
import casebook.commands.trial.TryResult;
import casebook.judge.Comparison;
import casebook.model.Observation;
import casebook.results.Results;
import casebook.results.RunResult;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The output of {@code try --json}.
 *
 * @param cases the known cases whose error some release threw
 * @param groups the releases that gave each answer
 */
record TryDocument(
    @JsonProperty("formatVersion") int formatVersion,
    @JsonProperty("command") String command,
    @JsonProperty("status") Comparison.Status status,
    @JsonProperty("details") List<String> details,
    @JsonProperty("cases") List<KnownCase> cases,
    @JsonProperty("runs") List<RunResult> runs,
    @JsonProperty("groups") List<List<String>> groups,
    @JsonProperty("outputs") List<Output> outputs,
    @JsonProperty("notCompared") List<String> notCompared,
    @JsonProperty("hints") List<String> hints) {
  static TryDocument of(TryResult result) {
    TrialResult trial = result.trial();
    return new TryDocument(
        Results.FORMAT_VERSION,
        "try",
        trial.comparison().status(),
        trial.getMaskedDetails(),
        result.knownCases(),
        trial.getRuns(),
        trial.groups().stream()
            .map(group -> group.stream().map(answer -> answer.result().formatRelease()).toList())
            .toList(),
        trial.answers().stream().map(Output::of).toList(),
        result.notCompared(),
        result.hints());
  }

  /** The column types of a release's result, and the tables that it wrote, with secrets masked. */
  record Output(
      @JsonProperty("release") String release,
      @JsonProperty("types") List<String> types,
      @JsonProperty("writtenTables") Map<String, WrittenTable> writtenTables) {
    static Output of(ReleaseAnswer answer) {
      if (!(answer.observation() instanceof Observation.Rows rows)) {
        return new Output(answer.result().formatRelease(), List.of(), Map.of());
      }
      Observation.Rows masked =
          new Observation.Rows(List.of(), rows.types(), List.of(), rows.writtenTables())
              .mapText(answer.masker()::mask);
      Map<String, WrittenTable> tables = new TreeMap<>();
      masked
          .writtenTables()
          .forEach(
              (name, table) ->
                  tables.put(name, new WrittenTable(table.columns(), table.types(), table.rows())));
      return new Output(answer.result().formatRelease(), masked.types(), tables);
    }
  }

  record WrittenTable(
      @JsonProperty("columns") List<String> columns,
      @JsonProperty("types") List<String> types,
      @JsonProperty("rows") List<List<@Nullable String>> rows) {}
}
