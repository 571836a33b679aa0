package casebook.it.e2e.udaf;

import static org.assertj.core.api.Assertions.assertThat;

import casebook.it.support.CliFixture;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;

/** Runs {@code udaf} on every aggregate in the bundled cases, and on common kinds of aggregate. */
class UdafCorpusTest {
  private static final Path CASES = CliFixture.HOME.resolve("cases");
  private static final Path COMMON =
      CliFixture.HOME.resolve("runner/it/src/test/resources/aggregates/common");
  private static final Pattern AGGREGATE_DECLARATION =
      Pattern.compile("extends (Aggregator|UserDefinedAggregateFunction|\\w*GenericUDAF\\w+)\\b");

  private static final List<BundledCase> BUNDLED_CASES =
      List.of(
          new BundledCase(
              "spark-aggregator-shared-zero",
              "CollectColours",
              "red,green,blue",
              "zero",
              "a new buffer holds"),
          new BundledCase(
              "spark-udaf-buffer-not-reset",
              "AnyError",
              "\\N,disk full,\\N,timeout",
              "initialize",
              "a new buffer holds error=null"),
          new BundledCase(
              "spark-variance-merge",
              "Variance",
              "1,3,11,13",
              "merge",
              "single pass over the same rows"),
          new BundledCase(
              "udaf-buffer-over-64k",
              "CountDistinct",
              IntStream.range(0, 70)
                  .mapToObj(id -> "v".repeat(1000) + id)
                  .collect(Collectors.joining(",")),
              "write",
              "UTFDataFormatException"),
          new BundledCase(
              "udaf-buffer-reuse",
              "CountStrings",
              "a,c,c,a,\\N,a,b",
              "readFields",
              "behind from the partial"),
          new BundledCase(
              "udaf-empty-partition",
              "CountDistinct",
              "u17,u42,u17",
              "readFields",
              "what was written"),
          new BundledCase(
              "udaf-fields-read-out-of-order",
              "AverageLength",
              "oak,birch,pine",
              "readFields",
              "what was written"),
          new BundledCase(
              "udaf-merge-keeps-partial",
              "LongestString",
              "fig,cherry,plum,banana",
              "readFields",
              "share an object"),
          new BundledCase(
              "udaf-null-argument",
              "TotalBytes",
              "red,\\N,green",
              "iterate",
              "NullPointerException"),
          new BundledCase(
              "udaf-state-outside-buffer",
              "SumQuantities",
              "12 kg,5 kg,25 kg",
              "terminate",
              "a field of the class"),
          new BundledCase(
              "udaf-text-buffer-delimiters",
              "CountStrings",
              "New York,city,{city},city",
              "readFields",
              "what was written"));

  @TempDir Path directory;

  record BundledCase(String id, String className, String values, String wrongCall, String cause) {
    @Override
    public String toString() {
      return id;
    }
  }

  @Test
  void listsEveryBundledCaseThatHasAnAggregate() throws IOException {
    try (Stream<Path> files = Files.walk(CASES)) {
      assertThat(
              files
                  .filter(UdafCorpusTest::declaresAggregate)
                  .map(file -> CASES.relativize(file).getName(1).toString())
                  .distinct())
          .containsExactlyInAnyOrderElementsOf(
              BUNDLED_CASES.stream().map(BundledCase::id).toList());
    }
  }

  @ParameterizedTest
  @FieldSource("BUNDLED_CASES")
  void rejectsTheFailingSideAndPassesTheFixedSide(BundledCase bundled) throws IOException {
    Path input =
        Files.writeString(
            directory.resolve("rows.csv"), "value\n" + bundled.values.replace(',', '\n'));

    CliFixture.Result failing = runUdaf(bundled.className, getClassPath(bundled, "failing"), input);
    CliFixture.Result fixed = runUdaf(bundled.className, getClassPath(bundled, "fixed"), input);

    assertFirstWrongCall(failing, bundled.wrongCall);
    assertThat(failing.json().at("/faults/0/cause").asText()).contains(bundled.cause);
    assertEverySchedulePassed(fixed);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          maxcompute | Variance          | created_ms
          maxcompute | TopFive           | quantity
          maxcompute | Median            | price
          maxcompute | DistinctCount     | customer
          maxcompute | ArgMax            | customer,quantity
          maxcompute | Sketch            | customer
          maxcompute | Concat            | customer
          spark      | Histogram         | customer
          spark      | TopThree          | quantity
          spark      | StandardDeviation | created_ms
          hive       | FirstThree        | customer
          """)
  void passesACorrectAggregate(String engine, String className, String columns) {
    assertEverySchedulePassed(runCommon(engine, className, columns));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          maxcompute | VarianceUnweightedMean        | created_ms        | merge
          maxcompute | TopFiveLosesSortOrder         | quantity          | merge
          maxcompute | MedianOfMedians               | price             | merge
          maxcompute | DistinctCountKeepsDuplicates  | customer          | merge
          maxcompute | ArgMaxForgetsScore            | customer,quantity | merge
          maxcompute | SketchOrsRegisters            | customer          | merge
          maxcompute | ConcatDelimitsEmptyPartial    | customer          | merge
          spark      | TopThreeDrainsHeap            | quantity          | finish
          spark      | StandardDeviationKeepsSquares | quantity          | initialize
          spark      | StandardDeviationReadsByName  | quantity          | update
          hive       | FirstThreeLosesLimit          | customer          | iterate
          """)
  void detectsAFaultyAggregate(String engine, String className, String columns, String wrongCall) {
    assertFirstWrongCall(runCommon(engine, className, columns), wrongCall);
  }

  private static void assertFirstWrongCall(CliFixture.Result result, String wrongCall) {
    assertThat(result.status()).as(result.toString()).isEqualTo(1);
    List<String> wrongCalls =
        result
            .json()
            .at("/faults/0/steps")
            .valueStream()
            .filter(step -> step.get("wrong").asBoolean())
            .map(step -> step.get("call").asText())
            .toList();
    assertThat(wrongCalls).as(result.toString()).containsExactly(wrongCall);
  }

  private static void assertEverySchedulePassed(CliFixture.Result result) {
    assertThat(result.status()).as(result.toString()).isZero();
    JsonNode checked = result.json().get("checked");
    assertThat(checked.get("passed").asInt())
        .isGreaterThan(50)
        .isEqualTo(checked.get("schedules").asInt());
  }

  /** Returns the side's directory, and the aggregate if both sides share it. */
  private static String getClassPath(BundledCase bundled, String side) {
    Path caseDirectory = CliFixture.findBundledCase(bundled.id);
    Path shared = caseDirectory.resolve(bundled.className + ".java");
    return caseDirectory.resolve(side) + (Files.exists(shared) ? File.pathSeparator + shared : "");
  }

  private static boolean declaresAggregate(Path file) {
    try {
      return file.toString().endsWith(".java")
          && AGGREGATE_DECLARATION.matcher(Files.readString(file)).find();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private CliFixture.Result runCommon(String engine, String className, String columns) {
    return runUdaf(
        "Common." + className,
        COMMON.resolve(engine).toString(),
        COMMON.resolve("orders.csv"),
        "--columns=" + columns);
  }

  private CliFixture.Result runUdaf(
      String className, String classPath, Path input, String... options) {
    return new CliFixture(directory)
        .run(
            Stream.concat(
                    Stream.of(
                        "udaf", className, "-cp", classPath, "--input", input.toString(), "--json"),
                    Stream.of(options))
                .toArray(String[]::new));
  }
}
