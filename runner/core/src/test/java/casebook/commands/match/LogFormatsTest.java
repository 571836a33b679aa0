package casebook.commands.match;

import static casebook.commands.match.TestLogs.UTF8_CASE;
import static casebook.commands.match.TestLogs.UTF8_TRACE;
import static casebook.commands.match.TestLogs.listIds;
import static casebook.commands.match.TestLogs.matchLog;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import casebook.commands.match.LogMatchResult.Entry;
import casebook.io.InvalidInputException;
import casebook.io.Json;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.CharRange;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The forms in which a trace reaches a log or a ticket. */
class LogFormatsTest {
  private static final String JOB_ABORTED =
      "org.apache.spark.SparkException: Job aborted due to stage failure: Lost task 0.3:"
          + " java.lang.ArrayIndexOutOfBoundsException: 62\n"
          + "\tat org.apache.spark.scheduler.DAGScheduler.abortStage(DAGScheduler.scala:1)\n"
          + "Caused by: "
          + UTF8_TRACE
          + "\t... 14 more\n";

  static Stream<String> listLogs() {
    String mavenTrace = UTF8_TRACE.replace("\t", "    ").replace("(", " (");
    return Stream.of(
        UTF8_TRACE,
        UTF8_TRACE.strip(),
        JOB_ABORTED,
        "\uFEFF" + UTF8_TRACE.replace("\n", "\r\n"),
        UTF8_TRACE.replace("\n", "\r"),
        UTF8_TRACE.replaceAll("(?m)^", "[2027-01-02 10:00:00,123] {spark_submit.py:495} INFO - "),
        UTF8_TRACE.replaceAll("(?m)^(.+)$", "\u001B[31m$1\u001B[0m"),
        "py4j.protocol.Py4JJavaError: An error occurred while calling o41.showString.\n"
            + ": org.apache.spark.SparkException: Job aborted due to stage failure: Lost task 0.3: "
            + UTF8_TRACE
            + "\nDriver stacktrace:\n",
        "Jan  2 host spark: " + UTF8_TRACE.replace("\n", "#012").replace("\t", "#011"),
        "b'" + UTF8_TRACE.replace("\n", "\\n").replace("\t", "\\t") + "'",
        UTF8_TRACE
            .replace(": 62", ": Index 63 out of bounds for length 62")
            .replace("at org", "at app//org")
            .replace(")\n", ") ~[spark-unsafe.jar:2.1.0]\n"),
        UTF8_TRACE.replace(
            ": 62\n", ": 63\n\tat java.base/java.util.Objects.checkIndex(Objects.java:1)\n"),
        UTF8_TRACE.replace(": 62\n", ": 62\nINFO Executor: Finished task 1.0\n"),
        // One line
        JOB_ABORTED.replaceAll("\\s+", " "),
        JOB_ABORTED.replace("\n", ""),
        JOB_ABORTED.replace("\n", " | "),
        // Maven
        "[ERROR] Failed to execute goal\n" + mavenTrace,
        // HTML
        mavenTrace.replace("\n", "<br/>[2027-01-02T10:00:00.157Z] "),
        "<pre>" + UTF8_TRACE.replace(" ", "&nbsp;").replace("\n", "<BR>") + "</pre>",
        UTF8_TRACE.replaceAll("(?m)^(\\s*at )(.+)$", "<div>$1<a href=\"#\">$2</a></div>"),
        // JSON
        toDockerJson(JOB_ABORTED),
        Json.write(Map.of("level", "ERROR", "error", Map.of("stack_trace", UTF8_TRACE))),
        "2027-01-02T10:00:00Z stderr F " + Json.write(Map.of("message", UTF8_TRACE)),
        toDockerJson(Json.write(Map.of("stack_trace", UTF8_TRACE))),
        """
        {"level":"ERROR","exception":{"class":"java.lang.ArrayIndexOutOfBoundsException","msg":"62","stacktrace":[{"class":\
        "org.apache.spark.unsafe.types.UTF8String","method":"numBytesForFirstByte","file":"UTF8String.java","line":156}]}}""",
        // Spark Connect
        "pyspark.errors.exceptions.connect.UnknownException: (java.lang.ArrayIndexOutOfBoundsException) 62\n\nJVM stacktrace:\n"
            + UTF8_TRACE.replace(": 62", ""));
  }

  @ParameterizedTest
  @MethodSource("listLogs")
  void identifiesTheCaseInEachFormat(String log) {
    LogMatchResult result = matchLog(log);
    assertThat(listIds(result.cases())).containsExactly(UTF8_CASE);
    assertThat(result.candidates()).isEmpty();
  }

  @Test
  void takesTheMessageOfASparkConnectTraceFromThePythonException() {
    String log =
        """
        pyspark.errors.exceptions.connect.SparkException: [INTERNAL_ERROR] Unreachable code reached. SQLSTATE: XX000

        JVM stacktrace:
        org.apache.spark.SparkException
        \tat org.apache.spark.SparkException$.internalError(SparkException.scala:92)
        """;
    assertThat(listIds(matchLog(log).cases())).containsExactly("sequence-wide-range-large-step");
    assertThat(matchLog(log.replace("Unreachable code reached", "No plan")).cases()).isEmpty();
  }

  @Test
  void readsAQueryContextThroughDockerJson() {
    String trace =
        """
        org.apache.spark.SparkArithmeticException: [DIVIDE_BY_ZERO] Division by zero.
        == SQL(line 1, position 13) ==
        SELECT "<", corr(a, b)
                    ^^^^^^^^^^

        \tat org.apache.spark.sql.errors.QueryExecutionErrors$.divideByZeroError(QueryExecutionErrors.scala:1)
        """;
    assertThat(listIds(matchLog(toDockerJson(trace)).cases()))
        .containsExactly("corr-constant-column-ansi");
  }

  @ParameterizedTest
  @ValueSource(strings = {"gz", "bzip2", "xz", "zstd", "lz4-framed", "snappy-framed"})
  void decompressesBySignature(String format) throws IOException {
    assertThat(listIds(matchLog(compress(format, UTF8_TRACE.getBytes(UTF_8))).cases()))
        .containsExactly(UTF8_CASE);
  }

  @Test
  void readsEveryZipEntryAndReportsMatchingEntry() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      zip.putNextEntry(new ZipEntry("empty.log"));
      zip.putNextEntry(new ZipEntry("driver.log"));
      zip.write("a\nb\nc\n".getBytes(UTF_8));
      zip.putNextEntry(new ZipEntry("logs/executor.log.gz"));
      zip.write(compress("gz", ("start\n" + UTF8_TRACE).getBytes(UTF_8)));
    }
    assertThat(matchLog(bytes.toByteArray()).cases())
        .singleElement()
        .extracting(Entry::file, Entry::line)
        .containsExactly("logs/executor.log.gz", 2L);
  }

  @Test
  void readsACompressedTar() throws IOException {
    byte[] content = UTF8_TRACE.getBytes(UTF_8);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (TarArchiveOutputStream tar = new TarArchiveOutputStream(bytes)) {
      TarArchiveEntry entry = new TarArchiveEntry("stderr");
      entry.setSize(content.length);
      tar.putArchiveEntry(entry);
      tar.write(content);
      tar.closeArchiveEntry();
    }
    assertThat(listIds(matchLog(compress("gz", bytes.toByteArray())).cases()))
        .containsExactly(UTF8_CASE);
  }

  @Test
  void reportsATruncatedCompressedLog() throws IOException {
    byte[] truncated = Arrays.copyOf(compress("gz", UTF8_TRACE.getBytes(UTF_8)), 40);
    assertThatThrownBy(() -> matchLog(truncated))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining("test.log: cannot be read");
  }

  @Test
  void readsUtf16() {
    assertThat(listIds(matchLog(UTF8_TRACE.getBytes(UTF_16)).cases())).containsExactly(UTF8_CASE);
  }

  @Test
  void reportsFirstLineAndOccurrenceCount() {
    LogMatchResult result =
        matchLog("starting\n" + "x".repeat(3 << 20) + "\n" + UTF8_TRACE.repeat(3));
    assertThat(result.traceCount()).isEqualTo(3);
    assertThat(result.cases())
        .singleElement()
        .extracting(Entry::line, Entry::occurrences)
        .containsExactly(3L, 3L);
  }

  /** Each unit is repeated to 1 MB, where quadratic work takes minutes. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "at x(",
        "at a.b(",
        "at a.b (",
        "at ",
        "a.",
        "1",
        " ",
        "\\",
        "#011",
        "<a ",
        "&#1",
        "{\"",
        "\u001B[1",
        "a.Error: ",
        "java.lang.ArrayIndexOutOfBoundsException: ",
        "Couldn't find ",
        "Invalid default for field '",
        "avro-1.1.1",
        "Running Spark version 1.",
        "[DIVIDE_BY_ZERO] == SQL ^ (",
        "a.Error at a.b(B.java:1) "
      })
  @Timeout(10)
  void scansRepeatedTextInLinearTime(String unit) {
    String log =
        "java.lang.IllegalStateException: "
            + unit.repeat(1_000_000 / unit.length())
            + "\n\tat org.apache.spark.sql.catalyst.expressions.BindReferences$$anonfun$bindReference$1.applyOrElse(B.scala:1)\n"
            + "Running Spark version 2.1.0\n"
            + UTF8_TRACE;
    assertThat(listIds(matchLog(log).cases())).containsExactly(UTF8_CASE);
  }

  @Property(seed = "6", tries = 60)
  void findsATraceAtAnyOffsetUnderAnyPrefix(
      @ForAll @IntRange(max = 300) int distanceToBufferEnd,
      @ForAll @CharRange(from = ' ', to = '~') @StringLength(max = 30) String prefix) {
    String log =
        "-".repeat((1 << 20) - distanceToBufferEnd - 1)
            + "\n"
            + UTF8_TRACE.lines().map(line -> prefix + " " + line + "\n").collect(joining());
    assertThat(listIds(matchLog(log).cases())).containsExactly(UTF8_CASE);
  }

  @Property(seed = "6", tries = 500)
  void keywordFilterAgreesWithContains(
      @ForAll @CharRange(from = 'a', to = 'b') @StringLength(min = 7, max = 9) String keyword,
      @ForAll @CharRange(from = 'a', to = 'b') @StringLength(max = 200) String line) {
    assertThat(new KeywordFilter(List.of(keyword)).containsKeyword(line))
        .isEqualTo(line.contains(keyword));
  }

  private static String toDockerJson(String log) {
    return log.lines()
        .map(
            line ->
                "{\"log\": %s, \"stream\": \"stderr\", \"time\": \"2027-01-02T10:00:00Z\"}\n"
                    .formatted(Json.write(line + "\n").replace("<", "\\u003c")))
        .collect(joining());
  }

  private static byte[] compress(String format, byte[] content) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream output =
        new CompressorStreamFactory().createCompressorOutputStream(format, bytes)) {
      output.write(content);
    }
    return bytes.toByteArray();
  }
}
