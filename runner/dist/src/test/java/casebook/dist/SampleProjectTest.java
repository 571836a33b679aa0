package casebook.dist;

import static org.assertj.core.api.Assertions.assertThat;

import casebook.worker.internal.Zips;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the sample project outside the checkout, with a local Maven repository of its own. */
class SampleProjectTest {
  // Plugins come from the outer build's repository where it has them, to save their download.
  private static final String SETTINGS =
      """
      <settings>
        <profiles><profile>
          <id>outer</id>
          <repositories><repository><id>outer</id><url>%1$s</url></repository></repositories>
          <pluginRepositories>
            <pluginRepository><id>outer</id><url>%1$s</url></pluginRepository>
          </pluginRepositories>
        </profile></profiles>
        <activeProfiles><activeProfile>outer</activeProfile></activeProfiles>
      </settings>
      """;

  @TempDir Path directory;

  @Test
  void runsItsCasesWithOneDependency() throws Exception {
    Path project = directory.resolve("our pipeline");
    Program.run(directory, "cp", "-R", Program.HOME.resolve("runner/junit/sample"), project)
        .assertSuccess();
    install("casebook-parent", "pom", "pom.xml");
    install("casebook-junit", "pom", "runner/junit/pom.xml");
    install("casebook-junit", "jar", "runner/junit/target/casebook-junit.jar");
    Files.writeString(
        directory.resolve("settings.xml"),
        SETTINGS.formatted(Path.of(System.getProperty("casebook.repository")).toUri()));

    assertThat(runMavenTest(project).assertSuccess())
        .contains("Tests run: 3, Failures: 0, Errors: 0, Skipped: 0")
        .doesNotContain("SLF4J");
    assertThat(readTestClassPath(project))
        .contains("casebook-junit-" + Program.VERSION + ".jar")
        .allMatch(name -> name.matches("(casebook-junit|junit|opentest4j|apiguardian)-.*"));

    // The installed jar has the fix, and must not hide the bug's return to src/main.
    Path installed =
        Files.createDirectories(directory.resolve("repository/com/example/pipeline/1.0-SNAPSHOT"));
    Files.write(
        installed.resolve("pipeline-1.0-SNAPSHOT.jar"),
        Zips.pack(project.resolve("target/classes")));
    Files.copy(project.resolve("pom.xml"), installed.resolve("pipeline-1.0-SNAPSHOT.pom"));
    replace(project.resolve("src/main/java/com/example/Money.java"), "Math.round", "(long) ");
    Path cases = project.resolve("src/test/cases");
    replace(cases.resolve("average-of-averages/by-order.sql"), "avg(", "max(");
    replace(cases.resolve("customers-without-orders/case.yaml"), "title:", "titel:");
    Program.Result broken = runMavenTest(project);
    assertThat(broken.status()).isNotZero();
    assertThat(broken.output())
        .contains("Tests run: 3, Failures: 2, Errors: 1, Skipped: 0")
        .contains("net-amount-truncated is not-fixed")
        .containsSubsequence("average-of-averages is different", "[20.0]", "[40]");
  }

  private Program.Result runMavenTest(Path project) throws Exception {
    return Program.run(
        project,
        "mvn",
        "--batch-mode",
        "--no-transfer-progress",
        "--lax-checksums",
        "--settings=" + directory.resolve("settings.xml"),
        "-Dmaven.repo.local=" + directory.resolve("repository"),
        "test");
  }

  private void install(String artifact, String extension, String file) throws IOException {
    Path artifactDirectory =
        directory.resolve("repository/casebook/" + artifact + "/" + Program.VERSION);
    Files.copy(
        Program.HOME.resolve(file),
        Files.createDirectories(artifactDirectory)
            .resolve(artifact + "-" + Program.VERSION + "." + extension));
  }

  /** The names of the jars that the project's tests ran with. */
  private static Stream<String> readTestClassPath(Path project) throws IOException {
    return Pattern.compile("name=\"surefire.test.class.path\" value=\"([^\"]*)\"")
        .matcher(
            Files.readString(
                project.resolve("target/surefire-reports/TEST-com.example.CasesTest.xml")))
        .results()
        .flatMap(match -> Stream.of(match.group(1).split(":")))
        .filter(entry -> entry.endsWith(".jar"))
        .map(entry -> Path.of(entry).getFileName().toString());
  }

  private static void replace(Path file, String text, String replacement) throws IOException {
    Files.writeString(file, Files.readString(file).replace(text, replacement));
  }
}
