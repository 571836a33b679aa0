package casebook.commands.shrink;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.StringJoiner;

/** Removes fields from JSON lines, and preserves every byte of the other fields. */
final class JsonLines {
  private static final JsonFactory FACTORY = new JsonFactory();

  private JsonLines() {}

  static void copyWithoutFields(Set<String> fields, Path source, Path target) throws IOException {
    try (BufferedReader lines = Files.newBufferedReader(source, ISO_8859_1);
        Writer output = Files.newBufferedWriter(target, ISO_8859_1)) {
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        output.write(removeFields(fields, line) + "\n");
      }
    }
  }

  /** {@code line} has one character per byte. It is returned unchanged if it is not an object. */
  static String removeFields(Set<String> fields, String line) {
    try (JsonParser parser = FACTORY.createParser(line)) {
      if (parser.nextToken() != JsonToken.START_OBJECT) {
        return line;
      }
      StringJoiner kept = new StringJoiner(",", "{", "}");
      for (JsonToken token = parser.nextToken(); token == JsonToken.FIELD_NAME; ) {
        String name = parser.currentName();
        int start = (int) parser.currentTokenLocation().getCharOffset();
        parser.nextToken();
        parser.skipChildren();
        token = parser.nextToken();
        int end = (int) parser.currentTokenLocation().getCharOffset();
        if (!fields.contains(name)
            && !fields.contains(new String(name.getBytes(ISO_8859_1), UTF_8))) {
          kept.add(line.substring(start, end).replaceFirst("[\\s,]+\\z", ""));
        }
      }
      return parser.nextToken() == null ? kept.toString() : line;
    } catch (IOException malformed) {
      return line;
    }
  }
}
