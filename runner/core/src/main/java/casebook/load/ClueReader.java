package casebook.load;

import casebook.io.YamlValue;
import casebook.model.Clue;
import java.util.List;

/** Reads the {@code clue} key of a case. */
final class ClueReader {
  private ClueReader() {}

  static Clue read(YamlValue value) {
    if (value.isScalar()) {
      return new Clue(value.asNonBlankText(), null, List.of(), null, List.of(), false, null);
    }
    value.requireKnownKeys(
        "with", "without", "frames", "function", "names", "ambiguous", "trigger");
    return new Clue(
        value.getOptionalText("with"),
        value.getOptionalText("without"),
        value.getTextList("frames"),
        value.getOptionalText("function"),
        value.getTextList("names"),
        value.getBoolean("ambiguous"),
        value.getOptionalText("trigger"));
  }
}
