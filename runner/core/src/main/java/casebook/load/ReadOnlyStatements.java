package casebook.load;

import casebook.model.Script;
import java.util.regex.Pattern;

/** Conservatively recognizes read-only SQL. An unrecognized statement is assumed to write. */
public final class ReadOnlyStatements {
  private static final Pattern READING_START =
      Pattern.compile(
          "(?i)[\\s(]*+(SELECT|WITH|VALUES|DESCRIBE|SET|CREATE\\s+(OR\\s+REPLACE\\s+)?TEMP(ORARY)?\\s+VIEW)\\b");
  private static final Pattern WRITING_WORD =
      Pattern.compile(
          "(?i)\\b(INSERT|UPDATE|DELETE|MERGE|(SELECT\\s+TRANSFORM)|jdbc|(try_)?reflect|java_method)\\b");

  private ReadOnlyStatements() {}

  public static boolean matchAll(Script script) {
    return !script.isJava()
        && script.statements().stream()
            .allMatch(
                statement ->
                    READING_START.matcher(statement).lookingAt()
                        && !WRITING_WORD.matcher(statement).find());
  }
}
