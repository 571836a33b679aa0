package casebook.it.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A project that {@code export} wrote. */
public record ExportedProject(Path directory) {
  public List<String> listFiles() throws IOException {
    try (Stream<Path> paths = Files.walk(directory)) {
      return paths
          .filter(Files::isRegularFile)
          .map(file -> directory.relativize(file) + "")
          .toList();
    }
  }

  public String runMaven(int expectedStatus, String... arguments) throws Exception {
    return runMaven(expectedStatus, Map.of(), arguments);
  }

  /** Runs {@code mvn}, asserts its exit status, and returns its output. */
  public String runMaven(int expectedStatus, Map<String, String> environment, String... arguments)
      throws Exception {
    ProcessBuilder builder =
        new ProcessBuilder(
                Stream.concat(Stream.of("mvn", "--batch-mode", "-ntp"), Stream.of(arguments))
                    .toList())
            .directory(directory.toFile())
            .redirectErrorStream(true);
    builder.environment().putAll(environment);
    builder.environment().remove("MAVEN_PROJECTBASEDIR");
    builder.environment().merge("MAVEN_OPTS", " -XX:TieredStopAtLevel=1", String::concat);
    Process process = builder.start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isEqualTo(expectedStatus);
    return output;
  }
}
