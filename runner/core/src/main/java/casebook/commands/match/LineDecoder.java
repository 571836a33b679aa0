package casebook.commands.match;

import casebook.io.Json;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.text.StringEscapeUtils;

/** Recovers the lines that a JVM printed from a line of JSON, HTML or escaped text. */
final class LineDecoder {
  private static final Pattern ANSI_COLOR = Pattern.compile("\u001B\\[[0-9;]*+m");
  // Line breaks and tabs as Python's repr and syslog write them.
  private static final Pattern ESCAPED_BREAK =
      Pattern.compile("(?:\\\\{1,4}+r)?+\\\\{1,4}+n(?:\\\\{1,4}+t)*+|#012(?:#011)*+");
  private static final Pattern ESCAPED_TAB = Pattern.compile("\\\\t(?=at )");
  private static final Pattern HTML_BREAK =
      Pattern.compile("(?i)</?(?:br|p|div|li|tr|pre)\\b[^<>]*+>");
  private static final Pattern HTML_INLINE_TAG =
      Pattern.compile("(?i)</?(?:span|a|b|i|code|font|td|wbr)\\b[^<>]*+>");
  private static final Pattern HTML_ENTITY =
      Pattern.compile("&(?:[a-z]{2,6}|#\\d{1,5}|#x\\p{XDigit}{1,4});");
  private static final Pattern UNICODE_SPACE = Pattern.compile("[\u00A0\u2002\u2003\u2028]");

  private LineDecoder() {}

  static void decode(String line, Consumer<String> output) {
    int jsonStart = line.indexOf('{');
    if (jsonStart < 0
        || !line.startsWith("{\"", jsonStart)
        || !line.stripTrailing().endsWith("}")
        || !decodeJson(line, jsonStart, output)) {
      decodeText(line, output);
    }
  }

  /** Returns false if the line is not valid JSON from {@code start} on. */
  private static boolean decodeJson(String line, int start, Consumer<String> output) {
    JsonNode logRecord;
    try {
      logRecord = Json.read(line.substring(start), JsonNode.class);
    } catch (JsonProcessingException notJson) {
      return false;
    }
    if (start > 0) {
      // The JSON is either a log record after a prefix, or the end of an ordinary message.
      decodeText(logRecord.has("exception") ? line.substring(0, start) : line, output);
    }
    if (start == 0 || logRecord.has("exception")) {
      decodeJsonValue(logRecord, output);
    }
    return true;
  }

  private static void decodeJsonValue(JsonNode value, Consumer<String> output) {
    if (value.isTextual()) {
      String text = value.asText();
      // A value without whitespace is metadata, such as Docker's stream and time.
      if (text.indexOf(' ') >= 0 || text.indexOf('\n') >= 0 || text.endsWith("Exception")) {
        text.lines().forEach(line -> decode(line, output));
      }
    } else if (value.has("class") && value.path("stacktrace").isArray()) {
      decodeStructuredException(value, output);
    } else {
      value.forEach(child -> decodeJsonValue(child, output));
    }
  }

  /** Decodes the {@code exception} field of Spark 4's structured logging. */
  private static void decodeStructuredException(JsonNode exception, Consumer<String> output) {
    (exception.path("class").asText() + ": " + exception.path("msg").asText())
        .lines()
        .forEach(output);
    for (JsonNode frame : exception.path("stacktrace")) {
      output.accept(
          frame.isTextual()
              ? "at " + frame.asText()
              : "at %s.%s(%s:%s)"
                  .formatted(
                      frame.path("class").asText(),
                      frame.path("method").asText(),
                      frame.path("file").asText(),
                      frame.path("line").asText()));
    }
  }

  private static void decodeText(String raw, Consumer<String> output) {
    String line = raw.indexOf('\u001B') < 0 ? raw : ANSI_COLOR.matcher(raw).replaceAll("");
    if (line.indexOf('\\') >= 0 || (line.indexOf('#') >= 0 && line.contains("#012"))) {
      ESCAPED_BREAK
          .splitAsStream(ESCAPED_TAB.matcher(line).replaceAll(" "))
          .forEach(part -> decodeHtml(part.replace("\\\"", "\"").replace("\\'", "'"), output));
    } else {
      decodeHtml(line, output);
    }
  }

  private static void decodeHtml(String line, Consumer<String> output) {
    if (line.indexOf('<') < 0 && line.indexOf('&') < 0 && line.indexOf('\u00A0') < 0) {
      output.accept(line);
      return;
    }
    HTML_BREAK
        .splitAsStream(line)
        .map(part -> HTML_INLINE_TAG.matcher(part).replaceAll(""))
        .map(
            part ->
                HTML_ENTITY
                    .matcher(part)
                    .replaceAll(
                        entity ->
                            Matcher.quoteReplacement(
                                StringEscapeUtils.unescapeHtml4(entity.group()))))
        .map(part -> UNICODE_SPACE.matcher(part).replaceAll(" "))
        .forEach(output);
  }
}
