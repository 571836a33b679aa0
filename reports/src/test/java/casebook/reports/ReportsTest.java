package casebook.reports;

import static casebook.reports.Samples.createCase;
import static casebook.reports.Samples.createResults;
import static casebook.reports.Samples.createRun;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import casebook.io.InvalidInputException;
import casebook.judge.Outcome;
import casebook.judge.Verdict;
import casebook.reports.gather.Catalogue;
import casebook.reports.gather.History;
import casebook.reports.gather.Report;
import casebook.results.CaseResult;
import casebook.results.Results;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReportsTest {
  @Property(seed = "1", tries = 200)
  void xmlIsWellFormedForAnyCaseOutput(@ForAll("generateSpecialText") String text)
      throws Exception {
    Results results = createResultsWithOutput(text);
    byte[] xml =
        JunitXml.of(results, Report.of(Catalogue.EMPTY.withVerification(results), History.EMPTY))
            .getBytes(UTF_8);

    assertThat(
            DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(xml))
                .getElementsByTagName("failure")
                .getLength())
        .isEqualTo(1);
  }

  @Property(seed = "1", tries = 500)
  void summaryEscapesCaseOutput(@ForAll("generateSpecialText") String text) {
    assertThat(listSummaryHtmlTags(text)).isEqualTo(listSummaryHtmlTags("plain"));
  }

  @Provide
  Arbitrary<String> generateSpecialText() {
    return Arbitraries.of(
            "\0",
            "\u001B[2J",
            "\uD800",
            "\uFFFE",
            "\uD83D\uDE00",
            "]]>",
            "<b>",
            "</script>",
            "<!--",
            "&amp;",
            "\"",
            "\n",
            "\r",
            "\n\n",
            "    ",
            "```",
            "`",
            "**",
            "_",
            "# ",
            "- ",
            "---",
            "[a](b)",
            "![a](b)",
            "<https://a.b>",
            "\\",
            "|",
            "a")
        .list()
        .ofMaxSize(8)
        .map(parts -> String.join("", parts));
  }

  @Test
  void summaryLengthIsBounded() {
    String summary =
        renderSummary(
            createResults(
                0,
                IntStream.range(0, 1000)
                    .mapToObj(
                        index ->
                            createCase("c" + index, Verdict.NOT_FIXED)
                                .withVerdict(Verdict.NOT_FIXED, "x".repeat(5000)))
                    .toArray(CaseResult[]::new)));

    assertThat(summary)
        .startsWith("## Casebook: 1000 not-fixed\n")
        .contains("And 950 more")
        .hasSizeLessThan(20_000);
  }

  @ParameterizedTest
  @ValueSource(strings = {History.FILE, Catalogue.FILE, Results.MATRIX_FILE})
  void rejectsCorruptOrNewerFileWithoutReplacingReports(String name, @TempDir Path directory)
      throws IOException {
    createResults("matrix", 0, List.of(), List.of()).write(directory.resolve(Results.MATRIX_FILE));
    Path page = Reports.write(createResults(0, createCase("a", Verdict.CONFIRMED)), directory);
    String originalPage = Files.readString(page);
    Path file = directory.resolve(name);
    String originalContent = Files.readString(file);
    Results next = createResults(1, createCase("a", Verdict.NOT_FIXED));

    Files.writeString(file, originalContent.substring(0, originalContent.length() / 2));
    assertThatThrownBy(() -> Reports.write(next, directory))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageStartingWith(file + ": cut short or damaged")
        .hasMessageContaining("delete it");
    Files.writeString(file, originalContent.replace("\"formatVersion\":1", "\"formatVersion\":20"));
    assertThatThrownBy(() -> Reports.write(next, directory))
        .hasMessageContaining("has format 20, from a newer Casebook");
    assertThat(page).hasContent(originalPage);

    Files.writeString(file, originalContent);
    Reports.write(next, directory);
    assertThat(History.read(directory).verifications()).hasSize(2);
    assertThat(directory.resolve("summary.md"))
        .content()
        .contains("- **a** was confirmed, now not-fixed");
  }

  @Test
  void concurrentWritersLoseNoEntries(@TempDir Path directory) {
    IntStream.range(0, 8)
        .parallel()
        .forEach(
            day ->
                Reports.write(
                    createResults(day, createCase("c" + day, Verdict.CONFIRMED)), directory));

    assertThat(History.read(directory).verifications()).hasSize(8);
    assertThat(Catalogue.read(directory).cases()).hasSize(8);
  }

  private static Results createResultsWithOutput(String text) {
    return createResults(
        "verify",
        0,
        List.of(createCase("a", Verdict.DIFFERENT).withVerdict(Verdict.DIFFERENT, text)),
        List.of(createRun("a", Outcome.OTHER, text)));
  }

  private static String renderSummary(Results results) {
    return MarkdownSummary.of(Report.of(Catalogue.EMPTY.withVerification(results), History.EMPTY));
  }

  private static List<String> listSummaryHtmlTags(String text) {
    String html =
        HtmlRenderer.builder()
            .build()
            .render(Parser.builder().build().parse(renderSummary(createResultsWithOutput(text))));
    return Pattern.compile("<[^>]*>").matcher(html).results().map(match -> match.group()).toList();
  }
}
