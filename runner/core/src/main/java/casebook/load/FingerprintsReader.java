package casebook.load;

import casebook.io.InvalidInputException;
import casebook.io.TextFiles;
import casebook.model.Fingerprints;
import casebook.model.Version;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * Reads {@code fixtures/fingerprints}. {@value #BASELINE_FILE} has the fingerprints that records
 * without any were measured with. Each {@code *.txt} file has lines {@code NEW = OLD}, which
 * declare that both measure the same.
 */
final class FingerprintsReader {
  private static final String DIRECTORY = "fingerprints";
  private static final String BASELINE_FILE = "baseline.tsv";

  private FingerprintsReader() {}

  static Fingerprints read(List<Path> fixtureDirectories) {
    Map<String, String> equivalents = new HashMap<>();
    Map<String, NavigableMap<Version, String>> baselinesByEngine = new HashMap<>();
    for (Path fixtures : fixtureDirectories) {
      for (Path file : TextFiles.walk(fixtures.resolve(DIRECTORY), 1)) {
        if (TextFiles.getFileName(file).equals(BASELINE_FILE)) {
          for (String[] fields : readFields(file, "\t", 3)) {
            baselinesByEngine
                .computeIfAbsent(fields[0], unused -> new TreeMap<>())
                .put(new Version(fields[1]), fields[2]);
          }
        } else if (TextFiles.getFileName(file).endsWith(".txt")) {
          readFields(file, "=", 2)
              .forEach(fields -> equivalents.put(fields[0].strip(), fields[1].strip()));
        }
      }
    }
    return new Fingerprints(equivalents, baselinesByEngine);
  }

  /** Splits each line of {@code file} into {@code fieldCount} fields. A # starts a comment. */
  private static List<String[]> readFields(Path file, String delimiter, int fieldCount) {
    List<String[]> rows = new ArrayList<>();
    List<String> lines = TextFiles.read(file).lines().toList();
    for (int index = 0; index < lines.size(); index++) {
      String content = lines.get(index).split("#", 2)[0].strip();
      if (content.isEmpty()) {
        continue;
      }
      String[] fields = content.split(delimiter, -1);
      if (fields.length != fieldCount) {
        throw new InvalidInputException(
            file,
            index + 1,
            "expected "
                + fieldCount
                + " fields separated by `"
                + delimiter
                + "`, but got: "
                + content);
      }
      rows.add(fields);
    }
    return rows;
  }
}
