package casebook.engine.spark;

import casebook.engine.VariableScope;
import casebook.engine.VariableSubstitutor;
import casebook.io.InvalidInputException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Follows Spark's VariableSubstitution, in which {@code SET} defines a variable. A reference to a
 * setting is only checked, and left for the release to substitute.
 */
final class SparkVariableSubstitutor extends VariableSubstitutor {
  private static final Pattern SET =
      Pattern.compile("(?is)SET\\s+`?(?:hivevar:)?([^\\s=`]+)`?\\s*=(.*)");
  private static final Pattern RESET = Pattern.compile("(?i)RESET(?:\\s+`?([^\\s`]+)`?)?");
  private static final String ENABLED_KEY = "spark.sql.variable.substitute";
  private static final Set<String> SPARK_PREFIXES = Set.of("spark", "sparkconf");
  private static final Set<String> STARTUP_SETTINGS =
      Set.of("spark.sql.warehouse.dir", "spark.app.id", "spark.driver.port");

  private final Map<String, String> scriptSettings = new HashMap<>();
  private final Set<Reference> referencesInProgress = new HashSet<>();

  SparkVariableSubstitutor(VariableScope scope) {
    super(scope);
  }

  @Override
  protected void recordStatement(String statement) {
    Matcher set = SET.matcher(statement);
    Matcher reset = RESET.matcher(statement);
    if (set.matches()) {
      scriptSettings.put(set.group(1), set.group(2).strip());
    } else if (reset.matches()) {
      scriptSettings.keySet().removeIf(key -> reset.group(1) == null || key.equals(reset.group(1)));
    }
  }

  @Override
  protected boolean isSetting(Reference reference) {
    return super.isSetting(reference) || SPARK_PREFIXES.contains(reference.prefix());
  }

  @Override
  protected Optional<String> findScriptValue(Reference reference) {
    // If these names were left in the script, the runner would replace them with its directories.
    return Optional.ofNullable(isSetting(reference) ? scriptSettings.get(reference.name()) : null)
        .map(value -> RUN_DIRECTORIES.contains(reference.name()) ? value : reference.text());
  }

  @Override
  protected boolean isResolvedByEngine(Reference reference) {
    String name = reference.name();
    if (scriptSettings
        .getOrDefault(ENABLED_KEY, scope.settings().getOrDefault(ENABLED_KEY, ""))
        .equalsIgnoreCase("false")) {
      return true;
    }
    return isSetting(reference)
        ? scope.settings().containsKey(name) || STARTUP_SETTINGS.contains(name)
        : reference.prefix().equals("system") && System.getProperty(name) != null;
  }

  /** Spark substitutes inside a value too, so the references there must be set. */
  @Override
  protected String expandValue(Reference reference, String value) {
    if (!referencesInProgress.add(reference)) {
      throw new InvalidInputException(
          scope.file() + ": the value of " + reference.text() + " refers to itself");
    }
    String expanded = substituteText(value);
    referencesInProgress.remove(reference);
    return expanded;
  }
}
