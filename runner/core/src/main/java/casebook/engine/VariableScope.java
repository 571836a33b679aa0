package casebook.engine;

import java.nio.file.Path;
import java.util.Map;

/**
 * The values that a user's script can refer to as {@code ${name}}.
 *
 * @param file the script, for error messages
 * @param variables the values of {@code --var}
 * @param settings the engine's settings, overlaid with {@code --conf}
 */
public record VariableScope(
    Path file,
    Map<String, String> variables,
    Map<String, String> settings,
    Map<String, String> environment) {}
