package casebook.commands.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.commons.text.StringEscapeUtils.escapeJava;

import casebook.io.InvalidInputException;
import casebook.io.SecretMasker;
import casebook.io.SecretOccurrence;
import casebook.io.SecretVariables;
import casebook.io.SourceRegions;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Formats the texts of one test as Java expressions, with each secret read from the environment.
 */
final class JavaExpressions {
  // A class file holds 64 KB in one string, and 64 KB of code in one method.
  private static final int MAX_TEXT_BYTES = 40_000;
  private static final int MAX_VALUES = 3000;
  private static final Pattern PATH_VARIABLE = Pattern.compile("\\$\\{(data|tmp)}");
  private static final String LINE_BREAK = "\n";

  private final SecretMasker masker;
  private final SecretVariables variables;
  private final boolean expandsPaths;
  private final Set<String> usedPaths = new TreeSet<>();
  private int valueCount;

  /**
   * @param expandsPaths whether {@code ${data}} and {@code ${tmp}} in settings and statements
   *     become the local variables {@code data} and {@code tmp}
   */
  JavaExpressions(SecretMasker masker, SecretVariables variables, boolean expandsPaths) {
    this.masker = masker;
    this.variables = variables;
    this.expandsPaths = expandsPaths;
  }

  static String toEnvironmentName(String variableName) {
    return "REPRO_" + variableName.toUpperCase(Locale.ROOT);
  }

  boolean usesPath(String name) {
    return usedPaths.contains(name);
  }

  /** Formats a cell or a part of an error. */
  String formatValue(@Nullable String text) {
    countValue(text);
    return text == null ? "null" : concatenate(text, masker.findSecrets(text), false, " + ");
  }

  /** Formats the key and the value of a setting as two arguments. */
  String formatSetting(String key, String value) {
    countValue(key);
    countValue(value);
    List<SecretOccurrence> secrets =
        SecretMasker.isSecretSetting(key, value)
            ? List.of(new SecretOccurrence(0, value.length(), key))
            : masker.withoutCommonWords().findSecrets(value);
    return quote(key) + ", " + concatenate(value, secrets, expandsPaths, " + ");
  }

  /** Formats a SQL statement, with a literal for each of its lines. */
  String formatStatement(String sql) {
    countValue(sql);
    SourceRegions regions = SourceRegions.ofSql(sql);
    String masked =
        SecretMasker.replace(
            sql,
            masker.findSqlSecrets(sql),
            secret ->
                regions.isInComment(secret.start()) ? SecretMasker.MASK : secret.getValue(sql));
    String expression =
        concatenate(masked, masker.findSqlSecrets(masked), expandsPaths, "\n        + ");
    return sql.contains("\n") ? "\n    " + expression : expression;
  }

  void countValue(@Nullable String text) {
    if (text != null && text.getBytes(UTF_8).length > MAX_TEXT_BYTES) {
      throw new InvalidInputException(
          "cannot export: a statement or a cell is longer than the limit of "
              + MAX_TEXT_BYTES
              + " bytes; move the values to a file in data/");
    }
    if (++valueCount > MAX_VALUES) {
      throw new InvalidInputException(
          "cannot export: the answers, statements and settings exceed the limit of "
              + MAX_VALUES
              + " values; `casebook shrink` makes a smaller case");
    }
  }

  static String quote(String text) {
    return "\"" + escapeJava(text) + "\"";
  }

  private String concatenate(
      String text, List<SecretOccurrence> secrets, boolean withPaths, String lineJoiner) {
    List<String> operands = new ArrayList<>();
    int index = 0;
    for (SecretOccurrence secret : secrets) {
      addText(text.substring(index, secret.start()), withPaths, operands);
      String name = variables.assignName(secret.key(), secret.getValue(text));
      operands.add("getSecret(" + quote(toEnvironmentName(name)) + ")");
      index = secret.end();
    }
    addText(text.substring(index), withPaths, operands);
    StringBuilder expression = new StringBuilder();
    String joiner = "";
    for (String operand : operands) {
      if (operand.equals(LINE_BREAK)) {
        joiner = lineJoiner;
      } else {
        expression.append(joiner).append(operand);
        joiner = " + ";
      }
    }
    return expression.isEmpty() ? quote("") : expression.toString();
  }

  private void addText(String text, boolean withPaths, List<String> operands) {
    for (String line : text.split("(?<=\n)", -1)) {
      Matcher path = PATH_VARIABLE.matcher(line);
      int index = 0;
      while (withPaths && path.find()) {
        addLiteral(line.substring(index, path.start()), operands);
        operands.add(path.group(1));
        usedPaths.add(path.group(1));
        index = path.end();
      }
      addLiteral(line.substring(index), operands);
      if (line.endsWith("\n")) {
        operands.add(LINE_BREAK);
      }
    }
  }

  private static void addLiteral(String text, List<String> operands) {
    if (!text.isEmpty()) {
      operands.add(quote(text));
    }
  }
}
