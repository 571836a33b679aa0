package casebook.reports;

import static java.util.stream.Collectors.joining;

import casebook.judge.Verdict;
import casebook.model.InvalidCase;
import casebook.reports.gather.CaseReport;
import casebook.reports.gather.Report;
import casebook.results.AnswerText;
import casebook.results.CaseResult;
import casebook.results.ExitStatus;
import casebook.results.Results;
import casebook.results.RunResult;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.jspecify.annotations.Nullable;

/**
 * Renders JUnit XML with one test per case. A disagreeing verdict is a failure, and a case that
 * could not run is an error. A case outside a partial run keeps its last failure or error, and is
 * otherwise skipped.
 */
final class JunitXml {
  private static final Pattern INVALID_XML_CHARACTER =
      Pattern.compile("[^\\t\\n\\x20-\\uD7FF\\uE000-\\uFFFD\\x{10000}-\\x{10FFFF}]");

  private JunitXml() {}

  /**
   * @param omissionReason why the case has no result from this run; null if it has one
   */
  private record TestCase(
      CaseResult result, List<RunResult> runs, @Nullable String omissionReason) {
    boolean isSkipped() {
      return omissionReason != null
          && (result.verdict() == null || result.verdict() == Verdict.CONFIRMED);
    }
  }

  static String of(Results results, Report report) {
    Map<String, List<RunResult>> runs = results.groupRunsByCase();
    List<TestCase> tests = new ArrayList<>();
    results
        .cases()
        .forEach(
            result ->
                tests.add(new TestCase(result, runs.getOrDefault(result.id(), List.of()), null)));
    report
        .getOmittedCases()
        .forEach(
            omitted ->
                tests.add(
                    new TestCase(
                        omitted.getCase(), omitted.entry().runs(), describeOmission(omitted))));
    List<InvalidCase> invalidCases =
        Stream.concat(results.invalid().stream(), report.getOmittedInvalidCases().stream())
            .toList();
    StringWriter text = new StringWriter();
    try {
      XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
      xml.writeStartDocument("UTF-8", "1.0");
      startElement(
          xml,
          "testsuite",
          "name",
          "casebook",
          "tests",
          String.valueOf(tests.size() + invalidCases.size()),
          "failures",
          String.valueOf(countByExitStatus(tests, ExitStatus.DISAGREED)),
          "errors",
          String.valueOf(countByExitStatus(tests, ExitStatus.COULD_NOT_RUN) + invalidCases.size()),
          "skipped",
          String.valueOf(tests.stream().filter(TestCase::isSkipped).count()),
          "time",
          formatSeconds(results.millis()),
          "timestamp",
          results.startedAt().replace("Z", ""));
      Optional<String> partialRun = report.describePartialRun();
      if (partialRun.isPresent()) {
        startElement(xml, "properties");
        startElement(xml, "property", "name", "partial", "value", partialRun.get());
        xml.writeEndElement();
        xml.writeEndElement();
      }
      for (TestCase test : tests) {
        writeTest(xml, test);
      }
      for (InvalidCase invalid : invalidCases) {
        startElement(
            xml, "testcase", "name", invalid.id(), "classname", "casebook.invalid", "time", "0");
        startElement(xml, "error", "type", "invalid", "message", invalid.message());
        xml.writeEndElement();
        xml.writeEndElement();
      }
      xml.writeEndDocument();
    } catch (XMLStreamException e) {
      throw new IllegalStateException(e);
    }
    return text + "\n";
  }

  private static String describeOmission(CaseReport omitted) {
    String verifiedAt = omitted.entry().verifiedAt();
    if (verifiedAt != null) {
      return "not in this partial run; " + omitted.getCase().verdict() + " at " + verifiedAt;
    }
    return omitted.isEditedSinceFailure()
        ? "not in this partial run; it disagreed, and has not been verified since it was edited"
        : "not in this partial run";
  }

  private static void writeTest(XMLStreamWriter xml, TestCase test) throws XMLStreamException {
    CaseResult result = test.result();
    List<RunResult> runs = test.runs();
    String omissionReason = test.omissionReason();
    startElement(
        xml,
        "testcase",
        "name",
        result.id(),
        "classname",
        "casebook." + result.engine(),
        "time",
        formatSeconds(
            omissionReason != null ? 0 : runs.stream().mapToLong(RunResult::millis).sum()));
    Verdict verdict = result.verdict();
    if (test.isSkipped()) {
      startElement(xml, "skipped", "message", String.valueOf(omissionReason));
      xml.writeEndElement();
    } else if (verdict != null && verdict != Verdict.CONFIRMED) {
      startElement(
          xml,
          verdict.isDisagreement() ? "failure" : "error",
          "type",
          verdict.toString(),
          "message",
          result.reason() + (omissionReason == null ? "" : " (" + omissionReason + ")"));
      xml.writeCharacters(
          replaceInvalidCharacters(
              runs.stream()
                  .filter(RunResult::hasUnexpectedOutcome)
                  .map(
                      run ->
                          run.side()
                              + " on "
                              + run.formatRelease()
                              + ": "
                              + run.outcome()
                              + "\n"
                              + String.join("\n", AnswerText.formatComparison(result, run)))
                  .collect(joining("\n\n"))));
      xml.writeEndElement();
    }
    xml.writeEndElement();
  }

  private static void startElement(XMLStreamWriter xml, String element, String... attributes)
      throws XMLStreamException {
    xml.writeCharacters("\n");
    xml.writeStartElement(element);
    for (int index = 0; index < attributes.length; index += 2) {
      xml.writeAttribute(attributes[index], replaceInvalidCharacters(attributes[index + 1]));
    }
  }

  private static long countByExitStatus(List<TestCase> tests, ExitStatus status) {
    return tests.stream()
        .flatMap(test -> Stream.ofNullable(test.result().verdict()))
        .filter(verdict -> ExitStatus.of(verdict) == status)
        .count();
  }

  private static String formatSeconds(long millis) {
    return BigDecimal.valueOf(millis, 3).toPlainString();
  }

  /** Replaces the characters that XML 1.0 forbids, even as character references, with U+FFFD. */
  private static String replaceInvalidCharacters(String text) {
    return INVALID_XML_CHARACTER.matcher(text).replaceAll("\uFFFD");
  }
}
