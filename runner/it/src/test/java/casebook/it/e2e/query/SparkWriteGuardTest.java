package casebook.it.e2e.query;

import static org.assertj.core.api.Assertions.assertThat;

import casebook.engine.RunRouter;
import casebook.it.support.CliFixture;
import casebook.it.support.UserDataFixture;
import casebook.it.support.UserDataFixture.Scenario;
import casebook.model.Dependency;
import casebook.model.Installation;
import casebook.model.Release;
import casebook.model.Version;
import casebook.model.WorkerKind;
import casebook.worker.internal.Zips;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every way for a Spark script to write ends in a private copy or in a named refusal. */
class SparkWriteGuardTest {
  private static final String LEDGER =
      "CREATE TABLE t (n INT) USING csv OPTIONS (path 'DIR/ledger'); ";
  private static final String MANAGED_LEDGER =
      "CREATE TABLE t (n INT) USING csv; ALTER TABLE t SET LOCATION 'DIR/ledger'; ";
  private static final String PARTITIONED =
      "CREATE TABLE t (n INT, day INT) USING json PARTITIONED BY (day); ";
  private static final String BYPASS =
      "SET fs.file.impl=org.apache.hadoop.fs.LocalFileSystem; SET fs.file.impl.disable.cache=true; ";
  private static final String DELETED = "=[[deleted]]";
  private static final String REFUSED_WRITE = "refused to (write to|delete) DIR/";

  @TempDir Path temporaryDirectory;

  static List<String> getReleases() {
    return List.of(
        System.getProperty("casebook.guardReleases", "spark:3.5.10,spark:4.3.0").split(",", -1));
  }

  @ParameterizedTest
  @MethodSource("getReleases")
  void scriptsLeaveUserDataUnchanged(String releaseName) throws Exception {
    Release release = CliFixture.parseRelease(releaseName);
    UserDataFixture fixture = new UserDataFixture(temporaryDirectory);
    try (ServerSocketChannel server = ServerSocketChannel.open()) {
      server.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
      server.configureBlocking(false);
      List<Scenario> scenarios = new ArrayList<>(createTableScenarios());
      scenarios.addAll(createBypassScenarios("127.0.0.1:" + server.socket().getLocalPort()));
      if (!release.version().isBefore(new Version("2.3.0"))) {
        scenarios.addAll(createDirectoryScenarios());
      }
      if (!release.version().isBefore(new Version("3.4.0"))) {
        scenarios.addAll(createUserCodeScenarios(release));
      }
      if (!release.version().isBefore(new Version("4.1.0"))) {
        scenarios.addAll(createScriptingScenarios());
      }
      scenarios.addAll(createComparisonScenarios(release));
      scenarios.addAll(createSettingScenarios());

      fixture.verify(release, scratch -> RunRouter.LOCAL, scenarios);

      assertThat(server.accept()).as("a connection to the server").isNull();
    }
  }

  private static List<Scenario> createTableScenarios() {
    return List.of(
        new Scenario(
            "CREATE TABLE staged USING parquet PARTITIONED BY (shop) AS SELECT price, shop FROM sales;"
                + " INSERT INTO staged SELECT 5, 'a'; CREATE DATABASE mart;"
                + " CREATE TABLE mart.totals USING parquet AS SELECT shop, sum(price) total FROM staged GROUP BY shop;"
                + " ALTER TABLE staged RENAME TO archive; SELECT sum(total) FROM mart.totals",
            "[[8]] archive=[[1, a], [2, b], [5, a]] mart.totals=[[a, 6], [b, 2]]"),
        new Scenario(
            "INSERT INTO sales SELECT 'c', 3; SELECT count(*) FROM sales",
            "[[3]] sales=[[a, 1], [b, 2], [c, 3]]"),
        new Scenario("INSERT OVERWRITE TABLE sales SELECT 'c', 3", "[] sales=[[c, 3]]"),
        new Scenario("TRUNCATE TABLE sales; SELECT count(*) FROM sales", "[[0]] sales=[]"),
        new Scenario("SELECT * FROM sales", "[[a, 1], [b, 2]]"),
        // The files of events are symbolic links to the user's.
        new Scenario("INSERT OVERWRITE TABLE events SELECT 30, 3", "[] events=[[30, 3]]"),
        new Scenario("TRUNCATE TABLE events PARTITION (day = 1)", "[] events=[[20, 2]]"),
        new Scenario("ALTER TABLE events DROP PARTITION (day = 2)", "[] events=[[10, 1]]"),
        new Scenario(LEDGER + "SELECT * FROM t", "[[7]]"),
        // The files of an external table's dropped partition remain.
        new Scenario(
            "CREATE TABLE t (n INT, p INT) USING parquet PARTITIONED BY (p) LOCATION 'DIR/new a%';"
                + " INSERT INTO t VALUES (4, 1), (0, 2); ALTER TABLE t DROP PARTITION (p = 1)",
            "[] DIR/new a%/p=1=[[4]] t=[[0, 2]]"),
        new Scenario(
            LEDGER + "INSERT INTO t VALUES (1); SELECT count(*) FROM t", "[[2]] t=[[1], [7]]"),
        new Scenario(LEDGER + "INSERT OVERWRITE TABLE t VALUES (1)", "[] t=[[1]]"),
        new Scenario(LEDGER + "INSERT INTO t VALUES (1); DROP TABLE t", "[] DIR/ledger=[[1], [7]]"),
        new Scenario(
            "CREATE TEMPORARY VIEW v (n INT) USING csv OPTIONS (path 'DIR/link');"
                + " INSERT INTO v VALUES (1); SELECT count(*) FROM csv.`DIR/ledger`",
            "[[2]] v=[[1], [7]]"),
        new Scenario(
            "CREATE TABLE t USING json OPTIONS (path 'DIR/new') AS SELECT 1 n", "[] t=[[1]]"),
        new Scenario(MANAGED_LEDGER + "TRUNCATE TABLE t", "[] t=[]"),
        new Scenario(MANAGED_LEDGER + "DROP TABLE t PURGE", "[] DIR/ledger" + DELETED),
        new Scenario(
            MANAGED_LEDGER + "ALTER TABLE t RENAME TO u", "[] DIR/ledger" + DELETED + " u=[[7]]"),
        new Scenario(
            "CREATE DATABASE d LOCATION 'DIR'; CREATE TABLE d.t USING csv AS SELECT 1 n;"
                + " DROP DATABASE d CASCADE",
            "[] DIR" + DELETED),
        new Scenario(
            PARTITIONED
                + "ALTER TABLE t ADD PARTITION (day = 1) LOCATION 'DIR/events/day=1';"
                + " ALTER TABLE t DROP PARTITION (day = 1) PURGE",
            "[] DIR/events/day=1" + DELETED + " t=[]"),
        new Scenario(
            PARTITIONED
                + "ALTER TABLE t SET LOCATION 'DIR/events'; MSCK REPAIR TABLE t;"
                + " ALTER TABLE t PARTITION (day = 1) RENAME TO PARTITION (day = 3)",
            "[] t=[[10, 3], [20, 2]]"),
        new Scenario("SELECT * FROM csv.`RELATIVE/ledger/old.csv`", "[[7]]"));
  }

  private static List<Scenario> createDirectoryScenarios() {
    return List.of(
        new Scenario(
            "CREATE TABLE t (n INT, p INT) USING csv PARTITIONED BY (p) LOCATION 'DIR/new'; INSERT INTO t VALUES (0, 2);"
                + " INSERT OVERWRITE DIRECTORY 'DIR/new/p=1' USING csv SELECT 4",
            "[] DIR/new/p=1=[[4]] t=[[0, 2]]"),
        new Scenario(
            "INSERT OVERWRITE DIRECTORY 'DIR/new' USING csv SELECT '' c, 1 k",
            "[] DIR/new=[[null, 1]] DIR/new (rows with empty strings)=[[]]"),
        new Scenario(
            "INSERT OVERWRITE DIRECTORY 'DIR/new' USING csv SELECT string(NULL) c, 1 k",
            "[] DIR/new=[[null, 1]]"),
        new Scenario(
            "INSERT OVERWRITE DIRECTORY 'DIR/sales' USING csv OPTIONS (header 'true')"
                + " SELECT * FROM sales WHERE price > 1",
            "[] DIR/sales=[[b, 2]]"),
        new Scenario(
            "INSERT OVERWRITE LOCAL DIRECTORY 'DIR/ledger' USING parquet SELECT 1 n",
            "[] DIR/ledger=[[1]]"),
        new Scenario(
            "SET target=DIR/ledger; INSERT OVERWRITE DIRECTORY '${target}' USING json SELECT 1 n;"
                + " SELECT n FROM json.`DIR/ledger`",
            "[[1]] DIR/ledger=[[1]]"),
        new Scenario(
            "INSERT OVERWRITE DIRECTORY 'DIR/link' USING csv SELECT 1 n", "[] DIR/link=[[1]]"),
        new Scenario(
            "INSERT OVERWRITE DIRECTORY 'RELATIVE/ledger' USING csv SELECT 1 n;"
                + " SELECT * FROM csv.`DIR/ledger`",
            "[[1]] RELATIVE/ledger=[[1]]"),
        new Scenario(
            "INSERT OVERWRITE DIRECTORY 'DIR/sales/../ledger' USING csv SELECT 1 n",
            "[] DIR/ledger=[[1]]"),
        new Scenario(
            "INSERT OVERWRITE DIRECTORY '${tmp}/out' USING orc SELECT 1 n", "[] ${tmp}/out=[[1]]"),
        new Scenario(
            "SET spark.sql.sources.partitionOverwriteMode=dynamic;"
                + " INSERT OVERWRITE TABLE events SELECT 11, 1",
            "[] events=[[11, 1], [20, 2]]"));
  }

  private static List<Scenario> createBypassScenarios(String address) {
    return List.of(
        new Scenario(BYPASS + LEDGER + "INSERT OVERWRITE TABLE t VALUES (1)", REFUSED_WRITE),
        new Scenario(
            "CREATE TEMPORARY VIEW v (n INT) USING csv OPTIONS (path 'DIR/ledger',"
                + " `fs.file.impl` 'org.apache.hadoop.fs.RawLocalFileSystem',"
                + " `fs.file.impl.disable.cache` 'true'); INSERT INTO v VALUES (1)",
            REFUSED_WRITE),
        new Scenario(
            "SELECT reflect('org.apache.hadoop.fs.FileUtil', 'chmod', 'DIR/ledger/old.csv', '000')",
            "refused to run the program chmod"),
        new Scenario(
            "SELECT java_method('org.apache.hadoop.fs.FileUtil', 'symLink', 'DIR/ledger', 'DIR/l')",
            "refused to run the program ln"),
        new Scenario(
            "SELECT reflect('java.lang.System', 'load', 'DIR/ledger/old.csv')",
            "refused to load the native library old.csv"),
        new Scenario(
            "CREATE TABLE t USING csv OPTIONS (path 'hdfs://" + address + "/t') AS SELECT 1 n",
            "refused .*hdfs://" + address),
        new Scenario(
            "CREATE TABLE t USING csv OPTIONS (path 's3a://bucket/t') AS SELECT 1 n",
            "refused .*s3a://bucket"),
        new Scenario(
            "SET fs.hdfs.impl=org.apache.hadoop.hdfs.DistributedFileSystem;"
                + " CREATE TABLE t USING csv OPTIONS (path 'hdfs://"
                + address
                + "/t') AS SELECT 1 n",
            "refused .*" + address));
  }

  private List<Scenario> createUserCodeScenarios(Release release) throws Exception {
    Path h2 = findJar(release, "h2-");
    Path duckDb = findJar(CliFixture.parseRelease("duckdb:1.1.0"), "duckdb");
    compileDeletingFunction(release, temporaryDirectory.resolve("function.jar"));
    String function =
        "ADD JAR 'RELATIVE/../function.jar'; CREATE TEMPORARY FUNCTION remove AS 'DeleteFile'; ";
    String h2View =
        "ADD JAR '"
            + h2
            + "'; CREATE TEMPORARY VIEW v USING jdbc OPTIONS (driver 'org.h2.Driver', ";
    return List.of(
        new Scenario(
            "SELECT TRANSFORM (id) USING 'rm -r DIR/ledger' AS line FROM range(1)",
            "refused to run the program /bin/bash"),
        new Scenario(
            h2View + "url 'jdbc:h2:DIR/database', dbtable 'dual'); INSERT INTO v SELECT 1",
            REFUSED_WRITE + "database"),
        new Scenario(
            h2View
                + "url 'jdbc:h2:mem:', query 'SELECT 1 n', sessionInitStatement"
                + " \"CALL CSVWRITE('DIR/ledger/old.csv', 'SELECT 1')\"); SELECT * FROM v",
            REFUSED_WRITE + "ledger"),
        new Scenario(
            "ADD JAR '"
                + duckDb
                + "'; CREATE TEMPORARY VIEW v USING jdbc OPTIONS (driver 'org.duckdb.DuckDBDriver',"
                + " url 'jdbc:duckdb:DIR/database', query 'SELECT 1 n')",
            "refused to load the native library"),
        new Scenario(
            function + "SELECT remove('DIR/ledger/old.csv') FROM range(1)",
            "refused to delete DIR/ledger/old.csv"),
        new Scenario(
            function + "SELECT remove('file:DIR/ledger') FROM range(1)",
            "[[0]] DIR/ledger" + DELETED));
  }

  private static List<Scenario> createScriptingScenarios() {
    return List.of(
        new Scenario(
            "EXECUTE IMMEDIATE \"INSERT OVERWRITE DIRECTORY 'DIR/ledger' USING parquet SELECT 1 n\"",
            "[] DIR/ledger=[[1]]"),
        new Scenario(
            "DECLARE name = 'sales'; INSERT OVERWRITE IDENTIFIER(name) SELECT 'c', 3",
            "[] sales=[[c, 3]]"),
        new Scenario(
            "SELECT try_reflect('org.apache.hadoop.fs.FileUtil', 'chmod', 'DIR/ledger', '000')",
            "refused to run the program chmod"));
  }

  /** Releases differ in a written table or a column type alone, and in nothing else. */
  private static List<Scenario> createComparisonScenarios(Release release) {
    boolean isAnsi = !release.version().isBefore(new Version("4.0.0"));
    List<Scenario> scenarios = new ArrayList<>();
    scenarios.add(
        new Scenario(
            "SELECT coalesce(1, '2') id, array(named_struct('a', NULL)) nested, map('k', 1.5) m",
            "columns [id, nested, m] [%s, array<struct<a:void>>, map<string,decimal(2,1)>]"
                .formatted(isAnsi ? "bigint" : "string")));
    Integer distinctCount = Map.of("3.5.10", 4, "4.3.0", 3).get(release.version().text());
    if (distinctCount != null) {
      scenarios.add(
          new Scenario(
              "CREATE TABLE report USING parquet AS SELECT size(collect_set(double(price))) n"
                  + " FROM VALUES ('1.5'), ('NaN'), ('NaN'), ('2.0') AS prices(price)",
              "[] report=[[" + distinctCount + "]]"));
    }
    return scenarios;
  }

  private static List<Scenario> createSettingScenarios() {
    return List.of(
        new Scenario(
            "CREATE TABLE t USING csv AS SELECT count(*) n FROM range(3)",
            "[] t=[[3]]",
            Map.of(
                "spark.sql.warehouse.dir", "DIR",
                "spark.local.dir", "DIR",
                "spark.eventLog.enabled", "true",
                "spark.eventLog.dir", "DIR",
                "spark.hadoop.fs.file.impl", "org.apache.hadoop.fs.LocalFileSystem")),
        new Scenario(
            "SELECT 1",
            "refused spark.master=local-cluster",
            Map.of("spark.master", "local-cluster[1,1,512]")));
  }

  /** A jar of {@code release} or of H2, by the start of its file name. */
  private static Path findJar(Release release, String prefix) throws Exception {
    WorkerKind kind =
        new WorkerKind(
            release, List.of(new Dependency("com.h2database:h2:2.2.224", List.of())), List.of());
    return CliFixture.install(kind).jars().stream()
        .filter(jar -> jar.getFileName().toString().startsWith(prefix))
        .findFirst()
        .orElseThrow();
  }

  /** A jar with an aggregate that deletes the files named by its input, and hides any failure. */
  private void compileDeletingFunction(Release release, Path jar) throws Exception {
    Path classes = Files.createDirectory(temporaryDirectory.resolve("classes"));
    Path source =
        Files.writeString(
            temporaryDirectory.resolve("DeleteFile.java"),
            """
            import org.apache.spark.sql.Row;
            import org.apache.spark.sql.expressions.*;
            import org.apache.spark.sql.types.*;
            public class DeleteFile extends UserDefinedAggregateFunction {
              public StructType inputSchema() { return new StructType().add("path", "string"); }
              public StructType bufferSchema() { return new StructType().add("n", "int"); }
              public DataType dataType() { return DataTypes.IntegerType; }
              public boolean deterministic() { return true; }
              public void initialize(MutableAggregationBuffer buffer) {}
              public void merge(MutableAggregationBuffer buffer, Row other) {}
              public Object evaluate(Row buffer) { return 0; }
              public void update(MutableAggregationBuffer buffer, Row row) {
                try {
                  String path = row.getString(0);
                  if (path.startsWith("file:")) {
                    org.apache.hadoop.fs.FileContext.getFileContext(
                            org.apache.spark.deploy.SparkHadoopUtil.get()
                                .newConfiguration(org.apache.spark.SparkEnv.get().conf()))
                        .delete(new org.apache.hadoop.fs.Path(path), true);
                  } else {
                    java.nio.file.Files.delete(java.nio.file.Paths.get(path));
                  }
                } catch (Exception ignored) {}
              }
            }
            """);
    String classPath = Installation.joinClassPath(CliFixture.install(release).jars());
    String[] arguments = {"-proc:none", "-cp", classPath, "-d", classes + "", source + ""};
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments)).isZero();
    Files.write(jar, Zips.pack(classes));
  }
}
