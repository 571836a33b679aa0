package casebook.it.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import casebook.io.Json;
import casebook.it.support.CliFixture;
import casebook.reports.gather.Catalogue;
import casebook.reports.gather.History;
import casebook.results.Results;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Compares this build with the golden files that the first release wrote. */
class ReleasedFormatsTest {
  private static final Path GOLDEN =
      CliFixture.HOME.resolve("runner/it/src/test/resources/format-1");
  private static final ObjectMapper MAPPER = new ObjectMapper();

  // Times, paths, traces and sentences may change. The values of these keys may not.
  private static final Set<String> STABLE_KEYS =
      Set.of(
          "formatVersion",
          "command",
          "id",
          "case",
          "side",
          "role",
          "engine",
          "version",
          "verdict",
          "outcome",
          "kind",
          "change",
          "class",
          "columns",
          "cells",
          "groups",
          "status");

  @TempDir static Path commandDirectory;
  @TempDir Path directory;

  @BeforeAll
  static void copyInput() throws IOException {
    copyDirectory(GOLDEN.resolve("input"), commandDirectory);
  }

  /** The rows run in order, because a command reads what earlier ones stored. */
  @ParameterizedTest(name = "{0}")
  @CsvFileSource(resources = "/format-1/commands.csv", numLinesToSkip = 1)
  void printsEveryReleasedKeyAndValue(String document, int exitStatus, String arguments)
      throws IOException {
    CliFixture.Result result = runIn(commandDirectory, arguments);
    assertThat(result.status()).as(result.err()).isEqualTo(exitStatus);
    assertThat(describeSchema(result.json()))
        .containsAll(describeSchema(readJson(GOLDEN.resolve("printed/" + document + ".json"))));
  }

  static Stream<Arguments> listStoredDocuments() {
    return Stream.of(
        Arguments.of("out/results.json", Results.class),
        Arguments.of("out/matrix.json", Results.class),
        Arguments.of("shards/verify-shard-1-of-2.json", Results.class),
        Arguments.of("out/history.json", History.class),
        Arguments.of("out/catalogue.json", Catalogue.class));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("listStoredDocuments")
  void storedDocumentRoundTrips(String name, Class<?> type) throws IOException {
    Path file = GOLDEN.resolve("stored").resolve(name);
    JsonNode rewritten = MAPPER.readTree(Json.write(Json.read(Files.readString(file), type)));
    visitLeaves(
        readJson(file),
        "",
        (pointer, value) -> assertThat(rewritten.at(pointer)).as(pointer).isEqualTo(value));
  }

  @Test
  void commandsUseTheStoredRecordLockHistoryAndShards() throws IOException {
    copyDirectory(GOLDEN.resolve("input"), directory);
    copyDirectory(GOLDEN.resolve("stored"), directory);

    assertThat(
            runIn(directory, "list --cases cases --affects plain:1.0.1")
                .json()
                .findValuesAsText("id"))
        .as("the record's digest still matches its case")
        .contains("crash");
    assertThat(runIn(directory, "fetch code --cases cases --lock").json().get("fetched"))
        .as("the case's jars are locked already")
        .isEmpty();
    assertThat(runIn(directory, "report shards --out joined").getVerdicts())
        .containsEntry("crash", "confirmed")
        .containsEntry("code", "confirmed");
    assertThat(runIn(directory, "verify crash code --cases cases --out out").status()).isZero();
    assertThat(readJson(directory.resolve("out/history.json")).get("verifications"))
        .hasSize(3)
        .startsWith(readJson(GOLDEN.resolve("stored/out/history.json")).at("/verifications/0"));
  }

  private static CliFixture.Result runIn(Path workingDirectory, String arguments) {
    return CliFixture.runToCompletion(
        CliFixture.createProcess(List.of(), (arguments + " --json").split(" ", -1))
            .directory(workingDirectory.toFile()));
  }

  /** Each leaf's path without array indexes, with its type and, for a stable key, its value. */
  private static Set<String> describeSchema(JsonNode document) {
    Set<String> schema = new HashSet<>();
    visitLeaves(
        document,
        "",
        (pointer, value) -> {
          String path = pointer.replaceAll("/\\d+(?=/|$)", "");
          String key = path.substring(path.lastIndexOf('/') + 1);
          boolean isStable = STABLE_KEYS.contains(key) || path.endsWith("/runs/rows");
          schema.add(path + " = " + (isStable ? value : value.getNodeType()));
        });
    return schema;
  }

  private static void visitLeaves(
      JsonNode node, String pointer, BiConsumer<String, JsonNode> visitor) {
    if (node.isObject()) {
      node.forEachEntry((key, child) -> visitLeaves(child, pointer + "/" + key, visitor));
    } else if (node.isArray()) {
      for (int index = 0; index < node.size(); index++) {
        visitLeaves(node.get(index), pointer + "/" + index, visitor);
      }
    } else {
      visitor.accept(pointer, node);
    }
  }

  private static JsonNode readJson(Path file) throws IOException {
    return MAPPER.readTree(file.toFile());
  }

  private static void copyDirectory(Path source, Path target) throws IOException {
    FileUtils.copyDirectory(source.toFile(), target.toFile());
  }
}
