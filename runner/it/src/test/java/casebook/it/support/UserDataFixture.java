package casebook.it.support;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import casebook.commands.trial.Query;
import casebook.engine.RunRouter;
import casebook.execute.RunExecutor;
import casebook.execute.WorkerReuse;
import casebook.execute.process.ProcessLauncher;
import casebook.io.AtomicFiles;
import casebook.io.ScratchDirectory;
import casebook.model.Host;
import casebook.model.Observation;
import casebook.model.ProgressListener;
import casebook.model.Release;
import casebook.provision.Provisioner;
import casebook.table.TableFinder;
import casebook.table.UserTable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;

/** A user's directory, and a warm Spark worker whose scripts must leave it unchanged. */
public final class UserDataFixture {
  final Path directory;

  /**
   * A script and its expected result.
   *
   * @param sql statements separated by "; ", with DIR for the user's directory
   * @param expected a regular expression if it starts with "refused"; the column names and types if
   *     it starts with "columns"; otherwise the sorted rows, followed by each written table
   */
  public record Scenario(String sql, String expected, Map<String, String> conf) {
    public Scenario(String sql, String expected) {
      this(sql, expected, Map.of());
    }
  }

  public UserDataFixture(Path parent) throws IOException {
    directory = Files.createDirectory(parent.toRealPath().resolve("user"));
    AtomicFiles.write(directory.resolve("sales/sales.csv"), "shop,price\na,1\nb,2\n");
    AtomicFiles.write(directory.resolve("events/day=1/a.json"), "{\"n\":10}\n");
    AtomicFiles.write(directory.resolve("events/day=2/b.json"), "{\"n\":20}\n");
    AtomicFiles.write(directory.resolve("ledger/old.csv"), "7\n");
    Files.createSymbolicLink(directory.resolve("link"), Path.of("ledger"));
  }

  /** Runs the scenarios in order, with the tables {@code sales} and {@code events}. */
  public void verify(
      Release release, Function<ScratchDirectory, RunRouter> router, List<Scenario> scenarios)
      throws IOException {
    Map<Path, String> original = takeSnapshot();
    SoftAssertions softly = new SoftAssertions();
    ScratchDirectory.use(
        scratch -> {
          List<UserTable> tables =
              new TableFinder(scratch::createDirectory, note -> {})
                  .findTables(
                      List.of("sales=" + directory + "/sales", "events=" + directory + "/events"),
                      List.of());
          try (Provisioner provisioner =
                  new Provisioner(Host.current(), false, ProgressListener.NONE);
              RunExecutor executor =
                  new RunExecutor(
                      provisioner,
                      new ProcessLauncher(),
                      1,
                      scratch.createDirectory(),
                      ProgressListener.NONE)) {
            RunExecutor routed = executor.withRouter(router.apply(scratch));
            for (Scenario scenario : scenarios) {
              Observation observation = runScenario(routed, release, tables, scenario);
              String actual =
                  scenario.expected().startsWith("columns")
                          && observation instanceof Observation.Rows result
                      ? "columns " + result.columns() + " " + result.types()
                      : formatObservation(observation);
              if (scenario.expected().startsWith("refused")) {
                softly.assertThat(actual).as(scenario.sql()).containsPattern(scenario.expected());
              } else {
                softly.assertThat(actual).as(scenario.sql()).isEqualTo(scenario.expected());
              }
              assertThat(takeSnapshot()).as(scenario.sql()).isEqualTo(original);
            }
          }
          return scenarios.size();
        });
    softly.assertAll();
  }

  /** Each file's mode, modification time and content or link target. */
  Map<Path, String> takeSnapshot() throws IOException {
    Map<Path, String> snapshot = new TreeMap<>();
    try (Stream<Path> paths = Files.walk(directory)) {
      for (Path path : paths.toList()) {
        String state =
            Files.getAttribute(path, "unix:mode", NOFOLLOW_LINKS)
                + " "
                + Files.getLastModifiedTime(path, NOFOLLOW_LINKS);
        if (Files.isSymbolicLink(path)) {
          state += Files.readSymbolicLink(path);
        } else if (Files.isRegularFile(path)) {
          state += HexFormat.of().formatHex(Files.readAllBytes(path));
        }
        snapshot.put(path, state);
      }
    }
    return snapshot;
  }

  private Observation runScenario(
      RunExecutor executor, Release release, List<UserTable> tables, Scenario scenario) {
    Map<String, String> conf = new TreeMap<>(scenario.conf());
    conf.replaceAll((key, value) -> expandPlaceholders(value));
    Query query =
        new Query("try", Path.of("unused"), conf, Map.of(), Query.createJvmOptions(tables, null));
    // Defining a table costs a Spark job or two.
    List<UserTable> used =
        tables.stream().filter(table -> scenario.sql().contains(table.name())).toList();
    List<String> statements = List.of(expandPlaceholders(scenario.sql()).split("; ", -1));
    return executor
        .execute(List.of(query.createRun(release, used, statements)), WorkerReuse.KEPT_WARM)
        .get(0)
        .observation();
  }

  private String expandPlaceholders(String text) {
    return text.replaceAll("\\bDIR\\b", directory.toString())
        .replace("RELATIVE", getRelativeDirectory());
  }

  private String getRelativeDirectory() {
    return Path.of("").toAbsolutePath().relativize(directory).toString();
  }

  private String formatObservation(Observation observation) {
    String text;
    if (observation instanceof Observation.Rows result) {
      text =
          formatRows(result)
              + new TreeMap<>(result.writtenTables())
                  .entrySet().stream()
                      .map(table -> " " + table.getKey() + "=" + formatRows(table.getValue()))
                      .collect(joining());
    } else if (observation instanceof Observation.NotRun notRun) {
      text = notRun.reason();
    } else {
      text = "threw " + ((Observation.Thrown) observation).getRootCause();
    }
    return text.replace(getRelativeDirectory(), "RELATIVE").replace(directory.toString(), "DIR");
  }

  private static String formatRows(Observation.Rows table) {
    return table.rows().stream().map(List::toString).sorted().toList().toString();
  }
}
