package casebook.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class SqlSplitterTest {
  private static List<String> splitSparkSql(String text) {
    return SqlSplitter.split(Path.of("repro.sql"), text, true);
  }

  @Test
  void splitsOnlyOutsideStringsAndComments() {
    assertThat(
            splitSparkSql(
                "SET a=1 -- why; not\n;;\nSELECT ';', \"a;\", `b;` /* it's; /* nested; */ */ FROM t;\n-- the end"))
        .containsExactly("SET a=1", "SELECT ';', \"a;\", `b;`   FROM t");
  }

  @Test
  void keepsHints() {
    assertThat(splitSparkSql("SELECT /*+ BROADCAST(t) */ 1"))
        .containsExactly("SELECT /*+ BROADCAST(t) */ 1");
  }

  @Test
  void usesTheEnginesEscapeRules() {
    assertThat(splitSparkSql("SELECT 'it\\'s;', r'\\'; SELECT 2")).hasSize(2);
    assertThat(
            SqlSplitter.split(Path.of("repro.sql"), "SELECT '\\', e'\\';', $$;$$; SELECT 2", false))
        .hasSize(2);
  }

  @Test
  void acceptsACommentThatContainsAGlob() {
    assertThat(splitSparkSql("/* reads data/* */ SELECT 1")).containsExactly("SELECT 1");
  }

  @Test
  void doesNotSplitADollarQuotedString() {
    assertThat(
            SqlSplitter.split(
                Path.of("repro.sql"), "SELECT $x$a;$$'b$x$ AS s; SELECT $1, a$b$; SELECT 3", false))
        .containsExactly("SELECT $x$a;$$'b$x$ AS s", "SELECT $1, a$b$", "SELECT 3");
    assertThatThrownBy(() -> splitSparkSql("SELECT $x$a"))
        .hasMessage("repro.sql:1: the quote $x$ is never closed");
  }

  @Test
  @Timeout(10)
  void splitsManyUnbalancedCommentsInLinearTime() {
    assertThat(splitSparkSql("/* a/* */\n".repeat(100_000) + "SELECT 1"))
        .containsExactly("SELECT 1");
  }

  @Test
  void reportsTheLineOfAnUnclosedQuote() {
    assertThatThrownBy(() -> splitSparkSql("SELECT 1;\nSELECT 'a"))
        .hasMessage("repro.sql:2: the quote ' is never closed");
  }

  @Property(seed = "3", tries = 300)
  void splitInvertsJoin(
      @ForAll("statements") List<String> statements, @ForAll boolean finalSemicolon) {
    assertThat(
            splitSparkSql(
                String.join("; -- a 'comment;\n", statements) + (finalSemicolon ? ";" : "")))
        .isEqualTo(statements);
  }

  @Provide
  Arbitrary<List<String>> statements() {
    return Arbitraries.strings()
        .withChars(";'\"`\\-/*$\n a数")
        .ofMaxLength(12)
        .map(text -> "SELECT '" + text.replace("\\", "\\\\").replace("'", "\\'") + "'")
        .list()
        .ofMaxSize(5);
  }
}
