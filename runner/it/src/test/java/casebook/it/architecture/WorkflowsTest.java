package casebook.it.architecture;

import static org.assertj.core.api.Assertions.assertThat;

import casebook.io.AtomicFiles;
import casebook.it.support.Browser;
import casebook.it.support.CliFixture;
import casebook.model.Host;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.yaml.snakeyaml.Yaml;

/** Checks the GitHub workflows' text, and runs the deployment script against stub commands. */
class WorkflowsTest {
  /** The first major version whose action.yml runs on Node 24. */
  private static final Map<String, Integer> FIRST_NODE_24_VERSIONS =
      Map.of(
          "actions/checkout", 5,
          "actions/setup-java", 5,
          "actions/cache", 5,
          "actions/cache/restore", 5,
          "actions/cache/save", 5,
          "actions/upload-artifact", 6,
          "actions/download-artifact", 7,
          "actions/upload-pages-artifact", 5);

  @TempDir Path directory;

  @ParameterizedTest
  @ValueSource(strings = {"nightly.yml", "pull-request.yml"})
  void noActionRunsOnNode20(String workflow) throws IOException {
    assertThat(readJobs(workflow).findValuesAsText("uses"))
        .isNotEmpty()
        .allSatisfy(
            action -> {
              String[] nameAndVersion = action.split("@v", 2);
              assertThat(FIRST_NODE_24_VERSIONS).containsKey(nameAndVersion[0]);
              assertThat(Integer.parseInt(nameAndVersion[1]))
                  .isGreaterThanOrEqualTo(FIRST_NODE_24_VERSIONS.get(nameAndVersion[0]));
            });
  }

  @Test
  void privateRepositoryPublishesOnlyAfterOptIn() throws IOException {
    JsonNode jobs = readJobs("nightly.yml");

    assertThat(jobs.findParents("uses"))
        .filteredOn(step -> step.get("uses").asText().contains("pages"))
        .singleElement()
        .satisfies(
            step -> {
              assertThat(step.get("id").asText()).isEqualTo("site");
              assertThat(step.get("if").asText())
                  .endsWith(
                      "&& (steps.repository.outputs.visibility == 'public' || vars.CASEBOOK_PUBLISH_PAGES == 'true') }}");
            });
    assertThat(jobs.at("/publish/if").asText())
        .contains("&& needs.report.outputs.pages-artifact-id != ''");
  }

  @Test
  void rerunOfPublishFindsTheArtifact() throws IOException {
    JsonNode jobs = readJobs("nightly.yml");

    assertThat(jobs.at("/report/outputs/pages-artifact-id").asText())
        .isEqualTo("${{ steps.site.outputs.artifact_id }}");
    assertThat(jobs.get("publish").findValuesAsText("ARTIFACT_ID"))
        .containsExactly("${{ needs.report.outputs.pages-artifact-id }}");
    assertThat(jobs.get("publish").toString()).doesNotContain("run_attempt");
  }

  @Test
  void shardsAndTheirJoinShareAJobId() throws IOException {
    assertThat(readJobs("nightly.yml").findValuesAsText("run"))
        .filteredOn(command -> command.matches("make (nightly|join).*"))
        .hasSize(2)
        .allMatch(command -> command.contains("--job-id $GITHUB_RUN_ID"));
  }

  @Test
  void eachDeploymentHasItsOwnPushedCommit() throws IOException {
    writeExecutable("curl", "echo token");
    writeExecutable("jq", "cat");
    writeExecutable(
        "gh", "case $2 in */deployments) echo \"$*\" >>../requests ;; *) echo $STATUS ;; esac");
    assertThat(runShell("git init -q --bare remote && git clone -q remote clone").status())
        .isZero();

    assertThat(runDeployment(1, "succeed").status()).isZero();
    String firstCommit = runShell("git -C remote rev-parse casebook-pages").out().strip();
    CliFixture.Result failed = runDeployment(2, "deployment_failed");
    String secondCommit = runShell("git -C remote rev-parse casebook-pages").out().strip();

    assertThat(failed.status()).isEqualTo(1);
    assertThat(failed.err()).contains("ended with status deployment_failed");
    assertThat(secondCommit).isNotEqualTo(firstCommit);
    assertThat(Files.readAllLines(directory.resolve("requests")))
        .zipSatisfy(
            List.of(firstCommit, secondCommit),
            (request, commit) ->
                assertThat(request)
                    .contains("artifact_id=7 ", "pages_build_version=" + commit + " "));
  }

  @Test
  void browserTestsPreferGoogleChrome() {
    Host host = new Host(directory, Map.of("PATH", directory.resolve("bin").toString()));
    Path chromium = writeExecutable("chromium", "");
    assertThat(Browser.findExecutable(host)).contains(chromium);

    Path chrome = writeExecutable("google-chrome", "");
    assertThat(Browser.findExecutable(host)).contains(chrome);
  }

  private CliFixture.Result runDeployment(int attempt, String finalStatus) {
    ProcessBuilder script =
        new ProcessBuilder(CliFixture.HOME.resolve(".github/deploy-pages").toString(), "7")
            .directory(directory.resolve("clone").toFile());
    script
        .environment()
        .putAll(
            Map.of(
                "PATH",
                directory.resolve("bin") + ":" + System.getenv("PATH"),
                "STATUS",
                finalStatus,
                "GITHUB_REPOSITORY",
                "owner/name",
                "GITHUB_RUN_ID",
                "1",
                "GITHUB_RUN_ATTEMPT",
                String.valueOf(attempt),
                "GITHUB_OUTPUT",
                directory.resolve("output").toString(),
                "ACTIONS_ID_TOKEN_REQUEST_TOKEN",
                "unused",
                "ACTIONS_ID_TOKEN_REQUEST_URL",
                "unused"));
    return CliFixture.runToCompletion(script);
  }

  private CliFixture.Result runShell(String command) {
    return CliFixture.runToCompletion(
        new ProcessBuilder("sh", "-c", command).directory(directory.toFile()));
  }

  private Path writeExecutable(String name, String body) {
    Path file = directory.resolve("bin").resolve(name);
    AtomicFiles.write(file, "#!/bin/sh\n" + body + "\n");
    assertThat(file.toFile().setExecutable(true)).isTrue();
    return file;
  }

  private static JsonNode readJobs(String workflow) throws IOException {
    Map<?, ?> document =
        new Yaml()
            .load(Files.readString(CliFixture.HOME.resolve(".github/workflows").resolve(workflow)));
    return new ObjectMapper().valueToTree(document.get("jobs"));
  }
}
