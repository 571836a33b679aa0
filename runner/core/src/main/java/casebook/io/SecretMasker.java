package casebook.io;

import static java.util.Comparator.comparingInt;

import casebook.io.SensitiveKeys.Sensitivity;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Masks secrets in text that leaves the process. A masker is immutable. It knows the secret values
 * of the inputs that it was given, and also masks what a text itself identifies as a secret.
 *
 * <p>Masking can make different texts equal, so judge and compare before masking.
 */
public final class SecretMasker {
  public static final String MASK = "*****";

  // A shorter value is masked only next to its key: elsewhere a match is a coincidence.
  private static final int MIN_VALUE_LENGTH = 4;
  private static final int MIN_COMPONENT_LENGTH = 8;
  private static final Pattern COMPONENT_SEPARATOR = Pattern.compile("[\\s,:;&=\"']+");
  private static final Pattern PATH_VARIABLE =
      Pattern.compile("(?:OLD)?PWD|.*_(?:FILE|PATH|DIR|SOCK|CREDENTIALS)");
  private static final Pattern SETTING_ARGUMENT =
      Pattern.compile("(?s)(?:--[\\w-]++=|-D)?(?<key>[\\w.:-]++)=(?<value>.*)");
  private static final SecretMasker EMPTY = new SecretMasker(Map.of());

  // Each secret value, with the key that it was first found under.
  private final Map<String, String> keysByValue;
  private volatile @Nullable SecretIndex cachedIndex;

  private SecretMasker(Map<String, String> keysByValue) {
    this.keysByValue = keysByValue;
  }

  /** A script in which {@code ${name}} replaces each secret, and the names in script order. */
  public record ParameterizedScript(String text, List<String> variableNames) {}

  /** Returns a masker that knows no secret values yet. */
  public static SecretMasker create() {
    return EMPTY;
  }

  /** Returns a masker of the secrets in settings or variables. */
  public static SecretMasker ofSettings(Map<String, String> settings) {
    return EMPTY.withSettings(settings);
  }

  /** Whether the whole of {@code value} is a secret, because {@code key} is sensitive. */
  public static boolean isSecretSetting(String key, String value) {
    return SensitiveKeys.classify(key) != Sensitivity.NONE && !SecretValues.isPlaceholder(value);
  }

  /** Returns a masker that also knows the secrets in {@code settings}. */
  public SecretMasker withSettings(Map<String, String> settings) {
    Map<String, String> found = new HashMap<>();
    settings.forEach(
        (key, value) -> {
          if (isSecretSetting(key, value)) {
            collectValue(key, value, found);
          }
        });
    return withValues(found).withTexts(settings.values());
  }

  /** Returns a masker that also knows the secrets in environment variables. */
  public SecretMasker withEnvironment(Map<String, String> environment) {
    Map<String, String> candidates = new TreeMap<>(environment);
    candidates
        .entrySet()
        .removeIf(
            variable ->
                variable.getValue().startsWith("/")
                    && PATH_VARIABLE.matcher(variable.getKey()).matches());
    // Workers do not inherit the environment, so a common word in their output is a coincidence.
    return merge(ofSettings(candidates).withoutCommonWords());
  }

  /** Returns a masker for Casebook's own text, in which a password such as "spark" also occurs. */
  public SecretMasker withoutCommonWords() {
    Map<String, String> uncommon = new HashMap<>(keysByValue);
    return uncommon.keySet().removeIf(SecretValues::isCommon) ? new SecretMasker(uncommon) : this;
  }

  /** Returns a masker that also knows the secrets in a command line or in JVM flags. */
  public SecretMasker withArguments(List<String> arguments) {
    SecretMasker masker = withTexts(arguments);
    for (String argument : arguments) {
      Matcher setting = SETTING_ARGUMENT.matcher(argument);
      if (setting.matches()) {
        masker = masker.withSettings(Map.of(setting.group("key"), setting.group("value")));
      }
    }
    return masker;
  }

  /** Returns a masker that also knows the secrets in scripts or other texts that a user wrote. */
  public SecretMasker withTexts(Collection<String> texts) {
    Map<String, String> found = new HashMap<>();
    for (String text : texts) {
      collectValues(text, scan(text, true)).forEach(found::putIfAbsent);
    }
    return withValues(found);
  }

  /**
   * As {@link #withTexts}, for prose. Each line is also scanned separately, because a word such as
   * "where" would otherwise make the following lines count as a SQL query.
   */
  public SecretMasker withProse(String text) {
    return withTexts(Stream.concat(Stream.of(text), text.lines()).toList());
  }

  /** Returns a masker that knows the secrets of both maskers. */
  public SecretMasker merge(SecretMasker other) {
    return other.keysByValue.keySet().containsAll(keysByValue.keySet())
        ? other
        : withValues(other.keysByValue);
  }

  /** Masks the known secrets, and those that {@code text} itself identifies as secrets. */
  public String mask(String text) {
    return replace(text, findSecrets(text, false), unused -> MASK);
  }

  /** As {@link #mask(String)}, for a script or another text that a user wrote. */
  public String maskSource(String source) {
    return replace(source, findSecrets(source), unused -> MASK);
  }

  /** Masks the secrets in the values of {@code settings}. */
  public Map<String, String> mask(Map<String, String> settings) {
    SecretMasker masker = withSettings(settings);
    Map<String, String> masked = new TreeMap<>(settings);
    masked.replaceAll((key, value) -> isSecretSetting(key, value) ? MASK : masker.mask(value));
    return masked;
  }

  /** Masks the secrets in one command-line argument or JVM flag. */
  public String maskArgument(String argument) {
    Matcher setting = SETTING_ARGUMENT.matcher(argument);
    return setting.matches() && isSecretSetting(setting.group("key"), setting.group("value"))
        ? argument.substring(0, setting.start("value")) + MASK
        : mask(argument);
  }

  /** Whether {@code text} contains a known secret. */
  public boolean containsKnownSecret(String text) {
    return !findKnownSecrets(text).isEmpty();
  }

  /** Finds the secrets in a text that a user wrote, in order and without overlaps. */
  public List<SecretOccurrence> findSecrets(String source) {
    return findSecrets(source, true);
  }

  private List<SecretOccurrence> findSecrets(String text, boolean isSource) {
    List<SecretOccurrence> found = scan(text, isSource);
    if (!found.isEmpty()) {
      found.addAll(new SecretMasker(collectValues(text, found)).findKnownSecrets(text));
    }
    found.addAll(findKnownSecrets(text));
    return mergeOverlaps(found);
  }

  /** As {@link #findSecrets(String)}, but without identifiers that equal a password by chance. */
  public List<SecretOccurrence> findSqlSecrets(String sql) {
    SourceRegions regions = SourceRegions.ofSql(sql);
    return findSecrets(sql).stream()
        .filter(
            secret ->
                !secret.key().isEmpty()
                    || !SecretValues.isCommon(secret.getValue(sql))
                    || regions.isInLiteral(secret.start())
                    || regions.isInComment(secret.start()))
        .toList();
  }

  /** Replaces each secret in a SQL script with a variable, or with a mask in a comment. */
  public ParameterizedScript replaceWithVariables(String script) {
    SecretVariables variables = new SecretVariables();
    SourceRegions regions = SourceRegions.ofSql(script);
    String text =
        replace(
            script,
            findSqlSecrets(script),
            secret ->
                regions.isInComment(secret.start())
                    ? MASK
                    : "${"
                        + variables.assignName(findKey(secret, script), secret.getValue(script))
                        + "}");
    return new ParameterizedScript(text, variables.getNames());
  }

  /** Replaces {@code occurrences}, which are in order and do not overlap. */
  public static String replace(
      String text,
      List<SecretOccurrence> occurrences,
      Function<SecretOccurrence, String> replacement) {
    if (occurrences.isEmpty()) {
      return text;
    }
    StringBuilder result = new StringBuilder();
    int index = 0;
    for (SecretOccurrence occurrence : occurrences) {
      result.append(text, index, occurrence.start()).append(replacement.apply(occurrence));
      index = occurrence.end();
    }
    return result.append(text, index, text.length()).toString();
  }

  private String findKey(SecretOccurrence secret, String text) {
    return secret.key().isEmpty()
        ? keysByValue.getOrDefault(secret.getValue(text), "")
        : secret.key();
  }

  private List<SecretOccurrence> findKnownSecrets(String text) {
    if (keysByValue.isEmpty()) {
      return List.of();
    }
    SecretIndex index = cachedIndex;
    if (index == null) {
      index = new SecretIndex(keysByValue.keySet());
      cachedIndex = index;
    }
    return index.findSecrets(text);
  }

  private SecretMasker withValues(Map<String, String> added) {
    if (keysByValue.keySet().containsAll(added.keySet())) {
      return this;
    }
    Map<String, String> union = new HashMap<>(added);
    union.putAll(keysByValue);
    return new SecretMasker(union);
  }

  private static List<SecretOccurrence> scan(String text, boolean isSource) {
    List<SecretOccurrence> found = AssignmentScanner.findSecrets(text, isSource);
    found.addAll(CredentialFormats.findSecrets(text));
    if (isSource) {
      found.addAll(MarkdownTableScanner.findSecrets(text));
    }
    return found;
  }

  private static Map<String, String> collectValues(
      String text, List<SecretOccurrence> occurrences) {
    Map<String, String> found = new HashMap<>();
    for (SecretOccurrence occurrence : occurrences) {
      collectValue(occurrence.key(), occurrence.getValue(text), found);
    }
    return found;
  }

  /** An engine may print one component of a value, such as the key in "name:key". */
  private static void collectValue(String key, String value, Map<String, String> found) {
    // The 100 of "max.tokens=100" is masked next to its key, but not in an answer. So is the
    // value of "password=password", which would otherwise mask every key of that name.
    if (value.length() < MIN_VALUE_LENGTH
        || (SecretValues.isCommon(value)
            && ((SensitiveKeys.classify(key) == Sensitivity.AS_SETTING
                    && !SensitiveKeys.isPasswordAbbreviation(key))
                || value.equalsIgnoreCase(key)))) {
      return;
    }
    found.putIfAbsent(value, key);
    COMPONENT_SEPARATOR
        .splitAsStream(value)
        .filter(component -> SecretValues.looksGenerated(component, MIN_COMPONENT_LENGTH))
        .filter(component -> !component.startsWith("//") && !component.matches("\\d{4}-\\d\\d-.*"))
        .forEach(component -> found.putIfAbsent(component, key));
  }

  private static List<SecretOccurrence> mergeOverlaps(List<SecretOccurrence> occurrences) {
    occurrences.sort(comparingInt(SecretOccurrence::start));
    List<SecretOccurrence> merged = new ArrayList<>();
    for (SecretOccurrence next : occurrences) {
      SecretOccurrence last = merged.isEmpty() ? null : merged.get(merged.size() - 1);
      if (last == null || next.start() > last.end()) {
        merged.add(next);
      } else if (next.end() > last.end()) {
        merged.set(merged.size() - 1, new SecretOccurrence(last.start(), next.end(), last.key()));
      }
    }
    return merged;
  }
}
