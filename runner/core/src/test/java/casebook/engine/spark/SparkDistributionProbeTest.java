package casebook.engine.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import casebook.engine.DistributionProbe.InstalledEngine;
import casebook.engine.ImageShell;
import casebook.io.AtomicFiles;
import casebook.io.InvalidInputException;
import casebook.load.CaseRepository;
import casebook.model.Engine;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the image search script in a local shell, so that it needs no container engine. */
class SparkDistributionProbeTest {
  private static final Path HOME = Path.of(System.getProperty("casebook.home"));
  private static final Engine SPARK =
      new CaseRepository(HOME, HOME.resolve("cases")).getFixtures().getEngine("spark");

  @TempDir Path directory;

  @Test
  void readsTheDistributionAtSparkHome() throws IOException {
    Path home = directory.toRealPath();
    Path jar = home.resolve("jars/spark-sql_2.13-3.5.1-vendor-2.jar");
    AtomicFiles.write(jar, "");
    AtomicFiles.write(home.resolve("conf/spark-defaults.conf"), "spark.sql.caseSensitive true\n");

    InstalledEngine installed =
        new SparkDistributionProbe().readImage(new LocalShell(home), null, SPARK);

    assertThat(installed.location()).isEqualTo("local " + home);
    assertThat(installed.build()).isEqualTo("3.5.1-vendor-2");
    assertThat(installed.release()).hasToString("spark:3.5.1");
    assertThat(installed.release().distribution().jars()).containsExactly(jar);
    assertThat(installed.defaults()).isEqualTo(Map.of("spark.sql.caseSensitive", "true"));
  }

  @Test
  void rejectsADirectoryWithoutSparkJars() {
    assertThatThrownBy(
            () ->
                new SparkDistributionProbe().readImage(new LocalShell(directory), directory, SPARK))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContainingAll("jars/spark-sql_*.jar", directory.toString());
  }

  private record LocalShell(Path sparkHome) implements ImageShell {
    @Override
    public String getImageName() {
      return "local";
    }

    @Override
    public byte[] runScript(String script, List<String> arguments) throws IOException {
      List<String> command =
          new ArrayList<>(List.of("/bin/sh", "-c", "exec 3>&1 1>&2\n" + script, "sh"));
      command.addAll(arguments);
      ProcessBuilder builder = new ProcessBuilder(command);
      builder.environment().keySet().retainAll(List.of("PATH"));
      builder.environment().put("SPARK_HOME", sparkHome.toString());
      return builder.start().getInputStream().readAllBytes();
    }
  }
}
