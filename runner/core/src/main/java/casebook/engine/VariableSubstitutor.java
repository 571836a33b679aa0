package casebook.engine;

import static java.util.Objects.requireNonNullElse;

import casebook.io.InvalidInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Replaces each {@code ${name}} or {@code ${prefix:name}}, in Hive's syntax, in one script. An
 * unset variable is an error. An engine that substitutes variables itself extends this class.
 */
public class VariableSubstitutor {
  /** The names that the runner replaces with a run's directories. */
  protected static final Set<String> RUN_DIRECTORIES = Set.of("tmp", "data");

  private static final Pattern REFERENCE = Pattern.compile("\\$\\{(?:(\\w++):)?([^\\s}$]++)}");
  private static final Set<String> SETTING_PREFIXES = Set.of("", "hivevar", "hiveconf");

  protected final VariableScope scope;

  /**
   * One reference to a variable.
   *
   * @param text as it is in the script
   * @param prefix empty if it has none
   */
  protected record Reference(String text, String prefix, String name) {
    String getQualifiedName() {
      return prefix.isEmpty() ? name : prefix + ":" + name;
    }
  }

  public VariableSubstitutor(VariableScope scope) {
    this.scope = scope;
  }

  /** Substitutes in {@code statements}, which hold no comments. */
  public final List<String> substitute(List<String> statements) {
    List<String> substituted = new ArrayList<>();
    for (String statement : statements) {
      String text = substituteText(statement);
      substituted.add(text);
      recordStatement(text);
    }
    return substituted;
  }

  /** Receives each statement after substitution, in order. */
  protected void recordStatement(String statement) {}

  /** Whether {@code reference} names a setting or a plain variable. */
  protected boolean isSetting(Reference reference) {
    return SETTING_PREFIXES.contains(reference.prefix());
  }

  /** Returns the replacement if the script has set the variable, which overrides {@code --var}. */
  protected Optional<String> findScriptValue(Reference reference) {
    return Optional.empty();
  }

  /** Whether a reference that {@code --var} does not set must be left for the engine. */
  protected boolean isResolvedByEngine(Reference reference) {
    return false;
  }

  /** Returns the replacement for {@code reference}, whose value is {@code value}. */
  protected String expandValue(Reference reference, String value) {
    return value;
  }

  protected final String substituteText(String text) {
    return REFERENCE
        .matcher(text)
        .replaceAll(
            match ->
                Matcher.quoteReplacement(
                    resolveReference(
                        new Reference(
                            match.group(),
                            requireNonNullElse(match.group(1), ""),
                            match.group(2)))));
  }

  private String resolveReference(Reference reference) {
    Optional<String> scriptValue = findScriptValue(reference);
    if (scriptValue.isPresent()) {
      return scriptValue.get();
    }
    String name = reference.name();
    String qualifiedName = reference.getQualifiedName();
    boolean isSetting = isSetting(reference);
    String value =
        scope
            .variables()
            .getOrDefault(qualifiedName, isSetting ? scope.variables().get(name) : null);
    if (value != null) {
      return expandValue(reference, value);
    }
    if (RUN_DIRECTORIES.contains(qualifiedName) || isResolvedByEngine(reference)) {
      return reference.text();
    }
    boolean isEnvironment = reference.prefix().equals("env");
    if (isEnvironment && scope.environment().containsKey(name)) {
      return expandValue(reference, scope.environment().get(name));
    }
    if (isSetting && scope.settings().containsKey(name)) {
      return scope.settings().get(name);
    }
    if (isSetting || isEnvironment || reference.prefix().equals("system")) {
      String key = isSetting ? name : qualifiedName;
      throw new InvalidInputException(
          scope.file() + ": variable " + key + " is not set; pass --var " + key + "=...");
    }
    return reference.text(); // A reference with an unknown prefix is plain text.
  }
}
