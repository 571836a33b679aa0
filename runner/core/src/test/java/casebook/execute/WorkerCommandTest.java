package casebook.execute;

import static org.assertj.core.api.Assertions.assertThat;

import casebook.load.CaseRepository;
import casebook.model.Distribution;
import casebook.model.Installation;
import casebook.model.Jdk;
import casebook.model.Release;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WorkerCommandTest {
  private static final Path HOME = Path.of(System.getProperty("casebook.home"));
  private static final Release SPARK =
      new CaseRepository(HOME, HOME.resolve("cases")).getFixtures().parseRelease("spark:2.4.0");
  private static final List<Path> JARS =
      Stream.of("z.jar", "scala-library-2.jar", "a.jar", "spark-sql_2.jar").map(Path::of).toList();

  @Test
  void jdk8SearchesTheFirstJarsFirstAndTheRestInMavensOrder() {
    assertThat(buildCommand(SPARK, 8)).endsWith("spark-sql_2.jar:scala-library-2.jar:z.jar:a.jar");
  }

  @Test
  void aClassArchiveAndADistributionKeepTheirOrder() {
    Release installed =
        new Release(SPARK.engine(), SPARK.version(), new Distribution(JARS, Map.of()));

    assertThat(buildCommand(SPARK, 17)).endsWith(Installation.joinClassPath(JARS));
    assertThat(buildCommand(installed, 8)).endsWith(Installation.joinClassPath(JARS));
  }

  private static List<String> buildCommand(Release release, int jdk) {
    return WorkerCommand.buildCommand(
        release, new Installation(new Jdk(jdk, HOME), JARS), List.of(), List.of(), HOME);
  }
}
