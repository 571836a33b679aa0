package casebook.io;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds secrets that their syntax identifies without a key, such as a URL's password. */
final class CredentialFormats {
  /**
   * @param marker a literal that every match contains
   * @param pattern group 1 is the secret; a failed match reads a bounded or disjoint range
   */
  private record Format(String key, String marker, Pattern pattern) {
    Format(String key, String marker, String regex) {
      this(key, marker, Pattern.compile(regex));
    }
  }

  private static final String LITERAL = "\"([^\"\\n]{1,500}+)\"";
  private static final String NUMERIC_PASSWORD = "(\\d{1,5}+/[^\\s'\"@;?]{0,300}+)";
  // The arguments between a command's name and its password option.
  private static final String ARGUMENTS = "\\b(?:[^\\n]|(?<=\\\\)\\n){0,300}?[ \\t]";
  private static final String SHELL_WORD =
      "['\"]?+((?<=')[^'\\n]{1,300}+|(?<=\")[^\"\\n]{1,300}+|[^\\s'\"`-][^\\s'\"`]{0,300}+)";

  // A variable in the position of a secret makes the value of its SET statement a secret.
  private static final Pattern VARIABLE_REFERENCE =
      Pattern.compile("\\$\\{(?:\\w++:)?+([\\w.-]++)}");
  private static final Pattern VARIABLE_ASSIGNMENT =
      Pattern.compile("(?i)\\bSET\\s++(?:\\w++:)?+([\\w.-]++)\\s*+=[ \\t]*+([^;\\r\\n]++)");
  private static final List<Format> FORMATS =
      List.of(
          // A password may contain an unescaped "/" or "@". Digits before "/" are a port.
          new Format(
              "url_password",
              "@",
              ":\\\\?/\\\\?/[^\\s/:'\"]{0,200}+:(?!\\d{1,5}[/;?,])"
                  + "([^\\s'\"@]{1,300}+(?:@[^\\s'\"@/?,;]{0,100}+(?=@)){0,5}+)@"),
          // Digits before "/" start a password if the scheme's paths contain no "@" ...
          new Format(
              "url_password",
              "@",
              "(?<!https?|hdfs|viewfs|file|\\bofs|alluxio):\\\\?/\\\\?/[^\\s/:'\"]{0,200}+:"
                  + NUMERIC_PASSWORD
                  + "@"),
          // ... or if a host name follows the "@" and none precedes the digits.
          new Format(
              "url_password",
              "@",
              "https?://(?!localhost:)[^\\s/:.'\"]{1,200}+:"
                  + NUMERIC_PASSWORD
                  + "@[\\w-]{1,63}+[.:/]\\w"),
          new Format("url_password", "%40", "(?i)%3A%2F%2F[\\w.-]{0,200}+%3A([\\w%.-]{1,300}?)%40"),
          new Format("url_token", "@", "https?://((?![a-z.]{1,300}+@)[\\w.~%-]{8,300}+)@"),
          new Format("password", "@tcp(", "\\w:([^\\s:@]{1,300}+)@tcp\\("),
          new Format(
              "key",
              "aes_",
              "aes_(?:en|de)crypt\\((?:[^,()]|\\([^()]{0,200}+\\)){1,200}+,\\s*+'([^'\\n]{16,32}+(?=')|\\$\\{[^}']{1,200}+})'"),
          new Format(
              "password",
              "' ",
              "(?i)'((?=[a-z]{0,200}+\\d)[^'\\s]{8,200}+)' ++as ++(?:\\w{1,50}_)?(?:password|secret)\\b"),
          new Format(
              "url_password", "jdbc:", "jdbc:oracle:\\w{1,9}:[^\\s/@]{1,200}+/([^\\s@]{1,300}+)@"),
          new Format(
              "private_key",
              "PRIVATE KEY",
              "-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:\\s|\\\\[rn]){0,20}+"
                  + "(?:([\\s\\S]{1,20000}?)(?:\\s|\\\\[rn]){0,20}+(?=-----(?:END|BEGIN) )"
                  + "|([\\w+/=\\s]++))"),
          new Format(
              "token", "earer ", "\\b[Bb]earer ++((?=[a-zA-Z]{0,99}+[\\d_.-]\\w)[\\w.~+/=-]{8,}+)"),
          new Format("token", "eyJ", "(?<![\\w-])(eyJ[\\w-]{8,}+\\.[\\w-]{8,}+\\.[\\w-]*+)"),
          new Format("access_key", "IA", "\\b(A[KS]IA[A-Z0-9]{16})\\b"),
          new Format("token", "gh", "\\b(gh[pousr]_\\w{30,}+)"),
          new Format("token", "github_pat_", "\\b(github_pat_\\w{30,}+)"),
          new Format("token", "xox", "\\b(xox[abprs]-[\\w-]{10,}+)"),
          new Format("token", "dapi", "\\b(dapi[0-9a-f]{32})"),
          new Format(
              "token", "hooks.slack.com", "hooks\\.slack\\.com/\\w{1,20}+/([\\w/]{10,300}+)"),
          new Format(
              "password",
              "curl",
              "\\s(?:-u|--user) ['\"]?+(?!jdbc:)[^\\s:]{1,200}+:(?!//)([^\\s'\"]++)"),
          // In the MySQL clients, a word after "-p " is the database.
          new Format(
              "password",
              "-p",
              "\\b(?:mysql|mariadb)(?:dump|admin|import)?+" + ARGUMENTS + "-p" + SHELL_WORD),
          new Format(
              "password",
              "-p",
              "\\b(?:beeline|sqlline|sshpass|mongo(?:sh|dump|export)?+|docker login)"
                  + ARGUMENTS
                  + "-p[ \\t]*+"
                  + SHELL_WORD),
          new Format(
              "password", "-P", "\\b(?:sqlcmd|bcp|isql)" + ARGUMENTS + "-P[ \\t]*+" + SHELL_WORD),
          new Format(
              "password",
              "sqlplus",
              "\\bsqlplus(?: ++-\\w++){0,5}+ ++\\w{1,128}+/([^\\s@]{1,300}+)"),
          new Format(
              "password",
              "uth",
              "\\b(?:auth ?= ?|HTTPBasicAuth)\\([^,()\\n]{1,200}+, *+(?=['\"])" + SHELL_WORD),
          new Format("password", " '", "(?i)\\bidentified\\s++by\\s++'([^'\\n]{1,500}+)'"),
          new Format("key", "_key", "add_parquet_key\\(\\s*+'[^']{0,200}+',\\s*+'([^']{1,500}+)'"),
          new Format(
              "password",
              "getConnection",
              "getConnection\\(\\s*+(?:\"[^\"\\n]{0,2000}+\"|[\\w.]++)\\s*+,[^,;()]{1,200}+,\\s*+"
                  + LITERAL));

  private CredentialFormats() {}

  static List<SecretOccurrence> findSecrets(String text) {
    List<SecretOccurrence> occurrences = new ArrayList<>();
    Set<String> secretVariables = new HashSet<>();
    for (Format format : FORMATS) {
      if (!text.contains(format.marker)) {
        continue;
      }
      Matcher matcher = format.pattern.matcher(text);
      while (matcher.find()) {
        int group = matcher.start(1) >= 0 ? 1 : 2;
        Matcher reference = VARIABLE_REFERENCE.matcher(matcher.group(group));
        if (reference.matches()) {
          secretVariables.add(reference.group(1));
        } else if (!SecretValues.isPlaceholder(matcher.group(group))) {
          occurrences.add(
              new SecretOccurrence(matcher.start(group), matcher.end(group), format.key));
        }
      }
    }
    Matcher assignment = VARIABLE_ASSIGNMENT.matcher(text);
    while (!secretVariables.isEmpty() && assignment.find()) {
      String name = assignment.group(1);
      String value = assignment.group(2).stripTrailing();
      if (secretVariables.contains(name) && !SecretValues.isPlaceholder(value)) {
        int start = assignment.start(2);
        occurrences.add(new SecretOccurrence(start, start + value.length(), name));
      }
    }
    return occurrences;
  }
}
