package casebook.judge;

import static casebook.judge.Comparison.Status.DIFFERENT;
import static casebook.judge.Comparison.Status.NONDETERMINISTIC;
import static casebook.judge.Comparison.Status.NOT_COMPARED;
import static casebook.judge.Comparison.Status.ROUNDING;
import static casebook.judge.Comparison.Status.SAME;
import static casebook.judge.Comparison.Status.SAME_ERROR;
import static org.assertj.core.api.Assertions.assertThat;

import casebook.judge.Comparison.Status;
import casebook.model.Cause;
import casebook.model.Observation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A table is written as rows separated by ";", and cells by a space. Its columns are a, b, c. */
class ResultComparatorTest {
  private static final ResultComparator UNORDERED = new ResultComparator(false);
  private static final ResultComparator ORDERED = new ResultComparator(true);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          double | 0.3 | 0.30000000000000004 | ROUNDING
          DOUBLE | -1.0E14 | -1.00000000000001E14 | ROUNDING
          double | 100000.00000133288 | 99999.9999991058 | ROUNDING
          double | 1.0E10 | 9.999999999E9 | ROUNDING
          double | 9.999999999E9 | 1.0E10 | ROUNDING
          double | 1.0 | 1.000000001 | DIFFERENT
          double | 1.0E-20 | 2.0E-20 | DIFFERENT
          double | 1.0 | -1.0 | DIFFERENT
          double | 0.0 | -0.0 | DIFFERENT
          double | NaN | Infinity | DIFFERENT
          double | NULL | 1.0 | DIFFERENT
          double | 1.0 | 1.0000001 | DIFFERENT
          float | 1.0 | 1.0000001 | ROUNDING
          real | 1.0 | 1.0000001 | ROUNDING
          float | 1.0 | 1.00001 | DIFFERENT
          decimal(38,17) | 0.3 | 0.30000000000000004 | DIFFERENT
          bigint | 1000000000000000 | 1000000000000001 | DIFFERENT
          string | 0.3 | 0.30000000000000004 | DIFFERENT
          array<double> | [null,0.3] | [null,0.30000000000000004] | ROUNDING
          array<double> | [0.3] | [0.3,0.3] | DIFFERENT
          array<double> | [0.3,1.0] | [1.0,0.3] | DIFFERENT
          array<double> | [0.3,null] | [null,0.3] | DIFFERENT
          array(array(double)) | [null,[],[0.3]] | [null,[],[0.30000000000000004]] | ROUNDING
          DOUBLE[][][][] | [null,[[[0.3]]]] | [null,[[[0.30000000000000004]]]] | ROUNDING
          array<array<double>> | [null] | [[]] | DIFFERENT
          array<array<double>> | [[0.3],[]] | [[],[0.3]] | DIFFERENT
          row(varchar, double) | ("a",0.3) | ("a",0.30000000000000004) | ROUNDING
          DOUBLE[2][] | [[0.3,1.0]] | [[0.30000000000000004,1.0]] | ROUNDING
          map<timestamp,double> | {10:20:30.5:0.3} | {10:20:30.5:0.30000000000000004} | ROUNDING
          map<double,double> | {0.3:1.0} | {0.30000000000000004:1.0} | DIFFERENT
          map<int,double> | {1:0.3} | {2:0.3} | DIFFERENT
          map<string,array<double>> | {"a:":[0.3]} | {"a:":[0.30000000000000004]} | ROUNDING
          map<int,int> | {1:1,2:2} | {2:2,1:1} | DIFFERENT
          struct<d:decimal(20,17),x:double> | (1.5,0.3) | (1.5,0.30000000000000004) | ROUNDING
          struct<d:decimal(20,17),x:double> | (0.3,1.5) | (0.30000000000000004,1.5) | DIFFERENT
          STRUCT("s, t" VARCHAR, x DOUBLE) | ("\\",(\\\\",0.3) | ("\\",(\\\\",0.30000000000000004) | ROUNDING
          row(varchar, double) | ("0.3",1.0) | ("0.30000000000000004",1.0) | DIFFERENT
          struct<x:double> | (1.0,0.3) | (1.0,0.30000000000000004) | DIFFERENT
          """)
  void allowsRoundingOnlyInFloatingPointValues(
      String type, String left, String right, Status expected) {
    assertThat(UNORDERED.compare(createTable(left, type), createTable(right, type)).status())
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          x 1.0 2.0;y 1.0 2.0 | y 1.0 2.0;x 1.0 2.0 | SAME |
          x 1.0 2.0;x 1.0 2.0 | x 1.0 2.0 | DIFFERENT | row count 2 against 1
          x 1.0 2.0;y 3.0 2.0 | y 1.0 2.0;x 3.0 2.0 | DIFFERENT | each column has the same values, but in different rows
          x 1.0 2.0 | y 1.0 3.0 | DIFFERENT | different values in columns `a`, `c`
          y 1.0 2.0;x 3.0 2.0 | x 3.0 2.0;y 1.0 2.000000000001 | ROUNDING | floating-point rounding in column `c`
          x 1.000000000001 5.0;x 1.0 7.0 | x 1.000000000002 7.0;x 1.0 5.0 | ROUNDING | floating-point rounding in column `b`
          x 1.0 5.0;x 1.00000000016 5.0;x 1.00000000008 5.0 | x 1.00000000017 5.0;x 1.0 5.0;x 1.00000000008 5.0 | ROUNDING | floating-point rounding in column `b`
          x 1.0 7.0;x 2.0 5.0;x 2.000000000001 6.0 | x 2.000000000002 5.0;x 2.0 6.0;x 1.0 7.0 | ROUNDING | floating-point rounding in column `b`
          x 1.0 2.0 | y 1.000000000001 2.0 | DIFFERENT | different values in column `a`
          x NULL 2.0 | x 2.0 NULL | DIFFERENT | different values in columns `b`, `c`
          """)
  void comparesRowsAsAMultiset(String left, String right, Status status, @Nullable String detail) {
    assertThat(
            UNORDERED.compare(
                createTable(left, "string", "double", "double"),
                createTable(right, "string", "double", "double")))
        .isEqualTo(
            new Comparison(
                status, Stream.ofNullable(detail).map(text -> "result: " + text).toList()));
  }

  @Test
  void comparesRowsByIndexWhenOrdered() {
    Observation rows = createTable("1.0;2.0", "double");

    assertThat(ORDERED.compare(rows, rows).status()).isEqualTo(SAME);
    assertThat(ORDERED.compare(rows, createTable("2.0;1.0", "double")).isDifferent()).isTrue();
    assertThat(ORDERED.compare(rows, createTable("1.0;2.000000000001", "double")).status())
        .isEqualTo(ROUNDING);
    assertThat(ORDERED.compare(rows, rows).isDifferent()).isFalse();
  }

  @Test
  void matchesManyShuffledRowsThatDifferByRounding() {
    Random random = new Random(1);
    List<List<@Nullable String>> left = new ArrayList<>();
    List<List<@Nullable String>> right = new ArrayList<>();
    for (int index = 0; index < Integer.getInteger("comparedRows", 20_000); index++) {
      double value = random.nextDouble();
      left.add(List.of(String.valueOf(value)));
      right.add(List.of(String.valueOf(Math.nextUp(value))));
    }
    Collections.shuffle(right, random);

    assertThat(
            UNORDERED
                .compare(
                    new Observation.Rows(List.of("a"), List.of("double"), left, Map.of()),
                    new Observation.Rows(List.of("a"), List.of("double"), right, Map.of()))
                .status())
        .isEqualTo(ROUNDING);
  }

  @Test
  void comparesColumnNamesAndTypesEvenWithoutRows() {
    Observation renamed =
        new Observation.Rows(List.of("id"), List.of("string"), List.of(), Map.of());

    assertThat(UNORDERED.compare(createTable("", "bigint"), renamed))
        .isEqualTo(
            Comparison.of(
                DIFFERENT,
                "result: column `a` has the name a against id",
                "result: column `a` has the type bigint against string"));
    assertThat(UNORDERED.compare(createTable("", "int"), createTable("", "int", "int")))
        .isEqualTo(Comparison.of(DIFFERENT, "result: column count 1 against 2"));
    assertThat(
            new ResultComparator(false, false)
                .compare(createTable("1", "int"), createTable("1", "INTEGER"))
                .status())
        .isEqualTo(SAME);
  }

  @Test
  void comparesValuesExactlyWhenADriverReportsNoNamesOrTypes() {
    Observation bare = new Observation.Rows(List.of(), List.of(List.of("0.3")));

    assertThat(UNORDERED.compare(bare, createTable("0.3", "double")).status()).isEqualTo(SAME);
    assertThat(UNORDERED.compare(bare, createTable("0.30000000000000004", "double")))
        .isEqualTo(Comparison.of(DIFFERENT, "result: different values in column 1"));
  }

  @Test
  void comparesWrittenTablesWithoutOrder() {
    Observation written = createWrite("t", "3;4");

    assertThat(ORDERED.compare(written, createWrite("t", "4;3")).status()).isEqualTo(SAME);
    assertThat(ORDERED.compare(written, createWrite("t", "3;5")))
        .isEqualTo(Comparison.of(DIFFERENT, "table `t`: different values in column `a`"));
    assertThat(ORDERED.compare(createWrite("u", "3;4"), written))
        .isEqualTo(
            Comparison.of(
                DIFFERENT,
                "table `t`: written on one release only",
                "table `u`: written on one release only"));
    assertThat(
            ORDERED.compare(List.of(written, createWrite("u", "3;4")), List.of(written)).status())
        .isEqualTo(NONDETERMINISTIC);
  }

  @Test
  void reportsWhenNothingWasCompared() {
    Observation rows = createTable("1", "int");
    Comparison noRows = Comparison.of(NOT_COMPARED, "the script returns no rows and writes none");
    Comparison notRun = Comparison.of(NOT_COMPARED, "a release could not run");

    assertThat(UNORDERED.compare(createTable("", "int"), createTable("", "int"))).isEqualTo(noRows);
    assertThat(UNORDERED.compare(createWrite("t", ""), createWrite("t", ""))).isEqualTo(noRows);
    assertThat(UNORDERED.compare(rows, new Observation.NotRun("refused"))).isEqualTo(notRun);
    assertThat(UNORDERED.compare(new Observation.Unsupported("no jar"), rows)).isEqualTo(notRun);
    assertThat(UNORDERED.compare(createError(true, "a"), createError(true, "b")))
        .isEqualTo(
            Comparison.of(
                NOT_COMPARED,
                "the script fails in set-up, before its last statement, with different errors"));
    assertThat(NOT_COMPARED).hasToString("not-compared");
  }

  @Test
  void comparesErrors() {
    Observation error = createError(false, "a");
    Observation rows = createTable("1", "int");

    assertThat(UNORDERED.compare(error, error))
        .isEqualTo(Comparison.of(SAME_ERROR, "the script fails with the same error"));
    assertThat(UNORDERED.compare(error, createError(false, "a. Try b.")))
        .isEqualTo(
            Comparison.of(SAME_ERROR, "the script fails with the same error, worded differently"));
    assertThat(UNORDERED.compare(error, createError(false, "b")).status()).isEqualTo(DIFFERENT);
    assertThat(UNORDERED.compare(error, createError(true, "a")).status()).isEqualTo(DIFFERENT);
    assertThat(UNORDERED.compare(error, rows).status()).isEqualTo(DIFFERENT);
    assertThat(UNORDERED.compare(List.of(error, createError(false, "b")), List.of(error)).status())
        .isEqualTo(NONDETERMINISTIC);
    assertThat(UNORDERED.compare(List.of(error, rows), List.of(rows)).status())
        .isEqualTo(NONDETERMINISTIC);
  }

  /** Each side is two runs, separated by "/". Column b is an array. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          r1 [1] 5/r2 [1] 5 | r3 [1] 5/r4 [1] 5 | NONDETERMINISTIC | values in column `a` change from run to run, and were not compared
          r1 [1] 5/r1 [1] 5 | r3 [1] 5/r4 [1] 5 | NONDETERMINISTIC | values in column `a` change from run to run, and were not compared
          r1 [1] 5/r2 [1] 5 | r3 [1] 6/r4 [1] 6 | DIFFERENT | values in column `a` change from run to run, and were not compared+different values in column `c`
          r1 [1] 5;r2 [2] 6/r3 [1] 5;r4 [2] 6 | r1 [1] 6;r2 [2] 5/r3 [1] 6;r4 [2] 5 | DIFFERENT | values in column `a` change from run to run, and were not compared+each column has the same values, but in different rows
          x [1,2] 5;x NULL 5/x [2,1] 5;x NULL 5 | x [2,1] 5;x NULL 5/x [2,1] 5;x NULL 5 | NONDETERMINISTIC | the order of array elements in column `b` changes from run to run
          x [1,2] 5/x [2,1] 5 | x [3,1] 5/x [1,3] 5 | DIFFERENT | the order of array elements in column `b` changes from run to run+different values in column `b`
          x [1,2] 5/x [1,2] 5 | x [2,1] 5/x [2,1] 5 | DIFFERENT | different order of array elements in column `b`
          x [1] 5;y [1] 6/y [1] 5;x [1] 6 | y [1] 5;x [1] 6/y [1] 5;x [1] 6 | NONDETERMINISTIC | values move between rows from run to run, so each column was compared alone
          x [1] 5;y [1] 6/y [1] 5;x [1] 6 | y [2] 5;x [2] 6/y [2] 5;x [2] 6 | DIFFERENT | values move between rows from run to run, so each column was compared alone+different values in column `b`
          x [1] 5/x [1] 5;y [1] 5 | x [1] 5;z [1] 5/x [1] 5 | NONDETERMINISTIC | the row count changes from run to run, so no values were compared
          r1 [1] 5/r2 [1] 5 | r3 [1] 5;r4 [1] 5/r5 [1] 5;r6 [1] 5 | DIFFERENT | row count 1 against 2
          r1 [1] 5/r2 [1] 5 | NULL [1] 5/NULL [1] 5 | DIFFERENT | values in column `a` change from run to run, and were not compared+column `a` is NULL on one side only
          NULL [1] 5/NULL [1] 5 | r1 [1] 5/r2 [1] 5 | DIFFERENT | values in column `a` change from run to run, and were not compared+column `a` is NULL on one side only
          NULL [1] 5;r1 [1] 5;r2 [1] 5/NULL [1] 5;r3 [1] 5;r4 [1] 5 | NULL [1] 5;NULL [1] 5;r5 [1] 5/NULL [1] 5;NULL [1] 5;r6 [1] 5 | NONDETERMINISTIC | values in column `a` change from run to run, and were not compared
          NULL [1] 5/r1 [1] 5 | r2 [1] 5/r3 [1] 5 | NONDETERMINISTIC | values in column `a` change from run to run, and were not compared
          NULL [1] 5;NULL [1] 5/NULL [1] 5;NULL [1] 5 | r1 [1] 5;NULL [1] 5/r2 [1] 5;NULL [1] 5 | NONDETERMINISTIC | values in column `a` change from run to run, and were not compared
          r1 [1] 5;x [1] 5/r2 [1] 5;x [1] 5 | r3 [1] 5;y [1] 5/r4 [1] 5;y [1] 5 | DIFFERENT | values in column `a` change from run to run, and were not compared+different values in the stable rows of column `a`
          r1 [1] 5;x [1] 5/r2 [1] 5;x [1] 5 | r3 [1] 5;r4 [1] 5/r5 [1] 5;r6 [1] 5 | NONDETERMINISTIC | values in column `a` change from run to run, and were not compared
          r1 [1] 5;x [1] 5/r2 [1] 5;x [1] 5 | r3 [1] 5;x [1] 5/r4 [1] 5;x [1] 5 | NONDETERMINISTIC | values in column `a` change from run to run, and were not compared
          r1 [1] 5;r2 [1] 5/r3 [1] 5;r4 [1] 5 | r5 [1] 5;y [1] 5/r6 [1] 5;y [1] 5 | NONDETERMINISTIC | values in column `a` change from run to run, and were not compared
          """)
  void excludesOnlyWhatChangesBetweenRuns(
      String left, String right, Status status, String details) {
    assertThat(UNORDERED.compare(createRuns(left), createRuns(right)))
        .isEqualTo(
            new Comparison(
                status,
                Stream.of(details.split("\\+", -1)).map(text -> "result: " + text).toList()));
  }

  @Test
  void anUnstableRowOrderHidesNoDifference() {
    List<Observation> shuffled = createRuns("x [1] 5;y [1] 5/y [1] 5;x [1] 5");

    assertThat(ORDERED.compare(shuffled, createRuns("y [1] 5;x [1] 5")))
        .isEqualTo(
            Comparison.of(
                NONDETERMINISTIC,
                "result: the rows change from run to run, so their order was not compared"));
    assertThat(ORDERED.compare(shuffled, createRuns("y [1] 5;z [1] 5")).status())
        .isEqualTo(DIFFERENT);
  }

  @Test
  void roundingBetweenRunsHidesNoDifference() {
    List<Observation> sums =
        List.of(createTable("1.0", "double"), createTable("1.000000000001", "double"));

    assertThat(UNORDERED.compare(sums, List.of(createTable("1.1", "double"))).status())
        .isEqualTo(DIFFERENT);
  }

  @Test
  void columnsThatChangeBetweenRunsAreNondeterministic() {
    List<Observation> pivots = List.of(createTable("1", "int"), createTable("1 2", "int", "int"));

    assertThat(UNORDERED.compare(pivots, pivots).status()).isEqualTo(NONDETERMINISTIC);
  }

  @Test
  void onlyArraysAreSorted() {
    String type = "struct<x:int,y:int>";

    assertThat(UNORDERED.compare(createTable("(1,2)", type), createTable("(2,1)", type)).details())
        .containsExactly("result: different values in column `a`");
  }

  private static List<Observation> createRuns(String runs) {
    return Stream.of(runs.split("/", -1))
        .<Observation>map(run -> createTable(run, "string", "array<int>", "int"))
        .toList();
  }

  private static Observation.Rows createTable(String text, String... types) {
    List<List<@Nullable String>> rows = new ArrayList<>();
    for (String row : text.isEmpty() ? new String[0] : text.split(";", -1)) {
      List<@Nullable String> cells = new ArrayList<>();
      Stream.of(row.split(" ", -1)).forEach(cell -> cells.add(cell.equals("NULL") ? null : cell));
      rows.add(cells);
    }
    return new Observation.Rows(
        List.of("a", "b", "c").subList(0, types.length), List.of(types), rows, Map.of());
  }

  private static Observation createWrite(String name, String rows) {
    return new Observation.Rows(
        List.of(), List.of(), List.of(), Map.of(name, createTable(rows, "int")));
  }

  private static Observation createError(boolean inSetUp, String message) {
    return new Observation.Thrown(
        inSetUp, List.of(new Cause("java.sql.SQLException", message, List.of())));
  }
}
