package casebook.load;

import casebook.io.InvalidInputException;
import casebook.io.TextFiles;
import casebook.model.Engine;
import casebook.model.Script;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** Reads a SQL or Java script from a file. */
public final class ScriptReader {
  private static final Pattern OTHER_LANGUAGE =
      Pattern.compile("(?i).*\\.(py|ipynb|scala|sc|r|kts?|groovy|js|ts|rb|sh|bash|jar)");

  private ScriptReader() {}

  public static Script read(Path file, Engine engine) {
    String name = TextFiles.getFileName(file);
    if (OTHER_LANGUAGE.matcher(name).matches()) {
      throw new InvalidInputException(
          file,
          1,
          "unsupported script type "
              + name.substring(name.lastIndexOf('.'))
              + "; a script is SQL or, in a case, Java");
    }
    String text = TextFiles.read(file);
    if (name.endsWith(".java")) {
      return new Script(name, text, List.of());
    }
    List<String> statements = SqlSplitter.split(file, text, engine.backslashEscapes());
    if (statements.isEmpty()) {
      throw new InvalidInputException(file, 1, "the script holds no statement");
    }
    return new Script(name, text, statements);
  }
}
