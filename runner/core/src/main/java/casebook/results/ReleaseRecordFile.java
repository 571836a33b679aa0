package casebook.results;

import static java.util.stream.Collectors.joining;

import casebook.io.AtomicFiles;
import casebook.io.InvalidInputException;
import casebook.io.TextFiles;
import casebook.judge.Outcome;
import casebook.model.Case;
import casebook.model.Side;
import casebook.model.Version;
import casebook.results.ReleaseRecord.Cell;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads and writes the text of {@code releases.tsv}. */
final class ReleaseRecordFile {
  private static final int FORMAT = 1;
  private static final String NO_FINGERPRINT = "none";
  private static final Pattern HEADER =
      Pattern.compile("# format (\\d{1,9}), case ([0-9a-f]+)\\b(?:, engine (.*?)\\. )?.*");
  private static final Pattern FINGERPRINT_ENTRY = Pattern.compile("([0-9][\\w.+-]*)=([\\w+]+)");
  private static final List<String> COLUMNS = List.of("release", "outcome", "detail");

  private ReleaseRecordFile() {}

  static void write(ReleaseRecord record, Case testCase) {
    List<String> names = testCase.getWorkarounds().stream().map(Side::name).toList();
    StringBuilder text =
        new StringBuilder(
            "# format "
                + FORMAT
                + ", case "
                + record.digest()
                + formatFingerprints(record)
                + ". Written by `casebook matrix --record`; do not edit.\n");
    text.append(Stream.concat(COLUMNS.stream(), names.stream()).collect(joining("\t")))
        .append('\n');
    record
        .cells()
        .forEach(
            (version, cell) ->
                text.append(
                        Stream.concat(
                                Stream.of(version.text(), cell.outcome().toString(), cell.detail()),
                                names.stream()
                                    .map(
                                        name -> Objects.toString(cell.workarounds().get(name), "")))
                            .collect(joining("\t"))
                            .stripTrailing())
                    .append('\n'));
    AtomicFiles.write(testCase.directory().resolve(ReleaseRecord.FILE), text.toString());
  }

  /** Formats each run of cells with equal fingerprints as {@code FIRST_VERSION=FINGERPRINTS}. */
  private static String formatFingerprints(ReleaseRecord record) {
    StringJoiner text = new StringJoiner(" ", ", engine ", "").setEmptyValue("");
    String previous = NO_FINGERPRINT;
    for (Version version : record.cells().keySet()) {
      String fingerprint = record.fingerprints().getOrDefault(version, NO_FINGERPRINT);
      if (!fingerprint.equals(previous)) {
        text.add(version + "=" + fingerprint);
      }
      previous = fingerprint;
    }
    return text.toString();
  }

  static ReleaseRecord read(Path file) {
    List<String> lines = TextFiles.read(file).lines().toList();
    Matcher firstLine = HEADER.matcher(lines.isEmpty() ? "" : lines.get(0));
    if (!firstLine.matches() || lines.size() < 2) {
      throw createFormatError(file, 1);
    }
    if (Integer.parseInt(firstLine.group(1)) != FORMAT) {
      throw new InvalidInputException(
          file,
          1,
          "has format "
              + firstLine.group(1)
              + ", from a newer Casebook; this one reads format "
              + FORMAT);
    }
    String[] header = lines.get(1).split("\t", -1);
    NavigableMap<Version, Cell> cells = new TreeMap<>();
    for (int index = 2; index < lines.size(); index++) {
      if (lines.get(index).isBlank()) {
        continue;
      }
      String[] fields = lines.get(index).stripTrailing().split("\t", -1);
      int previousCount = cells.size();
      try {
        Map<String, Outcome> workarounds = new LinkedHashMap<>();
        for (int column = COLUMNS.size(); column < fields.length; column++) {
          if (!fields[column].isEmpty()) {
            workarounds.put(header[column], Outcome.parse(fields[column]));
          }
        }
        cells.put(
            new Version(fields[0]),
            new Cell(Outcome.parse(fields[1]), fields.length > 2 ? fields[2] : "", workarounds));
      } catch (InvalidInputException | IllegalArgumentException | IndexOutOfBoundsException e) {
        throw createFormatError(file, index + 1);
      }
      if (cells.size() == previousCount) {
        throw new InvalidInputException(
            file,
            index + 1,
            "duplicate line for release "
                + fields[0]
                + "; restore the file, or delete it and run `casebook matrix --record`");
      }
    }
    return new ReleaseRecord(
        firstLine.group(2),
        cells,
        firstLine.group(3) == null
            ? Map.of()
            : parseFingerprints(file, firstLine.group(3), cells.keySet()));
  }

  private static Map<Version, String> parseFingerprints(
      Path file, String text, Set<Version> versions) {
    NavigableMap<Version, String> fingerprintsByFirstVersion = new TreeMap<>();
    for (String entry : text.split(" ", -1)) {
      Matcher matcher = FINGERPRINT_ENTRY.matcher(entry);
      if (!matcher.matches()) {
        throw createFormatError(file, 1);
      }
      fingerprintsByFirstVersion.put(new Version(matcher.group(1)), matcher.group(2));
    }
    Map<Version, String> fingerprints = new HashMap<>();
    for (Version version : versions) {
      Map.Entry<Version, String> start = fingerprintsByFirstVersion.floorEntry(version);
      if (start != null && !start.getValue().equals(NO_FINGERPRINT)) {
        fingerprints.put(version, start.getValue());
      }
    }
    return fingerprints;
  }

  private static InvalidInputException createFormatError(Path file, int line) {
    return new InvalidInputException(
        file,
        line,
        "not a line of a release record; restore the file, or delete it and run `casebook matrix --record`");
  }
}
