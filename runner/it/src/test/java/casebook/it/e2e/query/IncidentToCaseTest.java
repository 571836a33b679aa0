package casebook.it.e2e.query;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import casebook.it.support.CliFixture;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the walk-through in a shell, as a reader would. */
class IncidentToCaseTest {
  private static final Pattern BLOCK = Pattern.compile("(?ms)^```(sh|text)\n(.*?)^```$");

  @TempDir Path directory;

  @Test
  void documentedCommandsConvertStackTraceToCommittedCase() throws Exception {
    // The real launcher would rebuild the classes that this test runs on.
    Path launcher = Files.createDirectory(directory.resolve("bin")).resolve("casebook");
    Files.writeString(
        launcher,
        """
        #!/bin/sh
        exec "$TEST_JAVA" -XX:TieredStopAtLevel=1 "-Dcasebook.home=$TEST_HOME" casebook.cli.Casebook "$@"
        """);
    Files.setPosixFilePermissions(launcher, PosixFilePermissions.fromString("rwx------"));
    Files.writeString(
        directory.resolve("gitconfig"), "[user]\nname = Test\nemail = test@example.invalid\n");
    Files.createDirectory(directory.resolve("reader"));

    String output = "";
    for (MatchResult block :
        BLOCK
            .matcher(Files.readString(CliFixture.HOME.resolve("docs/incident-to-case.md")))
            .results()
            .toList()) {
      if (block.group(1).equals("sh")) {
        output = runShell(block.group(2));
      } else {
        assertThat(output).containsSubsequence(block.group(2).lines().toList());
      }
    }

    assertThat(
            runShell("git clone --quiet . ../clone && cat ../clone/cases/longest-search/case.yaml"))
        .contains("rows: [[12]]")
        .doesNotContain("To fill in");
    assertThat(directory.resolve("clone/cases/longest-search/data/searches"))
        .isDirectoryContaining(file -> file.toFile().length() == "caf? near me\n".length());
  }

  private String runShell(String script) throws Exception {
    ProcessBuilder builder =
        new ProcessBuilder("sh", "-ec", script)
            .directory(directory.resolve("reader").toFile())
            .redirectErrorStream(true);
    Map<String, String> environment = builder.environment();
    environment.keySet().removeIf(name -> name.startsWith("GIT_"));
    environment.putAll(
        Map.of(
            "PATH", directory.resolve("bin") + File.pathSeparator + environment.get("PATH"),
            "CLASSPATH", System.getProperty("java.class.path"),
            "TEST_JAVA", Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "TEST_HOME", CliFixture.HOME.toString(),
            "GIT_CONFIG_GLOBAL", directory.resolve("gitconfig").toString()));
    Process process = builder.start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(script + output).isZero();
    return output;
  }
}
