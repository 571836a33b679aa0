package casebook.commands.author;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import casebook.model.Answer;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class CaseYamlEditorTest {
  private static String setSymptom(String text) {
    return new CaseYamlEditor(Path.of("case.yaml"), text)
        .withAnswer("symptom", new Answer.Rows(List.of(List.of("1"))))
        .text();
  }

  @Test
  void keepsEveryCommentAndAllOtherText() {
    assertThat(
            setSymptom(
                """
                # 😀 first
                title: "a # b"   # aligned
                symptom: # beside
                  # inside
                  rows:
                    - ["x # y"] # row

                # above
                expected: {rows: [[2]]}
                """))
        .isEqualTo(
            """
            # 😀 first
            title: "a # b"   # aligned
            symptom: # beside
              # inside
              # row
              rows: [[1]]

            # above
            expected: {rows: [[2]]}
            """);
  }

  @Test
  void replacesBlankFlowAndBlockScalarValues() {
    String expected = "symptom:\n  rows: [[1]]\ntags: []\n";
    assertThat(setSymptom("symptom:\ntags: []\n")).isEqualTo(expected);
    assertThat(setSymptom("symptom: {rows: [\n  [3]]}\ntags: []\n")).isEqualTo(expected);
    assertThat(setSymptom("symptom:\n- rows: []\n- rows: [[3]]\ntags: []\n")).isEqualTo(expected);
    assertThat(setSymptom("symptom:\n  error:\n    message: |\n      # text\ntags: []\n"))
        .isEqualTo(expected);
  }

  @Test
  void addsAMissingKeyAndLeavesANestedOneOfThatName() {
    assertThat(setSymptom("conf:\n  symptom: x"))
        .isEqualTo("conf:\n  symptom: x\nsymptom:\n  rows: [[1]]\n");
    assertThat(setSymptom("---\ntags: []\n...\n"))
        .isEqualTo("---\ntags: []\nsymptom:\n  rows: [[1]]\n...\n");
  }

  @Test
  void replacesThePlaceholderOfADraft() {
    assertThat(setSymptom("# Mine\n# To fill in: the bug.\n# symptom: {rows: [[]]}\ntags: []\n"))
        .isEqualTo("# Mine\nsymptom:\n  rows: [[1]]\ntags: []\n");
  }

  @Test
  void rejectsUnsupportedLayout() {
    assertThatThrownBy(() -> setSymptom("{title: a}"))
        .hasMessage(
            "case.yaml:1: to be edited, the file needs each top-level key at the start of a line");
  }
}
