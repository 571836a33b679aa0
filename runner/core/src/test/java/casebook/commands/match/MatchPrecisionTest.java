package casebook.commands.match;

import static casebook.commands.match.TestLogs.UTF8_CASE;
import static casebook.commands.match.TestLogs.UTF8_TRACE;
import static casebook.commands.match.TestLogs.listIds;
import static casebook.commands.match.TestLogs.matchLog;
import static org.assertj.core.api.Assertions.assertThat;

import casebook.commands.match.LogMatchResult.Entry;
import casebook.commands.match.LogMatchResult.RuledOutCase;
import casebook.io.Json;
import casebook.model.Case;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which evidence identifies a case, which makes it a candidate, and which excludes it. */
class MatchPrecisionTest {
  private static final String CORR = "corr-constant-column-ansi";
  private static final String TRY_DIVIDE = "try-divide-decimal-zero";
  private static final String DROP_DUPLICATES = "spark-except-all-after-drop-duplicates";
  private static final String DIVISION =
      """
      org.apache.spark.SparkArithmeticException: [DIVIDE_BY_ZERO] Division by zero. Use `try_divide` to tolerate divisor being 0.
      %s
      \tat org.apache.spark.sql.errors.QueryExecutionErrors$.divideByZeroError(QueryExecutionErrors.scala:206)
      """;
  private static final String BINDING =
      """
      java.lang.IllegalStateException: Couldn't find %s
      \tat org.apache.spark.sql.catalyst.expressions.BindReferences$$anonfun$bindReference$1.applyOrElse(BoundAttribute.scala:80)
      """;
  private static final String EXCEPT_ALL_MESSAGE = "city#420 in [id#421L,city#433,sum#431L]";
  private static final String PRESTO_MESSAGE =
      "Not valid Parquet file: s3a://example/t/a.parquet expected magic number: [80, 65, 82, 49] got: [0, 0, 0, 0]";
  private static final List<String> PRESTO_CASES =
      List.of("presto-hudi-split-length", "presto-split-length-as-file-size");

  @Test
  void everyBundledCrashCaseDeclaresTrigger() {
    List<Case> crashCases =
        TestLogs.CASES.stream().filter(entry -> !ErrorSignature.listOf(entry).isEmpty()).toList();
    assertThat(crashCases)
        .isNotEmpty()
        .allSatisfy(
            entry ->
                assertThat(entry.clue() != null && entry.clue().trigger() != null)
                    .as("clue.trigger of " + entry.id())
                    .isTrue());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "java.lang.ArrayIndexOutOfBoundsException: 162",
        "WARN Couldn't find settings.xml, assertion failed",
        "java.lang.ArrayIndexOutOfBoundsException: 62\n\tat com.example.Mine.run(Mine.java:1)\n\tat org.apache.spark.unsafe.types.UTF8String.numBytesForFirstByte(UTF8String.java:1)",
        "java.lang.NullPointerException\n\tat org.apache.spark.unsafe.types.UTF8String.numBytesForFirstByte(UTF8String.java:1)"
      })
  void listsNothingForAnotherClassOrThrowingFrame(String log) {
    assertOnlyCandidates(matchLog(log));
  }

  @Test
  void aCsvFileReadAsParquetIdentifiesNoBug() {
    LogMatchResult result =
        matchLog(
            """
            Exception in thread "main" java.lang.RuntimeException: a.csv is not a Parquet file. expected magic number at tail [80, 65, 82, 49] but found [55, 44, 56, 10]
            \tat org.apache.parquet.hadoop.ParquetFileReader.readFooter(ParquetFileReader.java:524)
            """);
    assertOnlyCandidates(result, "parquet-split-size");
    assertThat(result.candidates().get(0).missingEvidence().get(0).nextStep())
        .contains("ends in PAR1");
  }

  @Test
  void aFrameThatManyFaultsShareIdentifiesNoBug() {
    assertOnlyCandidates(
        matchLog(BINDING.formatted("d_date_sk#376 in [d_date_sk#103]")),
        "redundant-aggregate-complex-key");
    assertOnlyCandidates(
        matchLog(
            """
            java.lang.NullPointerException
            \tat org.apache.spark.sql.catalyst.expressions.GeneratedClass$GeneratedIteratorForCodegenStage3.project_doConsume_1$(Unknown Source)
            """),
        "split-null-index-ansi");
  }

  @Test
  void aUsersClassWithTheNameOfACasesClassIsOnlyACandidate() {
    String trace = "java.lang.NullPointerException\n\tat %sStrings.get(Strings.java:9)\n";
    assertOnlyCandidates(matchLog(trace.formatted("com.example.")), "orc-repeating-vector");
    assertThat(listIds(matchLog(trace.formatted("")).cases()))
        .containsExactly("orc-repeating-vector");
  }

  @ParameterizedTest
  @ValueSource(strings = {"city", "order date", "城市"})
  void theColumnNameInASymptomIsAWildcard(String column) {
    LogMatchResult result = matchLog(BINDING.formatted(EXCEPT_ALL_MESSAGE.replace("city", column)));
    assertThat(result.cases()).isEmpty();
    assertThat(listIds(result.candidates())).contains(DROP_DUPLICATES);
  }

  @Test
  void theReleaseDecidesBetweenCasesWithTheSameTrace() {
    String trace =
        BINDING.formatted(EXCEPT_ALL_MESSAGE)
            + "\tat org.apache.spark.sql.execution.GenerateExec.boundGenerator(GenerateExec.scala:1)\n";
    assertOnlyCandidates(matchLog(trace), DROP_DUPLICATES, "except-all-then-count");
    assertThat(listIds(matchLog("Running Spark version 3.5.10\n" + trace).cases()))
        .containsExactly(DROP_DUPLICATES);
  }

  @Test
  void aDivisionByZeroWithoutQueryContextIdentifiesNoBug() {
    assertOnlyCandidates(matchLog(DIVISION.formatted("")), CORR, TRY_DIVIDE);
    assertOnlyCandidates(matchLog("Running Spark version 3.5.10\n" + DIVISION.formatted("")), CORR);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "CORR(a, b)|true",
        "corr(a, f(b)) OVER (PARTITION BY c)|true",
        "corr(id, id*id) / min(id)|false",
        "min(id) / corr(a, b)|false",
        "corrected(a, b)|false",
        "a / b|false"
      })
  void theUnderlinedExpressionIdentifiesOrExcludesACase(String expression, boolean identified) {
    String context =
        "== SQL(line 1, position 8) ==\nSELECT %s, corr(x, y) FROM t\n       %s\n"
            .formatted(expression, "^".repeat(expression.length()));
    LogMatchResult result = matchLog(DIVISION.formatted(context).replaceAll("(?m)^", "INFO - "));
    assertThat(listIds(result.cases())).isEqualTo(identified ? List.of(CORR) : List.of());
    assertThat(result.candidates()).isEmpty();
  }

  @Test
  void theDataFrameCallIdentifiesOrExcludesACase() {
    String trace = DIVISION.formatted("== DataFrame ==\n\"%s\" was called from\njob.py:3\n");
    assertThat(listIds(matchLog(trace.formatted("corr")).cases())).containsExactly(CORR);
    assertOnlyCandidates(matchLog(trace.formatted("__truediv__")));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "INFO SparkContext: Running Spark version 3.5.1\n%s",
        "%sINFO SparkContext: Running Spark version 3.5.1-amzn-0\n",
        "   /___/ .__/\\_,_/_/ /_/\\_\\   version 3.5.1\n%s",
        "%s\tat org.apache.spark.rdd.RDD.iterator(RDD.scala:1) ~[spark-core_2.12-3.5.1.jar:3.5.1]\n",
        "Running Spark version 2.1.0\nRunning Spark version 3.5.1\n%sRunning Spark version 2.1.0\n"
      })
  void fixedReleaseInLogExcludesCase(String log) {
    LogMatchResult result = matchLog(log.formatted(UTF8_TRACE));
    assertOnlyCandidates(result);
    assertThat(result.ruledOut())
        .containsExactly(new RuledOutCase(UTF8_CASE, List.of("spark:3.5.1")));
  }

  @Test
  void releaseBeforeRegressionExcludesCase() {
    LogMatchResult result =
        matchLog(
            """
            org.apache.avro.AvroRuntimeException: Can't compare maps!
            \tat org.apache.avro.generic.GenericData.compare(GenericData.java:1) ~[avro-1.11.3.jar:1.11.3]
            \tat org.apache.avro.generic.GenericData$AbstractArray.equals(GenericData.java:1)
            """);
    assertOnlyCandidates(result);
    assertThat(result.ruledOut().get(0).logReleases()).containsExactly("avro:1.11.3");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Running Spark version 2.1.0\n%sRunning Spark version 3.5.1\n",
        "Added JAR spark-cassandra-connector_2.12-3.5.1.jar, spark-sql-kafka-0-10_2.12-3.5.1.jar\n%s",
        "spark-core_2.12-3.5.1.jar:spark-core_2.11-2.1.0.jar\n%s",
        "Running Spark version 2.2.2-SNAPSHOT\n%s",
        "parquet-hadoop-1.13.1.jar\n%s"
      })
  void unrelatedVersionsInLogExcludeNoCase(String log) {
    assertThat(listIds(matchLog(log.formatted(UTF8_TRACE)).cases())).containsExactly(UTF8_CASE);
  }

  @Test
  void anUnmeasuredReleaseAfterTheFixLeavesACandidate() {
    LogMatchResult result = matchLog("Running Spark version 99.0.0\n" + UTF8_TRACE);
    assertOnlyCandidates(result, UTF8_CASE);
    assertThat(result.candidates().get(0).missingEvidence().get(0).nextStep())
        .contains("casebook matrix " + UTF8_CASE + " --on spark:99.0.0");
  }

  @Test
  void namesTheReleasesThatWereNotMeasured() {
    LogMatchResult result =
        matchLog(
            "com.facebook.presto.parquet.ParquetCorruptionException: "
                + PRESTO_MESSAGE
                + "\n\tat com.facebook.presto.parquet.ParquetValidationUtils.validateParquet(P.java:28)\n");
    assertThat(listIds(result.candidates())).containsExactlyInAnyOrderElementsOf(PRESTO_CASES);
    Entry entry = result.candidates().get(0);
    assertThat(entry.affectedReleases()).isEqualTo("0.233");
    assertThat(entry.unmeasuredReleases())
        .contains("0.234.2-0.268", "between 0.217 and 0.233", "between 0.233 and 0.273");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Query 20200101_101010_00001_abcde failed: " + PRESTO_MESSAGE,
        "com.facebook.presto.spi.PrestoException: "
            + PRESTO_MESSAGE
            + "\n\tat com.facebook.presto.hive.parquet.ParquetPageSourceFactory.createParquetPageSource(P.java:248)"
      })
  void messageWithoutFramesYieldsCandidates(String log) {
    LogMatchResult result = matchLog(log);
    assertOnlyCandidates(result, PRESTO_CASES.toArray(String[]::new));
    assertThat(result.candidates().get(0).missingEvidence().get(0).nextStep())
        .contains("whole stack trace");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "pyspark.errors.exceptions.connect.ArithmeticException: "})
  void reportsStackTraceHintForPySparkMessage(String prefix) {
    String log = prefix + "[DIVIDE_BY_ZERO] Division by zero.\nUse `try_divide`. SQLSTATE: 22012\n";
    LogMatchResult result = matchLog(log);
    assertOnlyCandidates(result, CORR, TRY_DIVIDE);
    assertThat(result.candidates().get(0).missingEvidence().get(0).nextStep())
        .contains("spark.sql.pyspark.jvmStacktrace.enabled");
    assertOnlyCandidates(matchLog(log + "== SQL ==\nSELECT a / b\n       ^^^^^\n"));
  }

  @Test
  void anExecutorExceptionQuotedAboveTheDriversFramesIsACandidate() {
    assertOnlyCandidates(
        matchLog(
            """
            org.apache.spark.SparkException: Job aborted: java.lang.ArrayIndexOutOfBoundsException: 62
            \tat org.apache.spark.scheduler.DAGScheduler.abortStage(DAGScheduler.scala:1)
            """),
        UTF8_CASE,
        "utf8-lead-byte");
  }

  @Test
  void masksSecretsInTheReportedMessage() {
    String message = PRESTO_MESSAGE.replace("s3a://", "s3a://user:FAKEsecret123@");
    assertThat(Json.write(matchLog("failed: " + message)))
        .contains("example/t/a.parquet")
        .doesNotContain("FAKEsecret123");
  }

  private static void assertOnlyCandidates(LogMatchResult result, String... expectedIds) {
    assertThat(listIds(result.cases())).isEmpty();
    assertThat(listIds(result.candidates())).containsExactlyInAnyOrder(expectedIds);
    assertThat(result.candidates()).noneMatch(entry -> entry.missingEvidence().isEmpty());
  }
}
