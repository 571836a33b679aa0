package casebook.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class VariableSubstitutorTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ${day} ${hivevar:day} ${hiveconf:day} ${spark:day} | $1 $1 $1 $1
          ${env:REGION} ${env:GIVEN} ${nested} | eu given day=$1
          SET day=${day}2; ${day} | SET day=$12; ${day}
          SET day=2; RESET day; ${day} | SET day=2; RESET day; $1
          SET data=/in; ${data} | SET data=/in; /in
          """)
  void substitutesVariablesAndTheEnvironment(String script, String expected) {
    assertThat(substitute(script, "spark")).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SET x = 1; ${x} ${hivevar:x}",
        "set hivevar:x=1; ${x}",
        "${spark.x} ${sparkconf:spark.x} ${system:user.home} ${spark.app.id}",
        "${tmp} ${data} ${other:x} ${not a name} $x",
        "SET spark.sql.variable.substitute=false; ${x}"
      })
  void preservesVariablesThatSparkResolves(String script) {
    assertThat(substitute(script, "spark")).isEqualTo(script);
  }

  @ParameterizedTest
  @CsvSource({
    "${x}, x",
    "${hivevar:x}, x",
    "${x}; SET x=1, x",
    "SET x=1; RESET; ${x}, x",
    "${broken}, missing",
    "${spark.y}, spark.y",
    "${env:X}, env:X"
  })
  void rejectsAnUnsetVariable(String script, String name) {
    assertThatThrownBy(() -> substitute(script, "spark"))
        .hasMessage("q.sql: variable " + name + " is not set; pass --var " + name + "=...");
  }

  @Test
  void rejectsACycle() {
    assertThatThrownBy(() -> substitute("${cycle}", "spark"))
        .hasMessageContaining("refers to itself");
  }

  @Test
  void substitutesValuesVerbatimForOtherEngines() {
    assertThat(substitute("${day} ${spark.x} ${cycle}", "duckdb")).isEqualTo("$1 conf ${cycle}");
    assertThatThrownBy(() -> substitute("SET x=1; ${x}", "duckdb"))
        .hasMessageContaining("variable x is not set");
  }

  private static String substitute(String script, String supportName) {
    Map<String, String> variables =
        Map.of(
            "day",
            "$1",
            "env:GIVEN",
            "given",
            "nested",
            "day=${day}",
            "broken",
            "${missing}",
            "cycle",
            "${cycle}");
    return String.join(
        "; ",
        EngineSupportRegistry.getSupport(supportName)
            .createVariableSubstitutor(
                new VariableScope(
                    Path.of("q.sql"), variables, Map.of("spark.x", "conf"), Map.of("REGION", "eu")))
            .substitute(List.of(script.split("; ", -1))));
  }
}
