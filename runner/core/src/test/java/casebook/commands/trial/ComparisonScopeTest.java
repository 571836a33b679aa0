package casebook.commands.trial;

import static org.assertj.core.api.Assertions.assertThat;

import casebook.model.Observation;
import java.util.List;
import org.junit.jupiter.api.Test;

class ComparisonScopeTest {
  private static final Observation.Rows ROWS =
      new Observation.Rows(List.of("key"), List.of(List.of("x")));

  @Test
  void removesOnlyTheResultOfAFinalAssignment() {
    assertThat(ComparisonScope.removeAssignmentResult(List.of("SELECT 1", "SET x=1"), ROWS))
        .isEqualTo(new Observation.Rows(List.of(), List.of()));
    assertThat(ComparisonScope.removeAssignmentResult(List.of("SET x=1", "SET x"), ROWS))
        .isEqualTo(ROWS);
  }

  @Test
  void listsEarlierQueriesAndViews() {
    List<String> statements =
        List.of(
            "SELECT 1",
            "WITH a AS (SELECT 1) INSERT INTO t SELECT * FROM a",
            "WITH a AS (SELECT 1) FROM a",
            "CREATE VIEW v AS SELECT 1",
            "SELECT 2");

    assertThat(ComparisonScope.describeExclusions(statements, false))
        .satisfiesExactly(
            queries -> assertThat(queries).endsWith("(statements 1, 3)"),
            views -> assertThat(views).endsWith("(statement 4)"));
  }
}
