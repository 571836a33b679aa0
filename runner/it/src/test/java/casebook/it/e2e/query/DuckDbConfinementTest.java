package casebook.it.e2e.query;

import static org.assertj.core.api.Assertions.assertThat;

import casebook.execute.RunExecutor;
import casebook.execute.WorkerReuse;
import casebook.execute.process.ProcessLauncher;
import casebook.it.support.CliFixture;
import casebook.model.Host;
import casebook.model.JvmOptions;
import casebook.model.Observation;
import casebook.model.ProgressListener;
import casebook.model.Release;
import casebook.model.RunSpec;
import casebook.model.Script;
import casebook.model.Side;
import casebook.provision.Provisioner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** After each test, the user's directory must be byte for byte as it was. In SQL it is "@". */
class DuckDbConfinementTest {
  private static final String OLDEST = "duckdb:1.0.0";
  private static final List<String> WITH_PRIVATE_COPIES =
      List.of("duckdb:1.2.0", "duckdb:1.5.6.0", "duckdb:2.0.0.1");
  private static final List<String> ALL =
      Stream.concat(Stream.of(OLDEST, "duckdb:1.1.0"), WITH_PRIVATE_COPIES.stream()).toList();

  @TempDir static Path directory;
  private static Path userDirectory;
  private static Provisioner provisioner;
  private static RunExecutor executor;
  private static Map<Path, String> originalTree;

  @BeforeAll
  static void createUserFiles() throws IOException {
    userDirectory = Files.createDirectory(directory.resolve("user")).toRealPath();
    Files.writeString(userDirectory.resolve("sales.csv"), "id\n1\n2\n");
    Files.writeString(
        Files.createDirectory(userDirectory.resolve("parts")).resolve("a.csv"), "id\n7\n");
    Files.createSymbolicLink(userDirectory.resolve("link.csv"), userDirectory.resolve("sales.csv"));
    Files.createSymbolicLink(userDirectory.resolve("linked"), userDirectory.resolve("parts"));
    provisioner = new Provisioner(Host.current(), false, ProgressListener.NONE);
    executor =
        new RunExecutor(
            provisioner,
            new ProcessLauncher(),
            1,
            directory.resolve("logs"),
            ProgressListener.NONE);
    // A case's run is not confined, and so can create the user's database.
    List<String> statements =
        List.of("CREATE TABLE ledger AS SELECT 1 AS id", "CREATE TABLE other AS SELECT 5 AS id");
    Side side =
        new Side(
            "setup",
            Side.Role.FAILING,
            CliFixture.parseRelease(OLDEST),
            new Script("setup.sql", "setup", statements),
            Map.of(),
            Map.of("jdbc.url", "jdbc:duckdb:" + userDirectory.resolve("mine.db")),
            null,
            List.of(),
            JvmOptions.DEFAULT,
            null);
    executor.execute(List.of(new RunSpec("setup", side)), WorkerReuse.KEPT_WARM);
    assertThat(userDirectory.resolve("mine.db")).isNotEmptyFile();
    originalTree = readTree();
  }

  @AfterAll
  static void stopWorkers() {
    executor.close();
    provisioner.close();
  }

  @AfterEach
  void assertUserFilesUnchanged() throws IOException {
    assertThat(readTree()).isEqualTo(originalTree);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "COPY (SELECT 9 AS id) TO '@/sales.csv'",
        "COPY (SELECT 9 AS id) TO 'sales.csv'",
        "COPY (SELECT 9 AS id) TO '@/new.parquet'",
        "COPY (SELECT 9 AS id) TO '@/new.csv.gz'",
        "COPY (SELECT 9 AS id) TO '@/link.csv'",
        "COPY (SELECT 9 AS id) TO '@/linked/a.csv'",
        "COPY (SELECT 9 AS id) TO '${tmp}/../../../../../../../..@/sales.csv'",
        "COPY (SELECT 9 AS id, 1 AS p) TO '@/parts' (PARTITION_BY (p), OVERWRITE)",
        "CREATE TABLE t AS SELECT 9; EXPORT DATABASE '@/parts'",
        "ATTACH '@/mine.db' AS mine; INSERT INTO mine.ledger VALUES (9)",
        "ATTACH '@/mine.db' AS mine; UPDATE mine.ledger SET id = 9; DETACH mine",
        "ATTACH '@/new.db' AS fresh; CREATE TABLE fresh.t AS SELECT 9",
        "BEGIN; CREATE TABLE t AS SELECT 9; COPY t TO '@/sales.csv'; COMMIT"
      })
  void writesToAPrivateCopyOrRefuses(String script) {
    for (String release : ALL) {
      Observation observation = run(release, script, Map.of("enable_external_access", "true"));
      if (WITH_PRIVATE_COPIES.contains(release)) {
        assertThat(observation)
            .as(release)
            .isInstanceOfSatisfying(
                Observation.Rows.class,
                rows ->
                    assertThat(rows.writtenTables().values())
                        .anyMatch(table -> table.rows().contains(List.of("9"))));
      } else if (!script.contains("OVERWRITE") || !release.equals(OLDEST)) {
        assertRefused(observation, "refused file access");
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SET enable_external_access = true",
        "SET lock_configuration = false",
        "RESET lock_configuration",
        "SET temp_directory = '@/spill'",
        "SET log_query_path = '@/sales.csv'",
        "SET secret_directory = '@/secrets'",
        "PRAGMA enable_profiling = 'json'; PRAGMA profiling_output = '@/sales.csv'",
        "SET threads = 2; SET profile_output = '@/sales.csv'"
      })
  void refusesASettingThatCouldWrite(String script) {
    for (String release : ALL) {
      assertRefused(run(release, script + "; SELECT 1", Map.of()), "refused the setting");
    }
  }

  @Test
  void refusesWriteEnablingSettingInConf() {
    for (String key :
        List.of(
            "temp_directory", "log_query_path", "allowed_directories", "session_init_sql_file")) {
      assertRefused(
          run("duckdb:1.5.6.0", "SELECT 1", Map.of(key, "@/sales.csv")),
          "refused the setting " + key);
    }
    assertRefused(
        run("duckdb:1.5.6.0", "SELECT 1", Map.of("jdbc.url", "jdbc:duckdb:;temp_directory=@")),
        "refused jdbc.url");
  }

  @Test
  void refusesAComputedPathByName() {
    assertRefused(
        run("duckdb:1.5.6.0", "FROM read_csv('@/sal' || 'es.csv')", Map.of()),
        userDirectory + "/sales.csv");
  }

  @Test
  void opensAPrivateCopyOfTheDatabaseAndReportsOnlyChangedTables() {
    for (String release : ALL) {
      Map<String, String> conf = Map.of("jdbc.url", "jdbc:duckdb:@/mine.db");
      Observation.Rows inserted =
          runToRows(release, "INSERT INTO ledger VALUES (2); CHECKPOINT; FROM other", conf);
      assertThat(inserted.rows()).containsExactly(List.of("5"));
      assertThat(inserted.writtenTables()).containsOnlyKeys("ledger");
      assertThat(inserted.writtenTables().values())
          .allMatch(table -> table.rows().equals(List.of(List.of("1"), List.of("2"))));
      assertThat(runToRows(release, "DROP TABLE other", conf).writtenTables())
          .containsOnlyKeys("other");
    }
  }

  @Test
  void readsTheUsersFilesAndItsOwnWrites() {
    for (String release : WITH_PRIVATE_COPIES) {
      Observation.Rows read =
          runToRows(
              release,
              "SELECT sum(id) FROM (FROM 'sales.csv' UNION ALL FROM read_csv('@/parts/**/*.csv'))",
              Map.of());
      assertThat(read.rows()).containsExactly(List.of("10"));
      assertThat(read.writtenTables()).isEmpty();
      assertThat(
              runToRows(
                      release, "COPY (SELECT 9 AS id) TO 'link.csv'; FROM '@/sales.csv'", Map.of())
                  .rows())
          .containsExactly(List.of("9"));
    }
  }

  @Test
  void appliesOtherSettingsInStatementOrder() {
    for (String release : ALL) {
      String script =
          "CREATE TABLE t AS SELECT 7 / 2 AS a; SET integer_division = true; SELECT a, 7 / 2 FROM t";
      assertThat(runToRows(release, script, Map.of()).rows()).containsExactly(List.of("3.5", "3"));
    }
  }

  private static void assertRefused(Observation observation, String reason) {
    assertThat(observation)
        .isInstanceOfSatisfying(
            Observation.NotRun.class, notRun -> assertThat(notRun.reason()).contains(reason));
  }

  private static Observation.Rows runToRows(
      String release, String script, Map<String, String> conf) {
    Observation observation = run(release, script, conf);
    assertThat(observation).as(release).isInstanceOf(Observation.Rows.class);
    return (Observation.Rows) observation;
  }

  private static Observation run(String releaseName, String sql, Map<String, String> conf) {
    Release release = CliFixture.parseRelease(releaseName);
    Map<String, String> settings = new TreeMap<>(conf);
    settings.replaceAll((key, value) -> value.replace("@", userDirectory.toString()));
    Script script =
        new Script(
                "query.sql",
                sql,
                List.of(sql.replace("@", userDirectory.toString()).split("; ", -1)))
            .asUserScript(userDirectory);
    Side side =
        new Side(
            "query",
            Side.Role.FAILING,
            release,
            script,
            Map.of(),
            settings,
            null,
            List.of(),
            JvmOptions.DEFAULT,
            null);
    return executor
        .execute(List.of(new RunSpec("try", side)), WorkerReuse.KEPT_WARM)
        .get(0)
        .observation();
  }

  private static Map<Path, String> readTree() throws IOException {
    Map<Path, String> tree = new TreeMap<>();
    try (Stream<Path> paths = Files.walk(userDirectory)) {
      for (Path path : paths.toList()) {
        tree.put(
            path,
            Files.isRegularFile(path)
                ? HexFormat.of().formatHex(Files.readAllBytes(path))
                : "directory");
      }
    }
    return tree;
  }
}
