package casebook.worker.internal;

import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One run, as the runner hands it to a worker. */
public final class Request implements Serializable {
  public static final String FILE = "request";
  public static final String DATA = "data";
  public static final String TMP = "tmp";
  public static final String ENGINE = "engine";
  private static final long serialVersionUID = 1;

  public final String directory;
  public final String version;
  public final Map<String, String> conf;
  public final Sources driver;
  public final Sources sources;
  final List<String> statements;
  final @Nullable String scriptClass;
  public final @Nullable String workingDirectory;
  final @Nullable Serializable task;
  final @Nullable Class<?> replyType;

  /** A request to run a case. */
  public Request(
      String directory,
      String version,
      Map<String, String> conf,
      Sources driver,
      Sources sources,
      List<String> statements,
      @Nullable String scriptClass) {
    this(directory, version, conf, driver, sources, statements, scriptClass, null, null, null);
  }

  /**
   * Creates a request.
   *
   * @param directory holds the data, tmp and engine directories
   * @param scriptClass the Java script to call, or null to run {@code statements}
   * @param workingDirectory the user's working directory for a user's script; null for a case
   * @param task a typed request for the session or the Java script; null if there is none
   * @param replyType the type of result that is returned as a reply instead of as a table
   */
  public Request(
      String directory,
      String version,
      Map<String, String> conf,
      Sources driver,
      Sources sources,
      List<String> statements,
      @Nullable String scriptClass,
      @Nullable String workingDirectory,
      @Nullable Serializable task,
      @Nullable Class<?> replyType) {
    this.directory = directory;
    this.version = version;
    this.conf = new LinkedHashMap<>(conf);
    this.driver = driver;
    this.sources = sources;
    this.statements = new ArrayList<>(statements);
    this.scriptClass = scriptClass;
    this.workingDirectory = workingDirectory;
    this.task = task;
    this.replyType = replyType;
  }

  /** Replaces {@code ${data}} and {@code ${tmp}} with their paths in a run's directory. */
  public static String expand(String text, Path directory) {
    return Stream.of(DATA, TMP)
        .reduce(
            text,
            (result, name) ->
                result.replace("${" + name + "}", directory.resolve(name).toString()));
  }

  /** The reverse of {@link #expand}, so that a result reads the same on every run and machine. */
  public static String abbreviate(String text, Path directory) {
    if (!text.contains(directory.toString())) {
      return text;
    }
    return Stream.of(DATA, TMP, ENGINE)
        .reduce(
            text,
            (result, name) ->
                result.replace(directory.resolve(name).toString(), "${" + name + "}"));
  }
}
