package casebook.judge;

import static org.assertj.core.api.Assertions.assertThat;

import casebook.model.Cause;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An error is written as its class, its throwing frame and its message, separated by spaces. */
class ErrorSignatureTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          true  | ParseException f [PARSE_SYNTAX_ERROR] Syntax error at or near 'SELEC'.(line 1, pos 0) | ParseException g [PARSE_SYNTAX_ERROR] Syntax error at or near 'SELEC'. SQLSTATE: 42601 (line 1, pos 0)
          true  | ParseException f mismatched input 'SELEC' expecting {'(', 'SELECT'} | ParseException g [PARSE_SYNTAX_ERROR] Syntax error at or near 'SELEC'.
          false | ParseException f Syntax error at or near 'SELEC' | ParseException f Syntax error at or near 'QUALIFY'
          true  | AnalysisException f Table or view not found: db.t; line 1 pos 14 | ExtendedAnalysisException g [TABLE_OR_VIEW_NOT_FOUND] The table or view `db`.`t` cannot be found. Use `x`.
          false | AnalysisException f Table or view not found: u; line 1 pos 14 | AnalysisException f [TABLE_OR_VIEW_NOT_FOUND] The table or view `t` cannot be found.
          false | AnalysisException f Table or view not found: t | AnalysisException f Undefined function: t
          true  | SQLException f java.sql.SQLException: Binder Error: Referenced column "x" not found in FROM clause! | SQLException g Binder Error: Referenced column "x" was not found because the FROM clause is missing
          true  | SQLException f java.sql.SQLException: Conversion Error: too big | SQLException g Invalid Input Error: closed pending query result NEWLINEError: Conversion Error: too big
          true  | E f [ARITHMETIC_OVERFLOW] integer overflow. Use 'a'. | E g [ARITHMETIC_OVERFLOW] overflow. Use 'b'.
          false | E f [CAST_INVALID_INPUT] The value '12x' cannot be cast | E f [CAST_INVALID_INPUT] The value 'n/a' cannot be cast
          false | E f [CAST_INVALID_INPUT] The value 'x' is no "INT" | E f [CAST_INVALID_INPUT] The value 'x' is no "DATE"
          false | E f [INVALID_INDEX] The index 5 is too high | E f [INVALID_INDEX] The index 6 is too high
          false | E f [ONE_CODE] failed | E f [OTHER_CODE] failed
          true  | a.RuntimeException f boom | b.SparkRuntimeException g [USER_RAISED_EXCEPTION] boom SQLSTATE: P0001
          true  | ArithmeticException f long overflow | SparkArithmeticException g [ARITHMETIC_OVERFLOW] long overflow. Use try_add.
          false | E f [USER_RAISED_EXCEPTION] boom | E f [USER_RAISED_EXCEPTION] bang
          false | E f code 1 | E f code 12
          false | IOException f failed | SQLException f failed
          true  | E f bad page Reader@1a2b3c4d in v#12L | E f bad page Reader@99ffee in v#7L
          true  | NullPointerException a.B.c(B.java:1) | NullPointerException a.B.c(B.java:2) Cannot invoke "x"
          false | NullPointerException a.B.c(B.java:1) x | NullPointerException a.B.d(B.java:1) x
          false | NullPointerException f x | ClassCastException f x
          false | AssertionError f assertion failed | AssertionError g assertion failed
          true  | EOFException f | EOFException f
          false | EOFException f | EOFException g
          """)
  void matchesOnlyTheSameError(boolean expected, String left, String right) {
    assertThat(parse(left).matches(parse(right))).isEqualTo(expected);
    assertThat(parse(right).matches(parse(left))).isEqualTo(expected);
  }

  private static ErrorSignature parse(String error) {
    String[] parts = (error + " ").split(" ", 3);
    return ErrorSignature.of(
        new Cause(parts[0], parts[2].replace("NEWLINE", "\n"), List.of(parts[1])));
  }
}
