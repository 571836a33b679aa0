package casebook.io;

import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/**
 * Classifies the names of settings, variables and parameters. The sensitive names include the
 * defaults of {@code hadoop.security.sensitive-config-keys} and {@code spark.redaction.regex}.
 */
final class SensitiveKeys {
  enum Sensitivity {
    NONE,
    /** Sensitive as a setting, but also an ordinary column or variable name, such as "token". */
    AS_SETTING,
    ALWAYS
  }

  private static final int MAX_KEY_LENGTH = 500;
  // Every sensitive key contains one of these, which rejects most words without a regex match.
  private static final String[] HINTS = {
    "key",
    "pass",
    "pw",
    "secret",
    "token",
    "cred",
    "auth",
    "sas",
    "sig",
    "cookie",
    "encrypt",
    "proxy",
    "pat",
    "sensitive"
  };
  private static final boolean[] HINT_PREFIXES = indexHintPrefixes();
  private static final Pattern WORD_BOUNDARY = Pattern.compile("(?<=[a-z0-9])(?=[A-Z])|[\\W_]+");
  // The following patterns match a key in normal form: lower-case words, each between two dots.
  private static final Pattern ALWAYS =
      Pattern.compile(
          String.join(
              "|",
              "secret(?!ar)|passw(?:or)?d|pass\\.?phrase|credential|\\.(?:pwd?|creds)\\.$",
              "(?:access|account|api|app|auth|aws|client|encryption|footer|license|master|private"
                  + "|session|shared|signing|sse|storage|subscription)\\.?key(?!word)",
              "(?:access|api|auth|bearer|oauth|refresh|sas|security|session)\\.?token(?!iz)",
              "\\.(?:db|key|proxy|store|keystore|truststore|user|admin|root)\\.?(?:pass|pwd?)\\.$",
              "\\.authorization\\.$|\\.basic\\.auth\\.user\\.info\\.",
              "\\.fs\\.azure\\.sas\\.|\\.fs\\.(?:azure|adl)\\.oauth2",
              "\\.fs\\.gs\\.(?:encryption|proxy|auth)\\.",
              "\\.fs\\.s3a\\.encryption\\.(?:algorithm|context)|\\.sensitive\\.config\\.keys"));
  // A pass over data, as in "firstPass", is not a password.
  private static final Pattern PASSWORD_ABBREVIATION =
      Pattern.compile("(?<!\\.(?:first|second|last|next|single|multi|one|two))\\.pass\\.$");
  private static final Pattern AS_SETTING =
      Pattern.compile("token|secret|\\.(?:pass|auth|sas|sig|signature|cookie|pat|key\\.id)\\.$");
  // These describe a secret without containing it, as in "password_length" or "secrets.sql".
  private static final Pattern METADATA_SUFFIX =
      Pattern.compile(
          "\\.(?:count|length|size|name|type|file|path|dir|enabled|provider|exception|error|at"
              + "|sql|java|scala|yaml|csv|json|log|md)\\.$");

  // Words such as "path" and "key" recur, and matching them is the main cost of a scan.
  private static final Map<String, Sensitivity> CACHE = new ConcurrentHashMap<>();
  private static final int MAX_CACHE_SIZE = 10_000;

  private SensitiveKeys() {}

  static Sensitivity classify(String key) {
    if (!containsHint(key)) {
      return Sensitivity.NONE;
    }
    if (CACHE.size() > MAX_CACHE_SIZE) {
      CACHE.clear();
    }
    String suffix = key.substring(Math.max(0, key.length() - MAX_KEY_LENGTH));
    return CACHE.computeIfAbsent(suffix, SensitiveKeys::classifyWords);
  }

  /**
   * Whether {@code key} ends with the word "pass", which names a password unless it is a column.
   */
  static boolean isPasswordAbbreviation(String key) {
    return PASSWORD_ABBREVIATION.matcher(normalizeKey(key)).find();
  }

  private static String normalizeKey(String key) {
    return ("." + WORD_BOUNDARY.matcher(key).replaceAll(".") + ".").toLowerCase(Locale.ROOT);
  }

  private static Sensitivity classifyWords(String key) {
    String normalized = normalizeKey(key);
    if (ALWAYS.matcher(normalized).find()) {
      return METADATA_SUFFIX.matcher(normalized).find()
          ? Sensitivity.AS_SETTING
          : Sensitivity.ALWAYS;
    }
    return AS_SETTING.matcher(normalized).find() ? Sensitivity.AS_SETTING : Sensitivity.NONE;
  }

  private static boolean containsHint(String key) {
    for (int index = 0; index + 1 < key.length(); index++) {
      // Setting bit 5 converts an ASCII letter to lower case.
      int first = key.charAt(index) | 0x20;
      int second = key.charAt(index + 1) | 0x20;
      if (first <= 'z' && second <= 'z' && HINT_PREFIXES[first << 7 | second]) {
        for (String hint : HINTS) {
          if (key.regionMatches(true, index, hint, 0, hint.length())) {
            return true;
          }
        }
      }
    }
    return false;
  }

  private static boolean[] indexHintPrefixes() {
    boolean[] prefixes = new boolean[1 << 14];
    for (String hint : HINTS) {
      prefixes[hint.charAt(0) << 7 | hint.charAt(1)] = true;
    }
    return prefixes;
  }
}
