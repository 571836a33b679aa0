package casebook.model;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a run executes: SQL, or a Java class in the default package.
 *
 * @param statements the SQL statements; empty for Java
 * @param workingDirectory the user's working directory for a user's script; null for a case's
 */
public record Script(
    String name, String text, List<String> statements, @Nullable Path workingDirectory) {
  private static final String JAVA = ".java";

  public Script(String name, String text, List<String> statements) {
    this(name, text, statements, null);
  }

  /** Marks this as a user's script: its writes are confined, and the written tables collected. */
  public Script asUserScript(Path directory) {
    return new Script(name, text, statements, directory);
  }

  /** A Java script that is compiled with the engine's driver, and so has no text of its own. */
  public static Script inDriver(String className) {
    return new Script(className + JAVA, "", List.of());
  }

  public boolean isInDriver() {
    return text.isEmpty();
  }

  public boolean isJava() {
    return name.endsWith(JAVA);
  }

  public @Nullable String getClassName() {
    return isJava() ? name.substring(0, name.length() - JAVA.length()) : null;
  }
}
