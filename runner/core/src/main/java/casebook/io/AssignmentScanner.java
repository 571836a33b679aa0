package casebook.io;

import static casebook.io.SecretValues.isPlaceholder;
import static casebook.io.SecretValues.looksGenerated;

import casebook.io.SensitiveKeys.Sensitivity;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds the values that a text assigns to sensitive keys, in one pass. The text may be SQL, Java,
 * YAML, JSON, XML, a command line, a log or prose, and need not be well-formed.
 */
final class AssignmentScanner {
  /** The kind of SQL clause that the last keyword started. */
  private enum Clause {
    NONE,
    SET,
    OPTIONS,
    /** Names are columns here, and literals are data. */
    QUERY
  }

  private static final int MIN_GENERATED_LENGTH = 8;
  private static final int MIN_GENERATED_TOKEN_LENGTH_IN_OUTPUT = 20;
  private static final int MAX_LOOKAROUND = 200;
  private static final String KEY_END = "(?<keyQuote>\\\\{0,3}+['\"`]|&quot;)?+\\]?+";
  // The rest of a key such as "fs.azure.account.key." + account + ".blob.core.windows.net".
  private static final String KEY_OPERANDS =
      "(?:(?:\\s*+\\+\\s*+(?:[\\w.]++|\"[\\w.-]*+\")){1,6}+(?=,))?+";
  // The ": String" of Scala's and Python's `password: String = "..."`.
  private static final String TYPE_ANNOTATION =
      "(?: ?: ?[\\w.\\[\\]?]{1,50}+(?= ?= ?[rbufs]{0,2}+['\"]))?+";
  // The "r" of Python's r"...". A quote that closes an enclosing literal does not count.
  private static final String LITERAL_PREFIX = "(?:[rbufs]{1,2}+(?=['\"][^\\s,;)]))?+";
  private static final Pattern SEPARATOR =
      Pattern.compile(
          KEY_END
              + KEY_OPERANDS
              + TYPE_ANNOTATION
              + "(?:(?<xml></name>\\s*+<value>\\s*+|>(?=[^<>\\s]{1,500}+</))"
              + "|[ \\t]*+(?<operator>=>|->|:=|=(?!=)|%3[Dd]|:(?!:))(?:\\s*+(?=['\"])|[ \\t]*+)"
              + LITERAL_PREFIX
              + "|\\s*+(?<comma>,)\\s*+|(?<call>\\()\\s*+"
              + "|\\s++(?=['\"])|[ \\t]++(?<verb>(?i:is|was|to|(?:\\w++ )?default):?[ \\t]++)?+)");
  // The words between the key and the value in "the password for etl is x1y2z3w4".
  private static final Pattern PROSE_VALUE =
      Pattern.compile(
          "[ :*|=]{1,9}+(?:[A-Za-z_]{1,20}+[ :*|=/]{1,9}+){0,5}+`?(?![A-Z]++-\\d)([^\\s`|'\"(),;]{8,200}+)(?!\\()");
  private static final Pattern OPENING_QUOTE = Pattern.compile("\"\"\"|\\\\{0,3}+['\"`]|&quot;");
  private static final Pattern NEXT_OPERAND = Pattern.compile("\\s*+(?:\\+|\\|\\|)\\s*+");
  private static final Pattern NEXT_ARGUMENT = Pattern.compile("\\s*+[+,]\\s*+");
  // What follows the closing quote of "password=" in "password=" + variable.
  private static final Pattern CODE_AFTER_LITERAL =
      Pattern.compile("\\s*+(?:[+,]\\s|\\|\\||[);]++(?:\\s|$))|\\s++(?i:as|from)\\s|\\+\\w++[+);]");
  private static final Pattern SETTER_CALL =
      Pattern.compile(
          "(?i)(?:set|put|option|config|conf|property|header|env)\\w{0,20}+\\([^,()]*+$");
  private static final Pattern OPTION_CALL = Pattern.compile("(?i)option\\(\\s*+$");
  private static final Pattern LINE_START = Pattern.compile("(?:^|\\n|--|//|#|[*{,-])[ \\t]*+$");
  private static final Pattern AUTH_SCHEME =
      Pattern.compile("(?i)(?:basic|bearer|digest|negotiate|ntlm|token|sharedkey|apikey) ++");
  private static final Pattern NOT_A_VALUE =
      Pattern.compile(
          "(?i)(?:string|text|varchar|char|binary|blob|boolean|u?(?:big|small|tiny)?int(?:eger)?"
              + "|long|double|float|decimal|date|timestamp|array|map|struct)\\d{0,3}(?:\\W.*)?"
              + "|[a-z_][\\w.]*+[(#].*|[a-z]++:\\d++\\.\\d.*|\\d++:.*|[|>][+-]?");
  private static final Pattern SETTING_NAME = Pattern.compile("[a-z][a-z0-9-]*+\\.[a-z0-9.-]++");
  private static final Pattern IDENTIFIER = Pattern.compile("[A-Za-z_][\\w.]*+");
  private static final Pattern CONSTANT = Pattern.compile("(?<!\\w)(\\w++)\\s*+=\\s*+(?=\")");
  private static final Pattern BLOCK_SCALAR = Pattern.compile("[|>][+-]?[ \\t]*+\\r?\\n([ ]++)");

  private final String text;
  private final boolean isSource;
  private final List<SecretOccurrence> occurrences = new ArrayList<>();
  private final Set<String> secretConstants = new HashSet<>();
  private Clause clause = Clause.NONE;
  private String previousWord = "";
  private boolean inSqlLiteral;
  private int commentEnd;
  private int bareValueEnd;
  private int index;

  private AssignmentScanner(String text, boolean isSource) {
    this.text = text;
    this.isSource = isSource;
  }

  /**
   * @param isSource whether a user wrote {@code text}, as opposed to an engine's output, in which
   *     "token: x" is usually data or part of a message
   */
  static List<SecretOccurrence> findSecrets(String text, boolean isSource) {
    AssignmentScanner scanner = new AssignmentScanner(text, isSource);
    scanner.scanWords();
    scanner.scanConstants();
    return scanner.occurrences;
  }

  private void scanWords() {
    while (index < text.length()) {
      int start = index++;
      char first = text.charAt(start);
      if (Character.isLetter(first) || first == '_') {
        while (index < text.length() && isKeyCharacter(text.charAt(index))) {
          index++;
        }
        handleWord(start, text.substring(start, index));
      } else if (first == '%' && text.regionMatches(index, "26", 0, 2)) {
        index += 2;
      } else if (start >= commentEnd) {
        handlePunctuation(start);
      }
    }
  }

  private void handlePunctuation(int start) {
    if (text.charAt(start) == ';') {
      clause = Clause.NONE;
    } else if (text.charAt(start) == '\'') {
      inSqlLiteral = !inSqlLiteral;
    } else if (text.startsWith("-- ", start) || text.startsWith("// ", start)) {
      commentEnd = findIndexOrEnd("\n", start);
    } else if (text.startsWith("/* ", start) || text.startsWith("/*\n", start)) {
      commentEnd = findIndexOrEnd("*/", start);
    }
  }

  private void handleWord(int start, String word) {
    boolean inComment = start < commentEnd;
    String lowerCase = word.toLowerCase(Locale.ROOT);
    Clause enclosingClause = inComment ? Clause.NONE : clause;
    // Prose writes a key as two words, such as "API key".
    boolean isSecondWord =
        lowerCase.equals("key")
            && enclosingClause == Clause.NONE
            && text.startsWith(" ", start - 1);
    String key = isSecondWord ? previousWord + "_" + word : word;
    previousWord = word;
    Sensitivity sensitivity = SensitiveKeys.classify(key);
    int keyEnd = index;
    if (sensitivity != Sensitivity.NONE || lowerCase.contains("url")) {
      Matcher separator = matchAt(SEPARATOR, index);
      if (separator != null) {
        new Assignment(key, start, sensitivity, separator, enclosingClause).scanValue();
      }
    }
    if (isSource
        && index == keyEnd
        && sensitivity == Sensitivity.ALWAYS
        && enclosingClause == Clause.NONE) {
      scanProse(key);
    }
    if (!inComment) {
      clause =
          switch (lowerCase) {
            case "select", "where", "values", "update", "merge" -> Clause.QUERY;
            case "set", "declare" -> clause == Clause.QUERY ? clause : Clause.SET;
            case "options", "tblproperties", "dbproperties", "serdeproperties" -> Clause.OPTIONS;
            case "secret" -> clause == Clause.QUERY ? clause : Clause.OPTIONS;
            default -> clause;
          };
    }
  }

  private void scanProse(String key) {
    Matcher prose = matchAt(PROSE_VALUE, index);
    if (prose != null
        && looksGenerated(prose.group(1), MIN_GENERATED_LENGTH)
        && !NOT_A_VALUE.matcher(prose.group(1)).matches()
        && !prose.group(1).contains("://")) {
      index = addOccurrence(prose.start(1), prose.end(1), key);
    }
  }

  /** Finds the literal in {@code K = "..."}, given an earlier or later {@code set(key, K)}. */
  private void scanConstants() {
    Matcher constant = CONSTANT.matcher(text);
    while (!secretConstants.isEmpty() && constant.find()) {
      if (secretConstants.contains(constant.group(1))) {
        addLiterals(constant.end(), constant.group(1), NEXT_OPERAND);
      }
    }
  }

  /** A sensitive key, followed by a separator. */
  private final class Assignment {
    private final String key;
    private final Sensitivity sensitivity;
    private final Matcher separator;
    private final Clause enclosingClause;
    private final String prefix;
    private final boolean isKeyQuoted;

    Assignment(
        String key, int start, Sensitivity sensitivity, Matcher separator, Clause enclosingClause) {
      this.key = key;
      this.sensitivity = sensitivity;
      this.separator = separator;
      this.enclosingClause = enclosingClause;
      this.isKeyQuoted = separator.group("keyQuote") != null;
      String before = text.substring(Math.max(0, start - 80), start);
      this.prefix = isKeyQuoted ? before.replaceFirst("\\\\*+['\"`]$", "") : before;
    }

    void scanValue() {
      int start = separator.end();
      Matcher quote = matchAt(OPENING_QUOTE, start);
      if (quote == null) {
        if (sensitivity != Sensitivity.NONE) {
          scanBareValue(start);
        }
      } else if (matchAt(CODE_AFTER_LITERAL, quote.end()) == null) {
        String value =
            getBoundedSubstring(quote.end(), findClosingQuote(quote.group(), quote.end()));
        if (isSecretLiteral(value)) {
          index = addLiterals(start, key, hasGroup("call") ? NEXT_ARGUMENT : NEXT_OPERAND);
        }
      }
    }

    private boolean isSecretLiteral(String value) {
      if (sensitivity == Sensitivity.NONE) {
        // The default of spark.sql.redaction.options.regex. An in-memory database has no secret.
        return (enclosingClause == Clause.OPTIONS || OPTION_CALL.matcher(prefix).find())
            && (value.contains("//") || value.contains("@"));
      }
      if (SETTING_NAME.matcher(value).matches()
          && SensitiveKeys.classify(value) != Sensitivity.NONE
          && !isSetting()) {
        return false;
      }
      if (hasGroup("call")) {
        return (sensitivity == Sensitivity.ALWAYS || isSecretByShape(value))
            && !key.matches("(?:.*\\.)?(?:get|read).*");
      }
      if (hasGroup("comma")) {
        return SETTER_CALL.matcher(prefix).find()
            || (isKeyQuoted
                // Backticks delimit a list of names, not a key and its value.
                && !"`".equals(separator.group("keyQuote"))
                && sensitivity == Sensitivity.ALWAYS
                && !key.equalsIgnoreCase("secret")
                && isSecretByShape(value));
      }
      if (isSetting()) {
        return true;
      }
      if (!hasGroup("operator")) {
        return sensitivity == Sensitivity.ALWAYS
            && (isSecretByShape(value) || (isSource && hasGroup("verb")));
      }
      return sensitivity == Sensitivity.ALWAYS
          || isSecretByShape(value)
          || (isSource
              && enclosingClause != Clause.QUERY
              && SensitiveKeys.isPasswordAbbreviation(key));
    }

    private void scanBareValue(int valueStart) {
      Matcher block = matchAt(BLOCK_SCALAR, valueStart);
      if (block != null && isSource && sensitivity == Sensitivity.ALWAYS) {
        int end = findIndexOrEnd("\n", block.end());
        while (text.startsWith(block.group(1), end + 1)) {
          end = findIndexOrEnd("\n", end + 1);
        }
        addOccurrence(block.end(), end, key);
        index = end;
        return;
      }
      Matcher scheme = matchAt(AUTH_SCHEME, valueStart);
      int start = scheme == null ? valueStart : scheme.end();
      int end = findBareValueEnd(start);
      String value = getBoundedSubstring(start, end);
      if (hasGroup("comma")
          && prefix.endsWith("(")
          && SETTING_NAME.matcher(key).matches()
          && isSetting()) {
        // Scala prints a setting as the tuple (key,value).
        index = addOccurrence(start, end, key);
      } else if (hasGroup("comma") || hasGroup("call")) {
        if (IDENTIFIER.matcher(value).matches() && SETTER_CALL.matcher(prefix).find()) {
          secretConstants.add(value.substring(value.lastIndexOf('.') + 1));
        }
      } else if (hasGroup("xml")) {
        if (sensitivity == Sensitivity.ALWAYS || isSetting() || isSecretByShape(value)) {
          index = addOccurrence(start, findIndexOrEnd("<", start), key);
        }
      } else if (hasGroup("operator") && enclosingClause == Clause.SET && isFirstWordOfSet()) {
        index = addOccurrence(start, findStatementEnd(start), key);
      } else if (isYamlEntry() && scheme == null && !NOT_A_VALUE.matcher(value).matches()) {
        index = addOccurrence(start, findStatementEnd(start), key);
      } else if (scheme != null ? sensitivity == Sensitivity.ALWAYS : isSecretWord(value, end)) {
        index = addOccurrence(start, end, key);
      }
    }

    private boolean isYamlEntry() {
      return isSource
          && sensitivity == Sensitivity.ALWAYS
          && enclosingClause == Clause.NONE
          && separator.group().equals(": ")
          && Character.isLowerCase(key.charAt(0))
          && prefix.matches("(?s)(?:.*\\n)? *+");
    }

    private boolean isSecretWord(String value, int end) {
      String operator = separator.group("operator");
      boolean isCompact = separator.group().equals("=") || "%3D".equalsIgnoreCase(operator);
      if (isCompact && isParameter()) {
        return true;
      }
      if (NOT_A_VALUE.matcher(value).matches()) {
        return false;
      }
      char next = end == text.length() ? '\n' : text.charAt(end);
      boolean isWholeLine = "\r\n}".indexOf(next) >= 0 && LINE_START.matcher(prefix).find();
      boolean isListElement = next == ',' || next == ')';
      if (operator == null && isSetting()) {
        // An entry of spark-defaults.conf, or an option without quotes.
        if (enclosingClause == Clause.OPTIONS ? isListElement : isWholeLine) {
          return true;
        }
      }
      if ("->".equals(operator) && isListElement && value.indexOf('.') < 0) {
        return sensitivity == Sensitivity.ALWAYS;
      }
      if (prefix.endsWith("/") && sensitivity == Sensitivity.AS_SETTING) {
        return false; // A partition directory.
      }
      if (operator == null) {
        return sensitivity == Sensitivity.ALWAYS
            && (isSecretByShape(value) || (prefix.endsWith("--") && !value.startsWith("-")));
      }
      if (enclosingClause == Clause.QUERY && IDENTIFIER.matcher(value).matches()) {
        return isCompact
            && (isSecretByShape(value) || (inSqlLiteral && sensitivity == Sensitivity.ALWAYS));
      }
      if (isCompact && (sensitivity == Sensitivity.ALWAYS || isSetting())) {
        return true;
      }
      return isSecretByShape(value)
          || (isWholeLine
              && (sensitivity == Sensitivity.ALWAYS || isSetting())
              && (isSource || SETTING_NAME.matcher(key).matches()));
    }

    private boolean isSecretByShape(String value) {
      if (sensitivity == Sensitivity.ALWAYS) {
        return looksGenerated(value, MIN_GENERATED_LENGTH);
      }
      return enclosingClause != Clause.QUERY
          && looksGenerated(
              value, isSource ? MIN_GENERATED_LENGTH : MIN_GENERATED_TOKEN_LENGTH_IN_OUTPUT);
    }

    /** Whether the key is that of a setting, so that it cannot be a column or a variable. */
    private boolean isSetting() {
      return enclosingClause == Clause.OPTIONS
          || (enclosingClause == Clause.SET && isFirstWordOfSet())
          || (enclosingClause != Clause.QUERY && key.indexOf('.') != key.lastIndexOf('.'));
    }

    private boolean isFirstWordOfSet() {
      return prefix.matches(
          "(?is).*\\b(?:set|declare|var|variable|session|global)\\s++(?:\\w++:)?`?");
    }

    /** Whether the key is a parameter of a URL, a connection string or a command line. */
    private boolean isParameter() {
      return prefix.matches(
          isSource || !key.equalsIgnoreCase("token") ? "(?s).*(?:[?&;-]|%26)" : "(?s).*[?&]");
    }

    private boolean hasGroup(String group) {
      return separator.group(group) != null;
    }
  }

  /** Adds the literal at {@code start} and those joined to it, and returns the index after them. */
  private int addLiterals(int start, String key, Pattern joiner) {
    int end = start;
    Matcher quote = matchAt(OPENING_QUOTE, start);
    while (quote != null) {
      int closing = findClosingQuote(quote.group(), quote.end());
      Matcher scheme = matchAt(AUTH_SCHEME, quote.end());
      addOccurrence(scheme == null ? quote.end() : scheme.end(), closing, key);
      end = Math.min(text.length(), closing + quote.group().length());
      Matcher next = matchAt(joiner, end);
      quote = next == null ? null : matchAt(OPENING_QUOTE, next.end());
    }
    return end;
  }

  private int addOccurrence(int start, int end, String key) {
    if (end - start > 4 && text.startsWith("$$", start) && text.startsWith("$$", end - 2)) {
      // The delimiters of a dollar-quoted literal stay, so that the statement remains valid.
      return addOccurrence(start + 2, end - 2, key) + 2;
    }
    if (start < end && !isPlaceholder(text.substring(start, end))) {
      occurrences.add(new SecretOccurrence(start, end, key));
    }
    return Math.max(start, end);
  }

  /** An unterminated literal ends with its line. */
  private int findClosingQuote(String quote, int start) {
    if (quote.equals("\"\"\"")) {
      return findIndexOrEnd(quote, start);
    }
    int end = start;
    while (end < text.length() && text.charAt(end) != '\n') {
      if (quote.equals("'") && text.startsWith("''", end)) {
        end += 2;
      } else if (text.startsWith(quote, end)) {
        return end;
      } else {
        end += text.charAt(end) == '\\' ? 2 : 1;
      }
    }
    return Math.min(end, text.length());
  }

  private int findBareValueEnd(int start) {
    if (text.startsWith("{", start) || text.startsWith("${", start)) {
      int closing = getBoundedSubstring(start, text.length()).indexOf('}');
      if (closing > 0) {
        return start + closing + 1;
      }
    }
    // Keys within one long word share its end, which keeps the scan linear.
    if (start >= bareValueEnd) {
      int end = start;
      while (end < text.length() && !isValueTerminator(end)) {
        end++;
      }
      while (end > start && ",.)]}>".indexOf(text.charAt(end - 1)) >= 0) {
        end--;
      }
      bareValueEnd = end;
    }
    return bareValueEnd;
  }

  private boolean isValueTerminator(int at) {
    char character = text.charAt(at);
    return Character.isWhitespace(character)
        || "&;'\"`\u001B".indexOf(character) >= 0
        || text.startsWith("\\\"", at)
        || text.startsWith("</", at);
  }

  /** Spark's SET takes the rest of the statement as the value, spaces included. */
  private int findStatementEnd(int start) {
    int end = start;
    while (end < text.length()
        && ";\r\n".indexOf(text.charAt(end)) < 0
        && !text.startsWith("\")", end)
        && !text.startsWith("\" +", end)
        && !text.startsWith(" --", end)) {
      end++;
    }
    return start + text.substring(start, end).stripTrailing().length();
  }

  private String getBoundedSubstring(int start, int end) {
    return text.substring(start, Math.max(start, Math.min(end, start + MAX_LOOKAROUND)));
  }

  private int findIndexOrEnd(String target, int start) {
    int found = text.indexOf(target, start);
    return found < 0 ? text.length() : found;
  }

  private @Nullable Matcher matchAt(Pattern pattern, int start) {
    Matcher matcher = pattern.matcher(text).region(start, text.length());
    return matcher.lookingAt() ? matcher : null;
  }

  private static boolean isKeyCharacter(char character) {
    return Character.isLetterOrDigit(character) || "_.-".indexOf(character) >= 0;
  }
}
