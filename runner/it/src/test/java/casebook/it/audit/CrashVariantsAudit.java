package casebook.it.audit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import casebook.commands.match.LogMatchResult;
import casebook.commands.match.LogMatcher;
import casebook.io.Json;
import casebook.it.support.CliFixture;
import casebook.it.support.TraceText;
import casebook.load.CaseRepository;
import casebook.model.Answer;
import casebook.model.Case;
import casebook.model.Cause;
import casebook.worker.internal.Directories;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.yaml.snakeyaml.Yaml;

/**
 * Runs every crash case with other names and through the DataFrame API, and matches the real
 * traces. It starts many releases, so {@code make audit} runs it, and not the test suite.
 */
class CrashVariantsAudit {
  private static final List<Case> CASES =
      new CaseRepository(CliFixture.HOME, CliFixture.HOME.resolve("cases"))
          .select(List.of())
          .cases();
  private static final LogMatcher MATCHER = new LogMatcher(CASES);
  private static final JsonNode VARIANTS =
      readYaml(CliFixture.HOME.resolve("runner/it/src/test/resources/match/crash-variants.yaml"));
  private static final String DATAFRAME_SCRIPT =
      """
      import static org.apache.spark.sql.functions.*;
      import java.util.Arrays;
      import org.apache.spark.sql.*;
      import org.apache.spark.sql.expressions.Window;
      public class Repro {
        public Dataset<Row> observe(SparkSession spark, casebook.worker.Context context) {
          %s
        }
      }
      """;

  @TempDir Path directory;

  @Test
  void everyCrashCaseHasVariants() {
    assertThat(listCrashCases())
        .isNotEmpty()
        .allSatisfy(
            testCase -> {
              JsonNode variants = VARIANTS.path(testCase.id());
              assertThat(variants.has("rename") || variants.has("sql")).as(testCase.id()).isTrue();
              assertThat(variants.has("dataFrame"))
                  .as(testCase.id())
                  .isEqualTo(
                      testCase.getEngine().support().equals("spark")
                          && !testCase.getFailingSide().script().isJava());
            });
  }

  static Stream<String> listReleases() {
    return listCrashCases()
        .map(CrashVariantsAudit::getRelease)
        .filter(release -> release.matches(System.getProperty("releases", ".*")))
        .distinct()
        .sorted();
  }

  @ParameterizedTest
  @MethodSource("listReleases")
  void eachVariantMatchesItsCaseAndIdentifiesNoOther(String release) throws IOException {
    CliFixture cli = new CliFixture(directory);
    Map<String, Boolean> identifiedByVariant = new TreeMap<>();
    for (Case testCase :
        listCrashCases().filter(entry -> getRelease(entry).equals(release)).toList()) {
      JsonNode variants = VARIANTS.get(testCase.id());
      for (String kind : List.of("rename", "sql", "dataFrame")) {
        if (variants.has(kind)) {
          identifiedByVariant.put(
              writeVariant(cli, testCase, kind),
              variants
                  .path("candidate")
                  .valueStream()
                  .noneMatch(item -> item.asText().equals(kind)));
        }
      }
    }
    CliFixture.Result matrix = cli.runOnCases("matrix", "--on", release, "--json");
    assertThat(matrix.json().path("runs")).as(matrix.err()).isNotEmpty();
    SoftAssertions softly = new SoftAssertions();
    for (Map.Entry<String, Boolean> variant : identifiedByVariant.entrySet()) {
      JsonNode run = matrix.findRun(variant.getKey(), "failing");
      String id = variant.getKey().substring(0, variant.getKey().lastIndexOf('-'));
      List<Cause> trace = new ArrayList<>();
      for (JsonNode cause : run.at("/error/trace")) {
        trace.add(Json.read(cause.toString(), Cause.class));
      }
      LogMatchResult result =
          MATCHER.matchStream(
              new ByteArrayInputStream(TraceText.format(trace).getBytes(UTF_8)), id);
      String description =
          variant.getKey()
              + ": "
              + (trace.isEmpty() ? run : trace.get(trace.size() - 1).getSummary());
      softly
          .assertThat(result.cases().stream().map(entry -> entry.testCase().id()))
          .as(description)
          .isEqualTo(variant.getValue() ? List.of(id) : List.of());
      if (!variant.getValue()) {
        softly
            .assertThat(result.candidates().stream().map(entry -> entry.testCase().id()))
            .as(description)
            .contains(id);
      }
    }
    softly.assertAll();
  }

  /** Writes the failing side alone as a release case, and returns its id. */
  private static String writeVariant(CliFixture cli, Case testCase, String kind)
      throws IOException {
    JsonNode variants = VARIANTS.get(testCase.id());
    String id = testCase.id() + "-" + kind.toLowerCase(Locale.ROOT);
    JsonNode original = readYaml(testCase.directory().resolve(Case.FILE));
    Map<String, Object> yaml = new TreeMap<>();
    Stream.of("title", "engine", "dependencies", "fixtures", "jvm", "symptom", "expected")
        .filter(original::has)
        .forEach(key -> yaml.put(key, original.get(key)));
    Map<String, String> conf = new TreeMap<>(testCase.getFailingSide().conf());
    variants.path("conf").forEachEntry((key, value) -> conf.put(key, value.asText()));
    yaml.put("conf", conf);
    yaml.put("failing", Map.of("version", testCase.getFailingSide().release().version().text()));
    yaml.put("fixed", Map.of("version", "0.0.1"));
    cli.write(id + "/case.yaml", Json.write(yaml));
    if (testCase.getFailingSide().data() != null) {
      Directories.copy(testCase.getFailingSide().data(), cli.cases.resolve(id + "/data"));
    }
    switch (kind) {
      case "sql" -> cli.write(id + "/repro.sql", variants.get(kind).asText());
      case "dataFrame" ->
          cli.write(id + "/Repro.java", DATAFRAME_SCRIPT.formatted(variants.get(kind).asText()));
      default -> writeRenamedSources(cli, id, testCase, variants.get(kind));
    }
    return id;
  }

  private static void writeRenamedSources(
      CliFixture cli, String id, Case testCase, JsonNode renames) throws IOException {
    Map<String, String> sources = new TreeMap<>();
    for (String name : testCase.getFailingSide().sources().keySet()) {
      // The builders' sources are in neither directory, and come from `fixtures` again.
      for (Path file :
          List.of(
              testCase.directory().resolve(name),
              testCase.directory().resolve("failing/" + name))) {
        if (Files.exists(file)) {
          sources.put(name, Files.readString(file));
        }
      }
    }
    sources.put(
        testCase.getFailingSide().script().name(), testCase.getFailingSide().script().text());
    Map<String, String> renamed = new TreeMap<>(sources);
    renames.forEachEntry(
        (word, replacement) ->
            renamed.replaceAll(
                (name, text) ->
                    text.replaceAll(
                        "(?<!\\w)" + Pattern.quote(word) + "(?!\\w)",
                        Matcher.quoteReplacement(replacement.asText()))));
    assertThat(renamed).as(id).isNotEqualTo(sources);
    renamed.forEach((name, text) -> cli.write(id + "/" + name, text));
  }

  private static Stream<Case> listCrashCases() {
    return CASES.stream()
        .filter(
            entry -> entry.claim().symptom().stream().anyMatch(Answer.Thrown.class::isInstance));
  }

  private static String getRelease(Case testCase) {
    return testCase.getEngine().name()
        + ":"
        + VARIANTS
            .path(testCase.id())
            .path("version")
            .asText(testCase.getFailingSide().release().version().text());
  }

  private static JsonNode readYaml(Path file) {
    try {
      return Json.read(Json.write(new Yaml().load(Files.readString(file))), JsonNode.class);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
