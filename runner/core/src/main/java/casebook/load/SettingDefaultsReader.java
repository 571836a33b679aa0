package casebook.load;

import casebook.io.InvalidInputException;
import casebook.io.TextFiles;
import casebook.model.SettingDefaults;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Reads {@code defaults/ENGINE.tsv}.
 *
 * <p>Each line has a key, a version, and the default from that version until the key's next line.
 * Releases before a key's first line do not define the setting. A line without a value means that
 * the default is unknown from that version on.
 */
final class SettingDefaultsReader {
  private SettingDefaultsReader() {}

  static SettingDefaults read(Path file) {
    Map<String, Map<String, String>> valuesByKey = new HashMap<>();
    List<String> lines = TextFiles.read(file).lines().toList();
    for (int index = 0; index < lines.size(); index++) {
      String line = lines.get(index);
      if (line.isBlank() || line.startsWith("#")) {
        continue;
      }
      String[] fields = line.split("\t", 3);
      if (fields.length < 2) {
        throw new InvalidInputException(
            file, index + 1, "expected tab-separated key, version and value, but got: " + line);
      }
      valuesByKey
          .computeIfAbsent(fields[0], unused -> new HashMap<>())
          .put(fields[1], fields.length == 3 ? fields[2] : "");
    }
    return new SettingDefaults(valuesByKey);
  }
}
