package casebook.io.csv;

import static casebook.io.csv.CsvFile.createError;
import static casebook.io.csv.CsvFile.describeDeclaration;
import static casebook.io.csv.CsvFile.formatDelimiter;
import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import casebook.io.InvalidInputException;
import casebook.io.csv.CsvFile.Row;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Finds the delimiter and the header of a CSV file. The first line is the header unless there is
 * evidence that it is a title. A {@code sep=,} line, as Excel defines it, declares both.
 */
final class CsvLayoutDetector {
  private static final List<Character> DELIMITERS = List.of(',', ';', '\t', '|');
  private static final int SAMPLE_ROW_COUNT = 200;
  private static final Pattern DECLARATION = Pattern.compile("sep=([,;|\\t]|\\\\t)");
  private static final Pattern YEAR = Pattern.compile("\\s*(19|20)\\d\\d\\s*");

  /**
   * The file's first rows under one delimiter.
   *
   * @param rows those that have a value
   * @param headerIndex the index in {@code rows} of the presumed header
   */
  private record Candidate(char delimiter, List<Row> rows, int headerIndex) {
    Row getHeader() {
      return rows.get(headerIndex);
    }

    List<Row> getDataRows() {
      return rows.subList(headerIndex + 1, rows.size());
    }

    long countSplitRows() {
      return rows.stream().filter(row -> row.cells().size() > 1).count();
    }

    boolean isRectangular() {
      return getDataRows().stream()
          .allMatch(row -> row.cells().size() == getHeader().cells().size());
    }

    /** Whether a column of numbers or dates starts with a name, which marks a header. */
    boolean hasTypeContrast() {
      return IntStream.range(0, getHeader().cells().size())
          .anyMatch(column -> getDataKind(column).isNumberOrDate() && isName(column));
    }

    /**
     * Whether the header has the same cell kinds as the rows below it, so that the file may have
     * none.
     */
    boolean hasDataAsHeader() {
      return !hasTypeContrast()
          && getHeader().cells().get(0) != null
          && getHeader().cells().stream().anyMatch(cell -> CsvCellKind.of(cell).isNumberOrDate());
    }

    boolean isFollowedByEmptyLine(int index) {
      return index + 1 < rows.size() && rows.get(index + 1).line() > rows.get(index).line() + 1;
    }

    private CsvCellKind getDataKind(int column) {
      return getDataRows().stream()
          .map(row -> CsvCellKind.of(getCell(row, column)))
          .reduce(CsvCellKind.EMPTY, CsvCellKind::merge);
    }

    private boolean isName(int column) {
      String name = getCell(getHeader(), column);
      if (YEAR.matcher(name).matches()) {
        return getDataRows().stream()
            .noneMatch(row -> YEAR.matcher(getCell(row, column)).matches());
      }
      CsvCellKind kind = CsvCellKind.of(name);
      return kind != CsvCellKind.EMPTY && kind != getDataKind(column);
    }
  }

  private final Path file;

  CsvLayoutDetector(Path file) {
    this.file = file;
  }

  CsvFile detect() {
    List<Candidate> candidates = new ArrayList<>();
    for (char delimiter : DELIMITERS) {
      List<Row> rows = new ArrayList<>();
      try {
        readSample(delimiter, rows);
      } catch (InvalidInputException e) {
        // Quotes parse only with their own delimiter. A real error recurs when the rows are read.
      }
      Optional<Row> declaredHeader = findDeclaredHeader(delimiter, rows);
      if (declaredHeader.isPresent()) {
        return CsvFile.withHeader(file, delimiter, declaredHeader.get(), true);
      }
      findHeader(delimiter, rows).ifPresent(candidates::add);
    }
    Candidate candidate =
        chooseCandidate(candidates).flatMap(this::checkTitle).orElseGet(this::readOneColumn);
    CsvFile csv = CsvFile.withHeader(file, candidate.delimiter, candidate.getHeader(), false);
    if (candidate.hasDataAsHeader()) {
      throw createMissingHeaderError(candidate);
    }
    return csv;
  }

  private static Optional<Row> findDeclaredHeader(char delimiter, List<Row> rows) {
    for (int index = 0; index + 1 < rows.size(); index++) {
      Row row = rows.get(index);
      String line = getCell(row, 0) + (row.cells().size() > 1 ? delimiter : "");
      Matcher declaration = DECLARATION.matcher(line);
      if (row.countValues() == 1
          && declaration.matches()
          && declaration.group(1).replace("\\t", "\t").charAt(0) == delimiter) {
        return Optional.of(rows.get(index + 1));
      }
    }
    return Optional.empty();
  }

  /** Empty if {@code delimiter} does not split most rows. */
  private static Optional<Candidate> findHeader(char delimiter, List<Row> rows) {
    int modalWidth =
        rows.stream().collect(groupingBy(row -> row.cells().size(), counting())).entrySet().stream()
            .max(Map.Entry.<Integer, Long>comparingByValue().thenComparing(Map.Entry::getKey))
            .map(Map.Entry::getKey)
            .orElse(0);
    boolean splitsFirstRow = !rows.isEmpty() && hasSeveralNames(rows.get(0));
    for (int index = 0; index < rows.size() && (modalWidth > 1 || splitsFirstRow); index++) {
      Candidate candidate = new Candidate(delimiter, rows, index);
      Row row = rows.get(index);
      boolean isTitle =
          modalWidth > 1
              && row.cells().size() != modalWidth
              && rows.stream().limit(index + 1).noneMatch(r -> r.cells().size() == modalWidth)
              && isTitleBlock(candidate, modalWidth);
      if (hasSeveralNames(row) && !isTitle) {
        return Optional.of(candidate);
      }
    }
    return Optional.empty();
  }

  /** Whether an empty line separates this row from the first row of the table's width. */
  private static boolean isTitleBlock(Candidate candidate, int tableWidth) {
    for (int index = candidate.headerIndex;
        candidate.rows.get(index).cells().size() != tableWidth;
        index++) {
      if (candidate.isFollowedByEmptyLine(index)) {
        return true;
      }
    }
    return false;
  }

  /** pandas leaves its index column unnamed, so {@code ,word} names two columns. */
  private static boolean hasSeveralNames(Row row) {
    return row.countValues() > 1 || (row.cells().size() == 2 && row.cells().get(0) == null);
  }

  private Optional<Candidate> chooseCandidate(List<Candidate> candidates) {
    Comparator<Candidate> ranking =
        comparing(Candidate::countSplitRows)
            .thenComparing(Candidate::isRectangular)
            .thenComparing(candidate -> -candidate.getHeader().line());
    List<Candidate> ranked = candidates.stream().sorted(ranking.reversed()).toList();
    if (ranked.size() > 1 && ranking.compare(ranked.get(0), ranked.get(1)) == 0) {
      throw createError(
          file,
          ranked.get(0).getHeader().line(),
          "both `%s` and `%s` split the rows evenly; to choose the first, %s"
              .formatted(
                  formatDelimiter(ranked.get(0).delimiter),
                  formatDelimiter(ranked.get(1).delimiter),
                  describeDeclaration(ranked.get(0).delimiter)));
    }
    return ranked.stream().findFirst();
  }

  /** Empty if the presumed title is the header of one column, whose cells contain the delimiter. */
  private Optional<Candidate> checkTitle(Candidate candidate) {
    int index = candidate.headerIndex;
    Row firstRow = candidate.rows.get(0);
    if (candidate.isFollowedByEmptyLine(index) && candidate.getDataRows().size() > 1) {
      Candidate next = new Candidate(candidate.delimiter, candidate.rows, index + 1);
      if (!candidate.hasTypeContrast() && next.hasTypeContrast() && !next.hasDataAsHeader()) {
        throw createTitleError(candidate.getHeader(), candidate.delimiter);
      }
    }
    if (index == 0 || candidate.hasTypeContrast()) {
      return Optional.of(candidate);
    }
    boolean isOneWord = !getCell(firstRow, 0).strip().contains(" ");
    boolean isSeparated = IntStream.range(0, index).anyMatch(candidate::isFollowedByEmptyLine);
    if (isSeparated && (!isOneWord || candidate.delimiter == ',')) {
      return Optional.of(candidate);
    }
    if (isOneWord && !isSeparated && firstRow.cells().size() == 1 && candidate.delimiter != ',') {
      return Optional.empty();
    }
    throw candidate.hasDataAsHeader() && firstRow.cells().size() == 1 && isOneWord
        ? createMissingHeaderError(candidate)
        : createTitleError(firstRow, candidate.delimiter);
  }

  private Candidate readOneColumn() {
    List<Row> rows = new ArrayList<>();
    readSample(',', rows);
    if (rows.isEmpty()) {
      throw createError(file, 1, "the file is empty; it needs a header that names the columns");
    }
    Candidate candidate = new Candidate(',', rows, 0);
    boolean secondRowMayBeHeader =
        rows.size() > 1 && CsvCellKind.of(getCell(rows.get(1), 0)) == CsvCellKind.TEXT;
    boolean isOneWord = !getCell(rows.get(0), 0).strip().contains(" ");
    boolean secondRowHasContrast =
        secondRowMayBeHeader && new Candidate(',', rows, 1).hasTypeContrast();
    if (candidate.isFollowedByEmptyLine(0)
        ? secondRowHasContrast || (secondRowMayBeHeader && !isOneWord)
        : secondRowHasContrast && !isOneWord) {
      throw createTitleError(rows.get(0), ',');
    }
    return candidate;
  }

  private InvalidInputException createTitleError(Row row, char delimiter) {
    return createError(
        file,
        row.line(),
        "this line may be a title or the header; delete it if it is a title, or else "
            + describeDeclaration(delimiter));
  }

  private InvalidInputException createMissingHeaderError(Candidate candidate) {
    return createError(
        file,
        candidate.getHeader().line(),
        "this line holds numbers or dates where the header should be; add a line that names the columns, and quote any number with a comma. If it is the header, "
            + describeDeclaration(candidate.delimiter));
  }

  private void readSample(char delimiter, List<Row> sample) {
    CsvFile.scan(
        file,
        delimiter,
        row -> {
          if (row.countValues() > 0 && !row.isBlankLine()) {
            sample.add(row);
          }
          return sample.size() < SAMPLE_ROW_COUNT;
        });
  }

  private static String getCell(Row row, int column) {
    return column < row.cells().size() ? Objects.toString(row.cells().get(column), "") : "";
  }
}
