package casebook.results;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.github.difflib.DiffUtils;
import java.util.List;
import java.util.stream.Stream;

/**
 * One contiguous change that a workaround makes: whole statements for SQL, and lines for Java.
 *
 * @param original the removed code; empty for an insertion
 * @param replacement the code that takes its position; empty for a deletion
 */
public record ScriptEdit(
    @JsonProperty("original") String original, @JsonProperty("replacement") String replacement) {

  /** Returns the edits that turn the {@code original} statements or lines into {@code revised}. */
  static List<ScriptEdit> computeEdits(List<String> original, List<String> revised) {
    return DiffUtils.diff(original, revised).getDeltas().stream()
        .map(
            delta ->
                new ScriptEdit(
                    joinLines(delta.getSource().getLines()),
                    joinLines(delta.getTarget().getLines())))
        .toList();
  }

  /** Returns the edit as lines for the terminal: an instruction, then indented code. */
  public List<String> formatLines() {
    if (original.isEmpty()) {
      return formatBlock("add", replacement).toList();
    }
    if (replacement.isEmpty()) {
      return formatBlock("remove", original).toList();
    }
    return Stream.concat(formatBlock("replace", original), formatBlock("with", replacement))
        .toList();
  }

  private static Stream<String> formatBlock(String instruction, String code) {
    return Stream.concat(Stream.of(instruction), code.lines().map(line -> "  " + line));
  }

  private static String joinLines(List<String> lines) {
    return String.join("\n", lines).stripIndent();
  }
}
