package casebook.it.e2e.releases;

import static org.assertj.core.api.Assertions.assertThat;

import casebook.engine.DistributionProbe.InstalledEngine;
import casebook.engine.spark.SparkSupport;
import casebook.io.AtomicFiles;
import casebook.io.TextFiles;
import casebook.it.support.CliFixture;
import casebook.model.Host;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The layouts in which Spark is distributed. */
class SparkDistributionTest {
  @TempDir Path directory;

  @Test
  void checkRunsABuildWithoutHadoop() throws Exception {
    Path hadoop = directory.resolve("our hadoop");
    for (Path jar : CheckCommandTest.resolveJars("2.1.0")) {
      String name = TextFiles.getFileName(jar);
      createLink(
          jar, (name.startsWith("hadoop-") ? hadoop : directory.resolve("jars")).resolve(name));
    }
    AtomicFiles.write(hadoop.resolve("conf/core-site.xml"), "not XML, so it must not be read");
    CliFixture cli = new CliFixture(directory);
    Map<String, String> environment = new HashMap<>(cli.host.environment());
    environment.put("SPARK_DIST_CLASSPATH", hadoop + "/conf:" + hadoop + "/*");
    cli.host = new Host(cli.host.home(), environment);

    CliFixture.Result result =
        cli.run(
            "check",
            directory.toString(),
            "--cases=" + CliFixture.HOME.resolve("cases/spark/spark-length-invalid-utf8"),
            "--out=" + cli.out);
    assertThat(result.out()).as(result.err()).contains("has these bugs (1)");
  }

  @Test
  void readsTheVersionFromCommonUtilsAndTheClassPathFromSparkEnv() throws Exception {
    for (Path jar : CheckCommandTest.resolveJars("3.5.10")) {
      createLink(
          jar,
          directory.resolve("jars").resolve(TextFiles.getFileName(jar).replace("-3.5.10", "")));
    }
    Path extra = Files.createFile(directory.resolve("extra.jar"));
    AtomicFiles.write(
        directory.resolve("conf/spark-env.sh"),
        "echo noise\nexport SPARK_DIST_CLASSPATH=$(echo \"$SPARK_HOME/extra.jar\")\n");

    InstalledEngine home =
        new SparkSupport()
            .getDistributionProbe()
            .orElseThrow()
            .readDirectory(
                directory, System.getenv(), CliFixture.parseRelease("spark:3.5.10").engine());
    assertThat(home.build()).isEqualTo("3.5.10");
    assertThat(home.release().distribution().jars()).endsWith(extra.toRealPath());
  }

  private static void createLink(Path target, Path link) throws Exception {
    Files.createDirectories(link.getParent());
    Files.createSymbolicLink(link, target);
  }
}
