package casebook.judge;

import static org.assertj.core.api.Assertions.assertThat;

import casebook.model.Answer;
import casebook.model.Cause;
import casebook.model.Claim;
import casebook.model.Observation;
import casebook.model.Side;
import casebook.model.Version;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JudgeTest {
  private static final Version VERSION = new Version("3.0.0");
  private static final Answer RIGHT = new Answer.Rows(createTable("right"));
  private static final Answer CRASH = new Answer.Thrown("a.Boom", "62", "Table.look");
  private static final Cause BOOM =
      new Cause(
          "a.Boom", "index 62", List.of("a.Other.run(Other.java:1)", "a.Table.look(Table.java:2)"));

  @Test
  void matchesErrorAnywhereInCauseChain() {
    assertThat(judgeOutcome(CRASH, createThrown(new Cause("a.Wrapper", "", List.of()), BOOM)))
        .isEqualTo(Outcome.SYMPTOM);
  }

  @Test
  void requiresClassMessageAndFrameInOneException() {
    Cause noFrame = new Cause("a.Boom", "index 62", List.of("a.Other.run(Other.java:1)"));
    Cause noMessage = new Cause("a.Boom", "index 63", BOOM.frames());
    Cause noClass = new Cause("a.Boomerang", "index 62", BOOM.frames());
    assertThat(judgeOutcome(CRASH, createThrown(noFrame, noMessage, noClass)))
        .isEqualTo(Outcome.OTHER);
    assertThat(judgeOutcome(new Answer.Thrown("a.Boom", "62", null), createThrown(noFrame)))
        .isEqualTo(Outcome.SYMPTOM);
    assertThat(
            judgeOutcome(new Answer.Thrown("a.Boom", null, "Table.look"), createThrown(noMessage)))
        .isEqualTo(Outcome.SYMPTOM);
  }

  @Test
  void executionFailureMatchesNoAnswer() {
    assertThat(judgeOutcome(CRASH, new Observation.Thrown(true, List.of(BOOM))))
        .isEqualTo(Outcome.OTHER);
    assertThat(judgeOutcome(CRASH, new Observation.NotRun("no jars")))
        .isEqualTo(Outcome.COULD_NOT_RUN);
    assertThat(judgeOutcome(CRASH, new Observation.Unsupported("never published")))
        .isEqualTo(Outcome.UNSUPPORTED);
  }

  @Test
  void errorMatchingBothSymptomAndExpectedIsOther() {
    Claim claim =
        new Claim(List.of(CRASH), List.of(new Answer.Thrown("a.Boom", "index", null)), false, null);
    assertThat(Judge.judgeOutcome(claim, VERSION, createThrown(BOOM))).isEqualTo(Outcome.OTHER);
  }

  @Test
  void sinceNeverHidesAWrongAnswer() {
    Claim claim =
        new Claim(
            List.of(new Answer.Rows(createTable("wrong"))),
            List.of(RIGHT),
            false,
            new Version("3.1.0"));
    assertThat(Judge.judgeOutcome(claim, VERSION, createThrown(BOOM)))
        .isEqualTo(Outcome.UNSUPPORTED);
    assertThat(Judge.judgeOutcome(claim, VERSION, createRows("right")))
        .isEqualTo(Outcome.UNSUPPORTED);
    assertThat(Judge.judgeOutcome(claim, VERSION, createRows("wrong"))).isEqualTo(Outcome.SYMPTOM);
    assertThat(Judge.judgeOutcome(claim, VERSION, createRows("odd"))).isEqualTo(Outcome.OTHER);
    assertThat(Judge.judgeOutcome(claim, new Version("3.1.0"), createRows("right")))
        .isEqualTo(Outcome.CORRECT);
  }

  @Test
  void sinceNeverHidesTheSymptomException() {
    Version since = new Version("3.1.0");
    Claim claim = new Claim(List.of(CRASH), List.of(RIGHT), false, since);
    assertThat(Judge.judgeOutcome(claim, VERSION, createThrown(BOOM))).isEqualTo(Outcome.SYMPTOM);
    assertThat(
            Judge.judgeOutcome(
                claim, VERSION, createThrown(new Cause("a.ParseError", "", List.of()))))
        .isEqualTo(Outcome.UNSUPPORTED);
    assertThat(Judge.judgeOutcome(claim, VERSION, new Observation.Thrown(true, List.of(BOOM))))
        .isEqualTo(Outcome.UNSUPPORTED);
    Claim ambiguous =
        new Claim(
            List.of(CRASH), List.of(new Answer.Thrown("a.Boom", "index", null)), false, since);
    assertThat(Judge.judgeOutcome(ambiguous, VERSION, createThrown(BOOM)))
        .isEqualTo(Outcome.UNSUPPORTED);
  }

  @Test
  void comparesRowOrderOnlyIfClaimIsOrdered() {
    List<Answer> ascending = List.of(new Answer.Rows(createTable("1", "2")));
    assertThat(
            Judge.judgeOutcome(
                new Claim(List.of(CRASH), ascending, false, null), VERSION, createRows("2", "1")))
        .isEqualTo(Outcome.CORRECT);
    assertThat(
            Judge.judgeOutcome(
                new Claim(List.of(CRASH), ascending, true, null), VERSION, createRows("2", "1")))
        .isEqualTo(Outcome.OTHER);
    assertThat(
            Judge.judgeOutcome(
                new Claim(List.of(CRASH), ascending, true, null), VERSION, createRows("1", "2")))
        .isEqualTo(Outcome.CORRECT);
  }

  @Property(seed = "5", tries = 500)
  void rowsMatchIfAndOnlyIfMultisetsAreEqual(
      @ForAll @Size(max = 4) List<@IntRange(max = 2) Integer> claimed,
      @ForAll @Size(max = 4) List<@IntRange(max = 2) Integer> seen) {
    boolean same = claimed.stream().sorted().toList().equals(seen.stream().sorted().toList());
    assertThat(
            judgeOutcome(
                new Answer.Rows(createTable(claimed.toArray())), createRows(seen.toArray())))
        .isEqualTo(same ? Outcome.SYMPTOM : Outcome.OTHER);
  }

  @ParameterizedTest
  @CsvSource({
    "FAILING,SYMPTOM,CONFIRMED", "FAILING,CORRECT,NOT_REPRODUCED", "FAILING,OTHER,DIFFERENT",
        "FIXED,CORRECT,CONFIRMED",
    "FIXED,SYMPTOM,NOT_FIXED", "CONTROL,SYMPTOM,NOT_FIXED", "WORKAROUND,UNSUPPORTED,COULD_NOT_RUN",
        "FAILING,COULD_NOT_RUN,COULD_NOT_RUN"
  })
  void mapsRoleAndOutcomeToVerdict(Side.Role role, Outcome outcome, Verdict verdict) {
    assertThat(Judge.judgeVerdict(role, outcome)).isEqualTo(verdict);
  }

  @Test
  void formatsAndClassifiesEachOutcomeAndVerdict() {
    assertThat(Outcome.parse("could-not-run"))
        .isEqualTo(Outcome.COULD_NOT_RUN)
        .hasToString("could-not-run");
    assertThat(Verdict.NOT_FIXED).hasToString("not-fixed");
    assertThat(Stream.of(Outcome.values()).filter(Outcome::hasRun))
        .containsExactly(Outcome.SYMPTOM, Outcome.CORRECT, Outcome.OTHER);
    assertThat(Stream.of(Verdict.values()).filter(Verdict::isDisagreement))
        .containsExactly(
            Verdict.FLAKY, Verdict.NOT_REPRODUCED, Verdict.NOT_FIXED, Verdict.DIFFERENT);
  }

  private static Outcome judgeOutcome(Answer symptom, Observation observation) {
    return Judge.judgeOutcome(
        new Claim(List.of(symptom), List.of(RIGHT), false, null), VERSION, observation);
  }

  private static Observation createThrown(Cause... causes) {
    return new Observation.Thrown(false, List.of(causes));
  }

  private static Observation createRows(Object... cells) {
    return new Observation.Rows(List.of(), createTable(cells));
  }

  private static List<List<String>> createTable(Object... cells) {
    return Stream.of(cells).map(cell -> List.of(cell.toString())).toList();
  }
}
