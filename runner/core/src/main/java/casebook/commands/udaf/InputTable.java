package casebook.commands.udaf;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.partitioningBy;
import static java.util.stream.Collectors.toSet;

import casebook.io.InvalidInputException;
import casebook.io.NameSuggester;
import casebook.io.csv.CsvFile;
import casebook.worker.udaf.Column;
import casebook.worker.udaf.Declaration;
import casebook.worker.udaf.Perturbation.Target;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The rows of a CSV file as an aggregate's arguments. Rows are numbered from 0. */
record InputTable(List<Column> columns, List<Row> rows) {
  static final int MAX_ROWS = 100_000;
  private static final int MAX_BYTES = 32 << 20;
  private static final int MAX_BOUNDARY_ROWS = 6;
  private static final String NULL_MARKER = "\\N";
  private static final Pattern NUMBER_LIKE =
      Pattern.compile("[-+(]?\\p{Sc}?\\d[\\d.,' \u00A0\u202F]*[%)]?");
  private static final Pattern LEADING_ZERO = Pattern.compile("\\s*0\\d+\\s*");

  record Row(long line, List<@Nullable Object> cells) {}

  /** Reads the file, before any engine is started for it. */
  static List<CsvFile.Row> readRows(CsvFile csv) {
    AtomicInteger rowCount = new AtomicInteger();
    if (csv.file().toFile().length() > MAX_BYTES) {
      throw createSizeLimitError(csv, (MAX_BYTES >> 20) + " MB");
    }
    csv.forEachRawRow(
        row -> {
          if (rowCount.incrementAndGet() > MAX_ROWS) {
            throw createSizeLimitError(csv, MAX_ROWS + " rows");
          }
        });
    if (rowCount.get() == 0) {
      throw new InvalidInputException(
          csv.file() + ": has no rows below its header, so nothing was compared");
    }
    return csv.readRows();
  }

  static InputTable of(
      CsvFile csv, List<CsvFile.Row> rows, Declaration declaration, UdafChecker.Options options) {
    List<Integer> selectedIndexes = selectColumns(csv, declaration, options.columns());
    if (!options.types().isEmpty() && options.types().size() != selectedIndexes.size()) {
      throw new InvalidInputException(
          "--types must name a type for each of the columns "
              + selectedIndexes.stream().map(getColumnNames(csv)::get).toList());
    }
    List<Column> columns = new ArrayList<>();
    List<Row> typedRows = rows.stream().map(row -> new Row(row.line(), new ArrayList<>())).toList();
    for (int columnIndex : selectedIndexes) {
      int index = columns.size();
      String name = getColumnNames(csv).get(columnIndex);
      String declared =
          index < declaration.arguments.size() ? declaration.arguments.get(index).type : "";
      String requestedType = options.types().isEmpty() ? "" : options.types().get(index);
      if (!declared.isEmpty() && !requestedType.isEmpty() && !declared.equals(requestedType)) {
        throw new InvalidInputException(
            "--types gives `%s` the type %s, but the class declares %s"
                .formatted(name, requestedType, declared));
      }
      String explicitType = declared.isEmpty() ? requestedType : declared;
      String type = explicitType.isEmpty() ? inferType(csv, rows, columnIndex) : explicitType;
      CellType cellType =
          CellType.findByName(type)
              .orElseThrow(
                  () ->
                      new InvalidInputException(
                          "the column `%s` cannot be read as %s; a CSV cell can be one of %s"
                              .formatted(name, type, List.of(CellType.values()))));
      columns.add(new Column(name, type));
      for (int row = 0; row < rows.size(); row++) {
        typedRows.get(row).cells.add(parseCell(csv, rows.get(row), columnIndex, cellType));
      }
    }
    return new InputTable(columns, typedRows);
  }

  List<Target> getPerturbationTargets() {
    return columns.stream()
        .map(
            column ->
                switch (column.type) {
                  case "float", "double" -> Target.FLOATING_POINT;
                  case "int", "bigint" -> Target.INTEGER;
                  default -> Target.NONE;
                })
        .filter(target -> target != Target.NONE)
        .distinct()
        .toList();
  }

  RoundingTolerance getRoundingTolerance(List<Integer> rowIndexes) {
    Set<Double> numbers =
        rowIndexes.stream()
            .flatMap(row -> rows.get(row).cells.stream())
            .flatMap(cell -> toNumber(cell).stream())
            .filter(Double::isFinite)
            .collect(toSet());
    boolean singlePrecision = columns.stream().anyMatch(column -> column.type.equals("float"));
    return RoundingTolerance.of(
        rowIndexes.size(),
        numbers,
        singlePrecision ? RoundingTolerance.FLOAT_EPSILON : RoundingTolerance.DOUBLE_EPSILON);
  }

  /** Orders row indexes by the cell in {@code column}, with NULL first. */
  Comparator<Integer> getRowComparator(int column) {
    return (left, right) ->
        compareCells(rows.get(left).cells.get(column), rows.get(right).cells.get(column));
  }

  /** Returns, for the first columns, a row with NULL and the rows with the extreme values. */
  List<Integer> findBoundaryRows() {
    Set<Integer> boundaryRows = new LinkedHashSet<>();
    for (int index = 0; index < columns.size(); index++) {
      int column = index;
      Map<Boolean, List<Integer>> byNullness =
          IntStream.range(0, rows.size())
              .boxed()
              .collect(partitioningBy(row -> rows.get(row).cells.get(column) == null));
      List<Integer> nonNullRows = requireNonNull(byNullness.get(false));
      requireNonNull(byNullness.get(true)).stream().findFirst().ifPresent(boundaryRows::add);
      nonNullRows.stream().min(getRowComparator(column)).ifPresent(boundaryRows::add);
      nonNullRows.stream().max(getRowComparator(column)).ifPresent(boundaryRows::add);
    }
    return boundaryRows.stream().limit(MAX_BOUNDARY_ROWS).toList();
  }

  @SuppressWarnings("unchecked") // The cells of a column have one class.
  private static int compareCells(@Nullable Object left, @Nullable Object right) {
    if (left == null || right == null) {
      return Boolean.compare(left != null, right != null);
    }
    return left instanceof byte[] bytes
        ? Arrays.compare(bytes, (byte[]) right)
        : ((Comparable<Object>) left).compareTo(right);
  }

  /** Text counts too, since an aggregate may parse it. */
  private static Optional<Double> toNumber(@Nullable Object cell) {
    if (cell instanceof Number number) {
      return Optional.of(number.doubleValue());
    }
    return cell instanceof String text && CellType.isFloatingPoint(text)
        ? Optional.of(Double.valueOf(text))
        : Optional.empty();
  }

  /** Names an unnamed column by its index, as Spark does. */
  private static List<String> getColumnNames(CsvFile csv) {
    List<String> header = csv.header();
    return IntStream.range(0, header.size())
        .mapToObj(index -> header.get(index).isEmpty() ? "_c" + index : header.get(index))
        .toList();
  }

  private static List<Integer> selectColumns(
      CsvFile csv, Declaration declaration, List<String> requestedNames) {
    List<String> header = getColumnNames(csv);
    List<String> declared = declaration.arguments.stream().map(column -> column.name).toList();
    boolean byName =
        !declared.isEmpty()
            && declared.stream()
                .allMatch(
                    name -> !name.isEmpty() && header.stream().anyMatch(name::equalsIgnoreCase));
    List<Integer> selectedIndexes =
        requestedNames.isEmpty() && !byName
            ? IntStream.range(0, header.size()).boxed().toList()
            : (requestedNames.isEmpty() ? declared : requestedNames)
                .stream().map(name -> findColumnIndex(csv, name)).toList();
    if (selectedIndexes.size() < declared.size()
        || (selectedIndexes.size() > declared.size() && !declaration.variadic)) {
      throw new InvalidInputException(
          "%s: the class takes %d argument%s, but the columns are %s; choose with --columns"
              .formatted(
                  csv.file(),
                  declared.size(),
                  declared.size() == 1 ? "" : "s",
                  selectedIndexes.stream().map(header::get).toList()));
    }
    return selectedIndexes;
  }

  private static int findColumnIndex(CsvFile csv, String name) {
    Predicate<String> isNamed =
        getColumnNames(csv).contains(name) ? name::equals : name::equalsIgnoreCase;
    List<Integer> matchingIndexes =
        IntStream.range(0, getColumnNames(csv).size())
            .filter(columnIndex -> isNamed.test(getColumnNames(csv).get(columnIndex)))
            .boxed()
            .toList();
    if (matchingIndexes.isEmpty()) {
      throw new InvalidInputException(
          csv.file() + ": " + NameSuggester.formatUnknownName("column", name, getColumnNames(csv)));
    }
    if (matchingIndexes.size() > 1) {
      throw new InvalidInputException(csv.file() + ": two columns are named `" + name + "`");
    }
    return matchingIndexes.get(0);
  }

  /**
   * Returns the first type that parses every cell. Throws if only most of the cells are numeric.
   */
  private static String inferType(CsvFile csv, List<CsvFile.Row> rows, int columnIndex) {
    Function<CsvFile.Row, String> text =
        row -> requireNonNullElse(row.cells().get(columnIndex), NULL_MARKER);
    List<CsvFile.Row> nonNullRows =
        rows.stream().filter(row -> !isNull(text.apply(row), CellType.BIGINT)).toList();
    if (nonNullRows.isEmpty()
        || nonNullRows.stream().anyMatch(row -> LEADING_ZERO.matcher(text.apply(row)).matches())) {
      return CellType.STRING.toString();
    }
    for (CellType type :
        List.of(
            CellType.BIGINT,
            CellType.DOUBLE,
            CellType.BOOLEAN,
            CellType.DATE,
            CellType.TIMESTAMP)) {
      if (nonNullRows.stream().allMatch(row -> type.parse(text.apply(row)).isPresent())) {
        return type.toString();
      }
    }
    if (nonNullRows.stream()
                .filter(row -> NUMBER_LIKE.matcher(text.apply(row).strip()).matches())
                .count()
            * 2
        > nonNullRows.size()) {
      CsvFile.Row invalidRow =
          nonNullRows.stream()
              .filter(row -> CellType.DOUBLE.parse(text.apply(row)).isEmpty())
              .findFirst()
              .orElseThrow();
      throw createCellError(
          csv,
          invalidRow,
          columnIndex,
          "may be a number or text; write numbers as 1234.5, or give the type with --types");
    }
    return CellType.STRING.toString();
  }

  private static @Nullable Object parseCell(
      CsvFile csv, CsvFile.Row row, int columnIndex, CellType type) {
    String text = row.cells().get(columnIndex);
    return text == null || isNull(text, type)
        ? null
        : type.parse(text)
            .orElseThrow(
                () ->
                    createCellError(
                        csv,
                        row,
                        columnIndex,
                        "is not a valid "
                            + type
                            + "; expected a value such as "
                            + type.getExample()));
  }

  private static boolean isNull(String text, CellType type) {
    return text.equals(NULL_MARKER)
        || (!type.isText() && (text.isBlank() || text.strip().equalsIgnoreCase("null")));
  }

  private static InvalidInputException createCellError(
      CsvFile csv, CsvFile.Row row, int columnIndex, String cause) {
    return new InvalidInputException(
        csv.file(),
        Math.toIntExact(row.line()),
        "`%s` in the column `%s` %s"
            .formatted(
                ValueFormatter.truncate(String.valueOf(row.cells().get(columnIndex))),
                getColumnNames(csv).get(columnIndex),
                cause));
  }

  private static InvalidInputException createSizeLimitError(CsvFile csv, String limit) {
    return new InvalidInputException(
        csv.file() + ": larger than the limit of " + limit + "; give a sample of it");
  }
}
