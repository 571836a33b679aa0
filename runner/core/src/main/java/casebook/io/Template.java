package casebook.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import org.apache.commons.text.StringSubstitutor;

/** Reads and renders class path resources with <code>{{name}}</code> placeholders. */
public final class Template {
  private Template() {}

  /** Reads the resource {@code name} of {@code owner}, with Unix line endings. */
  public static String read(Class<?> owner, String name) {
    try (InputStream input = requireNonNull(owner.getResourceAsStream(name), name)) {
      return new String(input.readAllBytes(), UTF_8).replace("\r\n", "\n");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Substitutes {@code values}. Placeholders inside a value are not expanded. */
  public static String render(String template, Map<String, String> values) {
    return new StringSubstitutor(values, "{{", "}}", '\0')
        .setDisableSubstitutionInValues(true)
        .setEnableUndefinedVariableException(true)
        .replace(template);
  }
}
