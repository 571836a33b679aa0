package casebook.model;

import casebook.io.TextFiles;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** A Java file, and where build tools and debuggers look for it: in its package's directory. */
public record JavaSource(String name, String text) {
  private static final Pattern EXECUTE =
      Pattern.compile("\\bexecute\\(\\s*(final )?String\\b[^{;]*\\{");
  private static final Pattern PACKAGE = Pattern.compile("(?m)^\\s*package\\s+([\\w.]+)\\s*;");

  /** A side's sources, and its script if that is Java. */
  public static List<JavaSource> of(Side side) {
    List<JavaSource> sources = new ArrayList<>(of(side.sources()));
    if (side.script().isJava()) {
      sources.add(new JavaSource(side.script().name(), side.script().text()));
    }
    return sources;
  }

  public static List<JavaSource> ofDriver(Engine engine) {
    return of(TextFiles.readJavaSources(engine.driver(), Integer.MAX_VALUE));
  }

  /**
   * The file and line at which an engine's driver takes a SQL statement; empty if it runs no SQL.
   */
  public static Optional<String> sqlEntry(Engine engine) {
    return ofDriver(engine).stream()
        .flatMap(
            source ->
                EXECUTE
                    .matcher(source.text)
                    .results()
                    .map(
                        match ->
                            source.getPath()
                                + ":"
                                + (source.text.substring(0, match.end()).lines().count() + 1)))
        .findFirst();
  }

  private static List<JavaSource> of(Map<String, String> files) {
    return files.entrySet().stream()
        .map(file -> new JavaSource(file.getKey(), file.getValue()))
        .toList();
  }

  public String getClassName() {
    return PACKAGE.matcher(text).results().findFirst().map(match -> match.group(1) + ".").orElse("")
        + name.replaceFirst(".*/", "").replaceFirst("\\.java$", "");
  }

  public String getPath() {
    return getClassName().replace('.', '/') + ".java";
  }
}
