package casebook.commands.shrink;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsonLinesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '>',
      value = {
        "{\"名\": [1, {\"a\": 2}], \"a\" : 1.50E0 , \"z\": \"é, \"} > {\"a\" : 1.50E0,\"z\": \"é, \"}",
        "{\"a\": {\"名\": 1}, \"名\": null} > {\"a\": {\"名\": 1}}",
        "{\"名\": 1, \"a\": > {\"名\": 1, \"a\":",
        "[{\"名\": 1}] > [{\"名\": 1}]"
      })
  void dropsAFieldAndKeepsTheBytesOfTheRest(String line, String expected) {
    assertThat(JsonLines.removeFields(Set.of("名"), toBytes(line))).isEqualTo(toBytes(expected));
  }

  private static String toBytes(String text) {
    return new String(text.getBytes(UTF_8), ISO_8859_1);
  }
}
