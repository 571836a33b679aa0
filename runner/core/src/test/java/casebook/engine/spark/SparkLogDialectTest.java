package casebook.engine.spark;

import static org.assertj.core.api.Assertions.assertThat;

import casebook.engine.LogDialect.ContextMatch;
import org.junit.jupiter.api.Test;

class SparkLogDialectTest {
  @Test
  void locatesAnExpressionWhoseCaretsLostTheirIndentation() {
    assertThat(compareWithCorr(16, "SELECT region, corr(a, b) FROM t", 10))
        .isEqualTo(ContextMatch.SAME_FUNCTION);
    assertThat(compareWithCorr(90, "..." + "x".repeat(30) + ", corr(a, b) FROM t", 10))
        .isEqualTo(ContextMatch.SAME_FUNCTION);
  }

  @Test
  void doesNotAttributeAnEnclosingExpressionToTheFunction() {
    assertThat(compareWithCorr(16, "SELECT region, corr(a, b) / c FROM t", 14))
        .isNotEqualTo(ContextMatch.SAME_FUNCTION);
  }

  private static ContextMatch compareWithCorr(int position, String line, int caretCount) {
    String message =
        "== SQL(line 1, position " + position + ") ==\n" + line + "\n" + "^".repeat(caretCount);
    return new SparkLogDialect().compareQueryContext(message, "corr");
  }
}
