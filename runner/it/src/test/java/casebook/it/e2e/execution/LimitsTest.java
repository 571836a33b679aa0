package casebook.it.e2e.execution;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import casebook.it.support.CliFixture;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Checks the size limits, with a runner that has a small heap. */
class LimitsTest {
  private static final List<String> SMALL_HEAP_FLAGS = List.of("-Xmx96m");

  @TempDir Path directory;

  static Stream<Arguments> rejectsCaseFileOverLimit() {
    String aliases =
        IntStream.range(1, 30)
            .mapToObj(level -> "  a%d: &a%<d [*a%d, *a%<d, *a%<d]\n".formatted(level, level - 1))
            .collect(joining("", "conf:\n  a0: &a0 [x]\n", ""));
    return Stream.of(
        Arguments.of("larger than the limit of 8 MB", "# padding\n".repeat(1 << 20)),
        Arguments.of("Nesting Depth exceeded max 50", "tags: " + "[".repeat(100_000)),
        Arguments.of("longer than the limit of 500000", "clue: " + "x".repeat(8_000_000)),
        Arguments.of("aliases", aliases));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource
  void rejectsCaseFileOverLimit(String message, String yaml) {
    CliFixture cli =
        new CliFixture(directory)
            .writePlainCase("large", CliFixture.CONFIRMING_BODY, yaml)
            .writePlainCase("valid", CliFixture.CONFIRMING_BODY, "");
    CliFixture.Result result =
        CliFixture.runToCompletion(cli.createProcessOnCases(SMALL_HEAP_FLAGS, "verify"));
    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains("large/case.yaml", message);
    assertThat(result.out()).contains("1 confirmed");
  }

  @Test
  void runsCaseFileBelowLimit() {
    CliFixture cli =
        new CliFixture(directory)
            .writePlainCase(
                "large",
                CliFixture.CONFIRMING_BODY,
                "related:\n" + ("- " + "word ".repeat(16) + "\n").repeat(100_000));
    assertThat(
            CliFixture.runToCompletion(cli.createProcessOnCases(List.of("-Xmx256m"), "verify"))
                .out())
        .contains("1 confirmed");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          return java.util.Collections.nCopies(1_000_001, 1);             | more than 1000000 rows
          return java.util.Collections.nCopies(900, "x".repeat(1 << 20)); | characters
          while (true) System.out.write(new byte[1 << 20]);               | printed more than the limit
          """)
  void reportsRunOverLimitAsCouldNotRun(String fault, String reason) {
    CliFixture cli =
        new CliFixture(directory)
            .writePlainCase("large", "if (old) { " + fault + " } " + CliFixture.CONFIRMING_BODY, "")
            .writePlainCase("valid", CliFixture.CONFIRMING_BODY, "");
    CliFixture.Result result =
        CliFixture.runToCompletion(cli.createProcessOnCases(SMALL_HEAP_FLAGS, "verify", "--json"));
    assertThat(result.status()).isEqualTo(3);
    assertThat(result.getVerdicts())
        .isEqualTo(Map.of("large", "could-not-run", "valid", "confirmed"));
    assertThat(result.findRun("large", "failing").get("reason").asText()).contains(reason);
    assertThat(result.findRun("large", "fixed").get("outcome").asText()).isEqualTo("correct");
  }
}
