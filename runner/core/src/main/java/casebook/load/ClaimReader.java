package casebook.load;

import casebook.io.YamlValue;
import casebook.model.Answer;
import casebook.model.Claim;
import casebook.model.Version;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads the {@code symptom}, {@code expected}, {@code ordered} and {@code since} keys of a case.
 */
final class ClaimReader {
  private static final String ROWS_SYNTAX =
      "`rows` must be a list of rows, each a list of cells, such as [[1, a], [2, b]]; no rows is []";

  private ClaimReader() {}

  /**
   * Reads the claim of the case whose YAML is {@code root}.
   *
   * @param draft whether the answers may be missing
   */
  static Claim read(YamlValue root, boolean draft) {
    List<Answer> symptom = readAnswers(root, "symptom", draft);
    List<Answer> expected = readAnswers(root, "expected", draft);
    boolean ordered = root.getBoolean("ordered");
    Version since = root.find("since").map(value -> value.parse(Version::new)).orElse(null);
    if (symptom.stream()
        .anyMatch(
            left -> expected.stream().anyMatch(right -> areEquivalent(left, right, ordered)))) {
      throw root.get("expected").createError("the same answer is both the symptom and expected");
    }
    return new Claim(symptom, expected, ordered, since);
  }

  private static boolean areEquivalent(Answer left, Answer right, boolean ordered) {
    if (left instanceof Answer.Rows leftRows && right instanceof Answer.Rows rightRows) {
      return leftRows.matches(rightRows.rows(), ordered);
    }
    return left.equals(right);
  }

  private static List<Answer> readAnswers(YamlValue root, String key, boolean draft) {
    YamlValue value = root.find(key).orElse(null);
    // In a draft, a scalar is a placeholder such as TODO.
    if (value == null || value.isBlank() || (draft && value.isScalar())) {
      if (draft) {
        return List.of();
      }
      throw (value == null ? root : value)
          .createError(
              "the case needs the key `"
                  + key
                  + "` with `rows` or `error`; `casebook record` fills it in");
    }
    if (value.getItems().isEmpty()) {
      throw value.createError("give `rows` or `error` here");
    }
    return value.getItems().stream().map(ClaimReader::readAnswer).toList();
  }

  private static Answer readAnswer(YamlValue value) {
    if (value.requireKnownKeys("rows", "error").getEntries().size() != 1) {
      throw value.createError("give either `rows` or `error`; write alternatives as a list");
    }
    return value
        .find("rows")
        .map(ClaimReader::readRows)
        .orElseGet(() -> readError(value.get("error")));
  }

  private static Answer readRows(YamlValue value) {
    if (!value.isList()) {
      throw value.createError(ROWS_SYNTAX);
    }
    List<List<@Nullable String>> rows = new ArrayList<>();
    for (YamlValue row : value.getItems()) {
      if (!row.isList()) {
        throw row.createError(ROWS_SYNTAX);
      }
      List<@Nullable String> cells = new ArrayList<>();
      row.getItems().forEach(cell -> cells.add(cell.asCell()));
      rows.add(Collections.unmodifiableList(cells));
    }
    return new Answer.Rows(List.copyOf(rows));
  }

  private static Answer readError(YamlValue value) {
    value.requireKnownKeys("class", "message", "frame");
    String message = value.getOptionalText("message");
    String frame = value.getOptionalText("frame");
    if (message == null && frame == null) {
      throw value.createError(
          "an `error` needs a `message`, a `frame` or both: a class alone proves too little");
    }
    return new Answer.Thrown(value.get("class").asNonBlankText(), message, frame);
  }
}
