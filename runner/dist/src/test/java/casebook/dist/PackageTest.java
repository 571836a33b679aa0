package casebook.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PackageTest {
  private static final String NAME = "casebook-" + Program.VERSION;

  private static Path home;

  @TempDir Path directory;

  @BeforeAll
  static void unpack(@TempDir Path shared) throws Exception {
    Path parent = Files.createDirectory(shared.resolve("our tools 工具"));
    Program.run(parent, "tar", "-xzf", Program.HOME.resolve("target/" + NAME + ".tar.gz"))
        .assertSuccess();
    home = parent.resolve(NAME);
    Program.run(parent, "chmod", "-R", "a-w", home).assertSuccess();
  }

  @Test
  void confirmsTheFoundingCasesWithoutMavenOrWritingToItself() throws Exception {
    Path bin = directory.resolve("bin");
    Program.writeScript(bin.resolve("mvn"), "exit 1");
    Path link = Files.createSymbolicLink(bin.resolve("casebook"), home.resolve("casebook"));
    Map<String, String> environment =
        Map.of("PATH", bin + ":" + System.getenv("PATH"), "LC_ALL", "C");
    List<String> before = listFilesWithTimes();

    assertThat(
            Program.start(directory, environment, link, "verify", "--tag", "founding")
                .awaitResult()
                .assertSuccess())
        .contains("\n6 confirmed (");
    assertThat(directory.resolve("casebook-report/results.json")).isNotEmptyFile();
    assertThat(listFilesWithTimes()).as("root can write whatever the modes say").isEqualTo(before);
  }

  @Test
  void printsItsVersionWithAnEmptyCache() throws Exception {
    Path cache = directory.resolve("cache");
    Map<String, String> environment = Map.of("CASEBOOK_CACHE", cache.toString());
    assertThat(
            Program.start(directory, environment, home.resolve("casebook"), "--version")
                .awaitResult())
        .isEqualTo(new Program.Result(0, "casebook " + Program.VERSION + "\n"));
    assertThat(cache).doesNotExist();
    assertThat(home.resolve("docs/install.md")).isNotEmptyFile();
  }

  @Test
  void passesTmpdirToTheRunner() throws Exception {
    Map<String, String> environment =
        Map.of("TMPDIR", directory.toString(), "CASEBOOK_OPTS", "-XshowSettings:properties");
    assertThat(
            Program.start(directory, environment, home.resolve("casebook"), "--version")
                .awaitResult()
                .assertSuccess())
        .contains("java.io.tmpdir = " + directory);
  }

  @Test
  void completesCommandsOptionsAndCases() throws Exception {
    assertThat(complete("veri")).containsExactly("verify");
    assertThat(complete("verify --rep")).containsExactly("--repeat");
    assertThat(complete("show utf8-lead")).containsExactly("utf8-lead-byte");
  }

  @ParameterizedTest
  @ValueSource(strings = {"1.8.0_472-b08", "9+181", "11.0.2+9", "16"})
  void rejectsAnOldJava(String version) throws Exception {
    Program.writeScript(
        directory.resolve("bin/java"), "echo 'openjdk full version \"" + version + "\"' >&2");
    Program.Result result = runWithJavaHome();
    assertThat(result.status()).isEqualTo(3);
    assertThat(result.output()).contains("needs JDK 17 or newer", "bin/java is " + version);
  }

  @Test
  void reportsAMissingJava() throws Exception {
    Program.Result result = runWithJavaHome();
    assertThat(result.status()).isEqualTo(3);
    assertThat(result.output()).contains("found no working " + directory.resolve("bin/java"));
  }

  private Program.Result runWithJavaHome() throws Exception {
    return Program.start(
            directory, Map.of("JAVA_HOME", directory.toString()), home.resolve("casebook"), "list")
        .awaitResult();
  }

  private List<String> complete(String commandLine) throws Exception {
    String script =
        """
        compopt() { :; } # The real one works only at a prompt.
        source "$1"
        COMP_LINE="casebook $2"
        COMP_WORDS=($COMP_LINE)
        COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
        _complete_casebook
        printf '%s\\n' "${COMPREPLY[@]}"
        """;
    return Program.run(
            directory,
            "bash",
            "-c",
            script,
            "bash",
            home.resolve("completion/casebook.bash"),
            commandLine)
        .assertSuccess()
        .lines()
        .toList();
  }

  private static List<String> listFilesWithTimes() throws IOException {
    try (Stream<Path> paths = Files.walk(home)) {
      return paths.map(path -> path + " " + path.toFile().lastModified()).sorted().toList();
    }
  }
}
