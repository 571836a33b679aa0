package casebook.reports.gather;

import static casebook.judge.Verdict.CONFIRMED;
import static casebook.judge.Verdict.NOT_FIXED;
import static casebook.reports.Samples.createCase;
import static casebook.reports.Samples.createResults;
import static casebook.reports.Samples.createRun;
import static casebook.reports.Samples.getStartTime;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import casebook.judge.Outcome;
import casebook.results.CaseDescriptions;
import casebook.results.Results;
import java.util.List;
import org.junit.jupiter.api.Test;

class CatalogueTest {
  private static final Results FIRST_VERIFICATION =
      createResults(1, createCase("a", CONFIRMED), createCase("b", NOT_FIXED));
  private static final Results MATRIX =
      createResults(
          "matrix",
          2,
          List.of(createCase("a", null)),
          List.of(createRun("a", Outcome.SYMPTOM, "wrong")));

  @Test
  void partialRunRetainsResultsOfOtherCases() {
    Catalogue catalogue =
        Catalogue.EMPTY
            .withVerification(FIRST_VERIFICATION)
            .withVerification(createResults(2, createCase("a", NOT_FIXED)));

    assertThat(catalogue.cases().values())
        .extracting(
            entry -> entry.testCase().verdict(),
            Catalogue.Entry::verifiedAt,
            Catalogue.Entry::inLast)
        .containsExactly(
            tuple(NOT_FIXED, getStartTime(2), true), tuple(NOT_FIXED, getStartTime(1), false));
  }

  @Test
  void editInvalidatesMeasurementsEvenIfResultsAreReimported() {
    Catalogue measured =
        Catalogue.EMPTY.withVerification(FIRST_VERIFICATION).withMatrix(MATRIX, "");
    assertThat(measured.cases().get("a").matrixCells()).hasSize(1);

    Catalogue edited =
        measured
            .withContents(
                new RepositoryContents(
                    null,
                    new CaseDescriptions(List.of(createCase("a", null, "edited")), List.of())))
            .withVerification(FIRST_VERIFICATION);

    assertThat(edited.cases()).containsOnlyKeys("a");
    assertThat(edited.cases().get("a").testCase().verdict()).isNull();
    assertThat(edited.cases().get("a").matrixCells()).isEmpty();
  }

  @Test
  void ignoresOlderMatrixForEditedCase() {
    Catalogue.Entry entry =
        Catalogue.EMPTY
            .withVerification(createResults(3, createCase("a", CONFIRMED, "edited")))
            .withMatrix(MATRIX, "")
            .cases()
            .get("a");

    assertThat(entry.testCase().verdict()).isEqualTo(CONFIRMED);
    assertThat(entry.matrixCells()).isEmpty();
  }
}
