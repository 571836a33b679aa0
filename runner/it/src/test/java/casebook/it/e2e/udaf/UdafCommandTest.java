package casebook.it.e2e.udaf;

import static org.assertj.core.api.Assertions.assertThat;

import casebook.it.support.CliFixture;
import casebook.model.Installation;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UdafCommandTest {
  private static final Path AGGREGATES =
      CliFixture.HOME.resolve("runner/it/src/test/resources/aggregates");
  private static final Path SALES = AGGREGATES.resolve("sales.csv");
  private static final String HIVE = "org.apache.hadoop.hive.ql.udf.generic.";

  @TempDir Path directory;

  @Test
  void locatesTheReadThatRetainsAStaleKey() throws IOException {
    Path csv = writeCsv("word\na\na\nb\na\nc\nc\n");
    String source = CliFixture.HOME.resolve("cases/hadoop/udaf-buffer-reuse/failing").toString();

    CliFixture.Result result =
        run("CountStrings", "--classpath", source, "--input", csv.toString());

    assertThat(result.status()).as(result.toString()).isEqualTo(1);
    assertThat(result.out())
        .contains("A wrong result, with a reused object", "(seed 1)")
        .containsPattern("(?m)^> +readFields +partial +counts=\\{.=1, .=1\\} +<- first wrong step")
        .containsIgnoringWhitespaces(
            "[a, c, c] [a, a, b] gives \"a:3,b:1,c:4\" readFields leaves c=2 behind");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          maxcompute | Odps.MergeForgetsSquares | price  | wrong-result | 2 | merge       | single pass over the same rows
          maxcompute | Odps.FirstOverwritten    | word   | row-order    | 2 | merge       | in the same order
          maxcompute | Odps.IntegerMean         | price  | exception    | 1 | terminate   | ArithmeticException
          spark      | Typed.SharedZero         |        | wrong-result | 1 | zero        | a new buffer holds sum=0
          spark      | Typed.EmptyMergeAddsOne  |        | wrong-result | 1 | merge       | a new buffer holds sum=0
          spark      | Typed.TransientField     | word   | wrong-result | 1 | decode      | letters=0, but what was written
          spark      | Typed.NotSerializableField    |        | exception    | 1 | deserialise | NotSerializableException
          spark      | Untyped.NoNullCheck      |        | exception    | 1 | merge       | at Untyped$NoNullCheck.merge
          spark      | Untyped.MergeAdds        |        | wrong-result | 2 | merge       | single pass over the same rows
          spark      | Untyped.NoInitialize     |        | wrong-result | 1 | initialize  | a new buffer holds max=null
          hive       | Evaluators.InitializesMapSideOnly | word | exception | 1 | terminate | in that task's mode only
          hive       | Evaluators.KeepsRow      | word   | wrong-result | 2 | iterate     | copy what you keep
          hive       | Evaluators.KeepsPartial  | word   | wrong-result | 2 | read        | the two share an object
          hive       | Evaluators.NoReset       | word   | wrong-result | 1 | reset       | a new buffer holds text=null
          """)
  void reportsFaultWithMinimalInputAndFirstIncorrectStep(
      String engine,
      String name,
      String columns,
      String kind,
      int rows,
      String call,
      String cause) {
    assertFault(check(engine, name, columns, SALES), kind, rows, call, cause);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          maxcompute | Odps.SumAsText          | price        | "sum=1032.61"
          maxcompute | Odps.Concat             | word         | "pear,fig,pomegranate,fig,plum,apple,kiwi,pear"
          spark      | Typed.Average           |              | 8.444444444444445
          spark      | Typed.SparksReduce      | amount       | 76
          spark      | Untyped.AnyValue        |              | 3
          hive       | Evaluators.Configured   | word         | pomegranate
          hive       | GenericUDAFAverage      | price        | 129.07625
          hive       | GenericUDAFCollectList  | amount       | [3, -7, 12, 5, 12, 1, 8, 40, 2]
          hive       | GenericUDAFMin          | day          | "2023-12-31"
          hive       | GenericUDAFCovariance   | amount,price | 345.18703124999985
          """)
  void passesACorrectAggregate(String engine, String name, String columns, String singlePass) {
    CliFixture.Result result =
        check(engine, name.contains(".") ? name : HIVE + name, columns, SALES);

    assertThat(result.status()).as(result.toString()).isZero();
    assertThat(result.json().at("/checked/singlePass").asText()).isEqualTo(singlePass);
    assertThat(result.json().at("/checked/schedules").asInt()).isGreaterThan(100);
  }

  @Test
  void findsSwappedFieldsInDelimitedText() throws IOException {
    assertFault(
        check("maxcompute", "Odps.WinsLossesSwapped", null, writeCsv("x\n3\n-1\n4\n1\n-5\n9\n2\n")),
        "wrong-result",
        1,
        "readFields",
        "what was written");
  }

  @Test
  void findsAnOverwrittenSumOfTinyValues() throws IOException {
    assertFault(
        check(
            "maxcompute", "Odps.SumOverwrites", null, writeCsv("x\n1e-14\n3e-14\n5e-14\n2e-14\n")),
        "wrong-result",
        2,
        "merge",
        "single pass over the same rows");
  }

  @Test
  void passesEmptyCellsAsNull() throws IOException {
    CliFixture.Result result =
        check("maxcompute", "Odps.SumNoNullCheck", null, writeCsv("amount\n5\n\n7\n\n9\n"));

    assertFault(result, "exception", 1, "iterate", "NullPointerException");
    assertThat(result.json().at("/checked/rows").asInt()).isEqualTo(5);
    assertThat(result.json().get("reason").asText())
        .isEqualTo("a single pass over the input throws");
  }

  @Test
  void readsTheFirstLineAsTheHeader() throws IOException {
    JsonNode indexed =
        check("maxcompute", "Odps.Echo", null, writeCsv(",word\n0,a\n1,b\n2,c\n")).json();
    JsonNode piped =
        check("maxcompute", "Odps.Echo", null, writeCsv("tags\nred|big\nblue|small\n")).json();

    assertThat(indexed.at("/checked/columns")).hasToString("[\"_c0 bigint\",\"word string\"]");
    assertThat(indexed.at("/checked/singlePass").asText()).isEqualTo("\"0=a,1=b,2=c\"");
    assertThat(piped.at("/checked/singlePass").asText()).isEqualTo("\"red|big,blue|small\"");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Odps.Variance      | 5       | the input has one row
          Odps.Variance      | \\N,\\N | every result is NULL
          Odps.SumOverwrites | 0,0,0   | every result is 0.0, which is also the result for no rows
          """)
  void reportsNothingComparedIfInputCannotTestMerge(String name, String values, String reason)
      throws IOException {
    Path input = writeCsv("x\n" + values.replace(',', '\n'));

    CliFixture.Result result =
        run(name, "-cp", AGGREGATES + "/maxcompute", "--input", input.toString());

    assertThat(result.status()).as(result.toString()).isEqualTo(3);
    assertThat(result.out()).contains("Nothing was compared", reason).doesNotContain("No fault");
  }

  @Test
  void reportsWhatWasComparedAndThatTheRowOrderMatters() {
    CliFixture.Result result =
        run(
            "Odps.Last",
            "-cp",
            AGGREGATES + "/maxcompute",
            "--input",
            SALES.toString(),
            "--columns=amount");

    assertThat(result.status()).as(result.toString()).isZero();
    assertThat(result.out())
        .containsPattern(
            "No fault in \\d{3} schedules \\(seed 1\\), each compared with a single pass")
        .containsIgnoringWhitespaces("single pass \"2\" rows reversed \"3\"")
        .contains("as maxcompute:0.52.2-public calls it", "depends on the order of the rows");
  }

  @Test
  void acceptsRoundingOfLargeIntegersThatOnlyTheMergeHas() throws IOException {
    // Every single pass gives exactly 6.75; a merge gives 6.750000198682153.
    Path input = writeCsv("x\n1700000007\n1700000003\n1700000001\n1700000007\n");

    CliFixture.Result result = check("hive", HIVE + "GenericUDAFVariance", null, input);

    assertThat(result.status()).as(result.toString()).isZero();
    assertThat(result.json().at("/checked/identical").asInt())
        .isLessThan(result.json().at("/checked/passed").asInt());
  }

  @Test
  void runsOnAnOldSpark() {
    assertFault(
        check("spark", "Typed.TransientField", "word", SALES, "--on", "spark:2.1.0"),
        "wrong-result",
        1,
        "decode",
        "letters=0");
  }

  @Test
  void distinguishesRoundingFromAFaultUnderCancellation() throws IOException {
    Path csv =
        writeCsv(
            "x\n1000000.1\n1000000.2\n1000000.3\n1000000.1\n1000000.7\n1000000.1\n1000000.9\n");

    assertThat(check("maxcompute", "Odps.Variance", null, csv).status()).isZero();
    assertThat(check("maxcompute", "Odps.MergeForgetsSquares", null, csv).status()).isEqualTo(1);
  }

  @Test
  void appliesToleranceAndAnyOrder() {
    assertThat(check("maxcompute", "Odps.FirstOverwritten", "word", SALES, "--any-order").status())
        .isZero();
    assertThat(
            check("maxcompute", "Odps.Approximate", "word", SALES, "--tolerance", "0.01").status())
        .isZero();
    assertThat(
            check("maxcompute", "Odps.Approximate", "word", SALES, "--tolerance", "0.0001")
                .status())
        .isEqualTo(1);
  }

  @Test
  void distinguishesStaticStateFromNondeterminism() {
    CliFixture.Result shared = check("maxcompute", "Odps.StaticBuffer", "word", SALES);
    CliFixture.Result clock = check("maxcompute", "Odps.Clock", "word", SALES);
    CliFixture.Result exits = check("maxcompute", "Odps.Exits", "word", SALES);

    assertThat(shared.json().at("/faults/0/kind").asText()).isEqualTo("static-state");
    assertThat(List.of(shared.status(), clock.status(), exits.status())).containsExactly(1, 3, 3);
    assertThat(clock.json().get("reason").asText()).contains("nondeterministic");
    assertThat(exits.json().get("reason").asText()).contains("status 7");
  }

  @Test
  void isDeterministicForASeedAndReadsSpreadsheetCsv() throws IOException {
    Path saved =
        writeCsv(
            "\uFEFFSales;;;\r\n"
                + Files.readString(SALES)
                    .replace(',', ';')
                    .replace("\n", "\r\n")
                    .replace("price", "PRICE")
                + "  \r\n");
    Function<CliFixture.Result, String> steps =
        result -> result.json().at("/faults/0/steps").toString();

    CliFixture.Result first =
        check("maxcompute", "Odps.MergeForgetsSquares", "price", SALES, "--seed", "7");
    CliFixture.Result repeatedResult =
        check("maxcompute", "Odps.MergeForgetsSquares", "price", saved, "--seed", "7");
    CliFixture.Result other =
        check("maxcompute", "Odps.MergeForgetsSquares", "price", SALES, "--seed", "8");

    assertThat(first.json().get("seed").asInt()).isEqualTo(7);
    assertThat(steps.apply(repeatedResult))
        .contains("merge")
        .isEqualTo(steps.apply(first))
        .isNotEqualTo(steps.apply(other));
  }

  @Test
  void loadsAJarAndItsResources() throws Exception {
    Path classes = directory.resolve("classes");
    Path jar = directory.resolve("my udaf.jar");
    String sdk =
        Installation.joinClassPath(
            CliFixture.install(CliFixture.parseRelease("maxcompute:0.52.2-public")).jars());
    runJdkTool(
        "javac",
        "-proc:none",
        "-cp",
        sdk,
        "-d",
        classes.toString(),
        AGGREGATES + "/maxcompute/Odps.java");
    runJdkTool("jar", "cf", jar.toString(), "-C", classes.toString(), ".");
    String input = writeCsv("word\nf\ng\n").toString();

    assertRejected(
        run("Odps.NeedsResource", "-cp", jar.toString(), "--input", input),
        "it reads the resource prefix.txt");
    Files.writeString(classes.resolve("prefix.txt"), "length ");
    assertThat(
            run(
                    "Odps$NeedsResource",
                    "-cp",
                    directory + "/*" + File.pathSeparator + classes,
                    "--input",
                    input)
                .out())
        .contains("\"length 3\"", "No fault");
    assertRejected(
        run("Odps", "-cp", jar.toString(), "--input", input), "Odps is not an aggregate");
    Files.delete(classes.resolve("Odps$Concat.class"));
    assertRejected(
        run("Odps.Last", "-cp", classes.toString(), "--input", input),
        "extends Odps$Concat, which is missing");
  }

  @Test
  void reportsCauseOfInvalidInput() throws IOException {
    assertRejected(check("maxcompute", "Odps$Concot", "word", SALES), "did you mean `Odps$Concat`");
    assertRejected(check("nowhere", "Odps.Concat", "word", SALES), "no such file or directory");
    assertRejected(check("sales.csv", "Odps.Concat", "word", SALES), "is not a jar");
    assertRejected(
        check("maxcompute", "Odps.Concat", "word", SALES, "--on", "spark:3.5.10"),
        "is written for maxcompute");
    assertRejected(
        check("maxcompute", "Odps.Concat", "word", directory.resolve("none.csv")), "no such file");
    assertRejected(
        check("maxcompute", "Odps.Concat", "word", writeCsv("word\n")), "nothing was compared");
    assertRejected(
        check("maxcompute", "Odps.Concat", "word", writeCsv("word\n" + "a\n".repeat(100_001))),
        "limit of 100000 rows");
    assertRejected(
        check("maxcompute", "Odps.NeedsArgument", "word", SALES),
        "no constructor without arguments");
    assertRejected(
        check("maxcompute", "Odps.Concat", null, SALES),
        "takes 1 argument, but the columns are [word, amount, price, day]");
    assertRejected(
        check("hive", HIVE + "GenericUDAFSum", null, SALES), "Exactly one argument is expected");
  }

  private static void assertFault(
      CliFixture.Result result, String kind, int rows, String call, String cause) {
    assertThat(result.status()).as(result.toString()).isEqualTo(1);
    JsonNode fault = result.json().at("/faults/0");
    assertThat(fault.get("kind").asText()).isEqualTo(kind);
    assertThat(fault.get("minimal").asBoolean()).isTrue();
    assertThat(
            fault.get("partitions").valueStream().mapToInt(part -> part.get("lines").size()).sum())
        .isEqualTo(rows);
    assertThat(fault.get("steps").valueStream().filter(step -> step.get("wrong").asBoolean()))
        .map(step -> step.get("call").asText())
        .containsExactly(call);
    assertThat(fault.get("cause").asText()).contains(cause);
  }

  private static void assertRejected(CliFixture.Result result, String cause) {
    assertThat(result.status()).as(result.toString()).isEqualTo(2);
    assertThat(result.err()).contains(cause);
  }

  private static void runJdkTool(String name, String... arguments) {
    PrintWriter log = new PrintWriter(new StringWriter());
    assertThat(ToolProvider.findFirst(name).orElseThrow().run(log, log, arguments)).isZero();
  }

  private CliFixture.Result check(
      String sources, String name, String columns, Path csv, String... extraArguments) {
    List<String> arguments =
        new ArrayList<>(
            List.of(
                name,
                "-cp",
                AGGREGATES.resolve(sources).toString(),
                "--input",
                csv.toString(),
                "--json"));
    if (columns != null) {
      arguments.add("--columns=" + columns);
    }
    arguments.addAll(List.of(extraArguments));
    return run(arguments.toArray(String[]::new));
  }

  private CliFixture.Result run(String... arguments) {
    return new CliFixture(directory)
        .run(Stream.concat(Stream.of("udaf"), Stream.of(arguments)).toArray(String[]::new));
  }

  private Path writeCsv(String text) throws IOException {
    return Files.writeString(Files.createTempFile(directory, "rows", ".csv"), text);
  }
}
