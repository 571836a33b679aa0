package casebook.commands.trial;

import casebook.engine.EngineSupport;
import casebook.engine.TableBinder;
import casebook.engine.VariableScope;
import casebook.io.InvalidInputException;
import casebook.load.ScriptReader;
import casebook.model.Engine;
import casebook.model.JvmOptions;
import casebook.model.Observation;
import casebook.model.Release;
import casebook.model.RunSpec;
import casebook.model.Script;
import casebook.model.Side;
import casebook.table.UserTable;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A user's script and settings, from which runs are created for any release and tables.
 *
 * @param command shown instead of a case id in progress lines
 * @param variables the values of {@code --var}
 */
public record Query(
    String command,
    Path file,
    Map<String, String> conf,
    Map<String, String> variables,
    JvmOptions jvm) {
  private static final long LARGE_INPUT_BYTES = 128L << 20;

  public Query {
    for (String key : conf.keySet()) {
      if (key.startsWith("casebook.")) {
        throw new InvalidInputException("--conf " + key + ": casebook.* settings are reserved");
      }
    }
  }

  /**
   * Returns JVM options with a 7-day timeout and, for large {@code tables}, the C2 compiler.
   *
   * @param heap such as {@code 8g}, or null for the default
   */
  public static JvmOptions createJvmOptions(List<UserTable> tables, @Nullable String heap) {
    List<String> flags = new ArrayList<>();
    if (tables.stream().mapToLong(UserTable::getByteCount).sum() > LARGE_INPUT_BYTES) {
      flags.add("-XX:TieredStopAtLevel=4");
    }
    if (heap != null) {
      if (!heap.matches("(?i)[1-9]\\d{0,3}g|(5[1-9]\\d|[6-9]\\d\\d|[1-9]\\d{3,5})m")) {
        throw new InvalidInputException("--heap takes a size such as 800m or 8g, not " + heap);
      }
      flags.addAll(List.of("-Xms256m", "-Xmx" + heap));
    }
    return JvmOptions.DEFAULT.with(flags, false, Duration.ofDays(7));
  }

  /**
   * Reads the current content of the script, and substitutes its variables.
   *
   * @throws InvalidInputException if the script refers to a variable that is not set
   */
  public Script readScript(Engine engine) {
    Script script = ScriptReader.read(file, engine);
    if (script.isJava()) {
      throw new InvalidInputException(file + ": `" + command + "` takes SQL; put Java in a case");
    }
    Map<String, String> settings = new HashMap<>(engine.conf());
    settings.putAll(conf);
    List<String> statements =
        EngineSupport.of(engine)
            .createVariableSubstitutor(
                new VariableScope(file, variables, settings, System.getenv()))
            .substitute(script.statements());
    return statements.equals(script.statements())
        ? script
        : new Script(script.name(), String.join(";\n", statements) + "\n", statements);
  }

  /** Creates a run of the definitions of {@code tables}, followed by {@code statements}. */
  public RunSpec createRun(Release release, List<UserTable> tables, List<String> statements) {
    List<String> allStatements = new ArrayList<>();
    for (UserTable table : tables) {
      checkReadable(table, release);
      allStatements.add(
          getTableBinder(release)
              .createDefinition(table, table.name(), table.directory().toString()));
    }
    allStatements.addAll(statements);
    Map<String, String> settings =
        tables.isEmpty() ? Map.of() : getTableBinder(release).createSettings(tables);
    return createRun(
        release,
        new Script("query.sql", String.join(";\n", allStatements), allStatements),
        null,
        settings);
  }

  /** Creates a run of {@code script}, in which {@code extraSettings} override the user's. */
  public RunSpec createRun(
      Release release, Script script, @Nullable Path data, Map<String, String> extraSettings) {
    Map<String, String> settings = new TreeMap<>(conf);
    settings.putAll(extraSettings);
    return confine(
        new RunSpec(
            command,
            new Side(
                "query",
                Side.Role.FAILING,
                release,
                script,
                Map.of(),
                settings,
                data,
                List.of(),
                jvm,
                null)));
  }

  /** Marks {@code run} as a user script, which cannot write outside its scratch directory. */
  public static RunSpec confine(RunSpec run) {
    Side side =
        run.side().withScript(run.side().script().asUserScript(Path.of("").toAbsolutePath()));
    return run.withSide(side).withUserScriptGuard();
  }

  /** Formats the error that the definition of {@code table} threw, with the user's paths. */
  public static String describeReadFailure(UserTable table, Observation.Thrown thrown) {
    String cause = thrown.getRootCause().getSummary();
    for (UserTable.Part part : table.parts()) {
      // An engine may read a private copy, whose path ends with the staged one.
      cause =
          cause.replaceAll(
              "(?<![^\\s'\"])[^\\s'\"]*"
                  + Pattern.quote(table.directory().resolve(part.name()).toString()),
              Matcher.quoteReplacement(part.origin().toString()));
    }
    return "cannot read the table `" + table.name() + "` as " + table.format() + ": " + cause;
  }

  /** Rejects a table that {@code release} cannot read correctly. */
  public static void checkReadable(UserTable table, Release release) {
    getTableBinder(release).checkReadable(table, release);
  }

  /** Returns the binder of the engine of {@code release}, or rejects {@code --table} for it. */
  public static TableBinder getTableBinder(Release release) {
    return EngineSupport.of(release.engine())
        .getTableBinder()
        .orElseThrow(
            () ->
                new InvalidInputException(
                    "--table is not supported on " + release + "; create the table in the script"));
  }
}
