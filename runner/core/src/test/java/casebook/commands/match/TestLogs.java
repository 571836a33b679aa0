package casebook.commands.match;

import static java.nio.charset.StandardCharsets.UTF_8;

import casebook.commands.match.LogMatchResult.Entry;
import casebook.load.CaseRepository;
import casebook.model.Case;
import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.List;

/** Matches logs against the bundled cases. */
final class TestLogs {
  static final String UTF8_CASE = "spark-length-invalid-utf8";
  static final String UTF8_TRACE =
      """
      java.lang.ArrayIndexOutOfBoundsException: 62
      \tat org.apache.spark.unsafe.types.UTF8String.numBytesForFirstByte(UTF8String.java:190)
      \tat org.apache.spark.unsafe.types.UTF8String.numChars(UTF8String.java:205)
      """;

  private static final Path HOME = Path.of(System.getProperty("casebook.home"));
  static final List<Case> CASES =
      new CaseRepository(HOME, HOME.resolve("cases")).select(List.of()).cases();
  private static final LogMatcher MATCHER = new LogMatcher(CASES);

  private TestLogs() {}

  static LogMatchResult matchLog(String log) {
    return matchLog(log.getBytes(UTF_8));
  }

  static LogMatchResult matchLog(byte[] log) {
    return MATCHER.matchStream(new ByteArrayInputStream(log), "test.log");
  }

  static List<String> listIds(List<Entry> entries) {
    return entries.stream().map(entry -> entry.testCase().id()).toList();
  }
}
