package casebook.it.e2e.execution;

import static org.assertj.core.api.Assertions.assertThat;

import casebook.it.support.CliFixture;
import casebook.model.Host;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests of the container options that need no container engine. */
class ContainerRefusalsTest {
  @TempDir Path directory;

  @Test
  void unreachableDockerHostHasNoFallback() {
    Path markerFile = directory.resolve("marker");
    CliFixture cli =
        createCliWithoutEngine()
            .writePlainCase("a", "return Files.createFile(Path.of(\"" + markerFile + "\"));", "");
    CliFixture.Result result = cli.runOnCases("verify", "--in", "container");
    assertThat(result.status()).isEqualTo(3);
    assertThat(result.err())
        .contains("cannot use a container engine", "Tried unix://" + directory.resolve("none"));
    assertThat(markerFile).doesNotExist();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          verify --in embedded --image a                  | cannot go with --in embedded
          verify --in cloud                               | Invalid value for option '--in'
          verify --image Not/An:Image!                    | is not the name of an image
          verify --container-memory 8                     | needs --in container
          verify --in container --container-memory 0      | must be at least 1
          check                                           | SPARK_HOME, or --image I
          """)
  void rejectsInvalidOptions(String arguments, String message) {
    CliFixture.Result result =
        createCliWithoutEngine()
            .writePlainCase("a", "return 1;", "")
            .runOnCases(arguments.split(" ", -1));
    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains(message);
  }

  @Test
  void shrinkRejectsContainers() {
    CliFixture.Result result =
        createCliWithoutEngine().run("shrink", "q.sql", "--failing=spark:2.1.0", "--in=container");
    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains("`shrink` cannot run in containers");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"a/data/file", "a/Helper.java", "a/README.md", "fixtures/drivers/d/D.java"})
  void rejectsSymlinkOutOfCase(String name) throws IOException {
    CliFixture cli = createCliWithoutEngine().writePlainCase("a", "return 1;", "");
    Path link = cli.cases.resolve(name);
    Files.createDirectories(link.getParent());
    Files.createSymbolicLink(link, Files.writeString(directory.resolve("private"), "hunter2"));
    CliFixture.Result result = cli.runOnCases("verify", "--json");
    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains(link + ": a link to outside");
    assertThat(result.toString()).doesNotContain("hunter2");
  }

  @Test
  void embeddedCommandDoesNotLoadTestcontainers() throws Exception {
    Path output = directory.resolve("output");
    CliFixture cli = new CliFixture(directory).writePlainCase("a", CliFixture.CONFIRMING_BODY, "");
    assertThat(cli.start(output, "-verbose:class", "verify").waitFor()).isZero();
    assertThat(output)
        .content()
        .contains("casebook.execute.process.ProcessLauncher")
        .doesNotContain("testcontainers", "dockerjava");
  }

  private CliFixture createCliWithoutEngine() {
    CliFixture cli = new CliFixture(directory);
    Map<String, String> environment = new HashMap<>(cli.host.environment());
    environment.put("DOCKER_HOST", "unix://" + directory.resolve("none"));
    cli.host = new Host(cli.host.home(), environment);
    return cli;
  }
}
