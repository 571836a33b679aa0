package casebook.commands.shrink;

import static org.assertj.core.api.Assertions.assertThat;

import casebook.model.Cause;
import casebook.model.Observation;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CrashMatcherTest {
  private static final String SCRIPT = "SELECT CAST(coalesce(sum(n), 99999) AS TINYINT) FROM t";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '^',
      value = {
        "bad Header@1a2b3c4d | bad Header@5e6f7a8b | true",
        "cannot read file:///a/b/part-5.parquet | cannot read file:///a/c/part-1.parquet | true",
        "[CAST] The value '12x' is bad | [CAST] The value '13y' is bad | false",
        "[DUPLICATE] key abc was found | [DUPLICATE] key xyz was found | false",
        "300 overflows | 400 overflows | false"
      })
  void requiresTheSameValueButNotTheSameHashOrPath(
      String original, String candidate, boolean expected) {
    assertThat(
            new CrashMatcher(createCrash(original), SCRIPT).acceptCandidate(createCrash(candidate)))
        .isEqualTo(expected);
  }

  @Test
  void acceptsAValueThatChangesWithEverySubsetButNoConstantOfTheScript() {
    CrashMatcher matcher = new CrashMatcher(createCrash("5000 overflows"), SCRIPT);

    assertThat(
            IntStream.range(300, 320)
                .filter(sum -> matcher.acceptCandidate(createCrash(sum + " overflows"))))
        .startsWith(312, 313);
    assertThat(matcher.acceptCandidate(createCrash("99999 overflows"))).isFalse();
  }

  private static Observation.Thrown createCrash(String message) {
    return new Observation.Thrown(
        false, List.of(new Cause("a.CastException", message, List.of("a.Cast.run(Cast.java:1)"))));
  }
}
