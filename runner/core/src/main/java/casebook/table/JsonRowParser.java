package casebook.table;

import casebook.io.InvalidInputException;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;

/** Streams the rows of a JSON file: objects in any layout, alone or in top-level arrays. */
public final class JsonRowParser {
  // JSON exported from Python or JavaScript may have NaN and single quotes.
  static final JsonFactory FACTORY =
      JsonFactory.builder()
          .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS, JsonReadFeature.ALLOW_SINGLE_QUOTES)
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .streamReadConstraints(
              StreamReadConstraints.builder().maxStringLength(Integer.MAX_VALUE).build())
          .build();

  private JsonRowParser() {}

  /** Consumes one object, from its first token to its last. */
  public interface RowVisitor {
    void visitRow(JsonParser parser) throws IOException;
  }

  /** Visits each row, and returns whether the file is UTF-8 with one object on every line. */
  public static boolean forEachRow(Path file, RowVisitor visitor) throws IOException {
    try (InputStream input = openDecompressed(file);
        JsonParser parser = FACTORY.createParser(input)) {
      try {
        return visitRows(file, parser, visitor);
      } catch (JsonProcessingException e) {
        throw new InvalidInputException(
            file,
            parser.currentLocation().getLineNr(),
            "malformed JSON: "
                + e.getOriginalMessage()
                    .replaceFirst("(?s)(: enable `| \\((for|start marker|not recognized)).*", ""));
      }
    }
  }

  private static boolean visitRows(Path file, JsonParser parser, RowVisitor visitor)
      throws IOException {
    boolean isJsonLines = true;
    long rowCount = 0;
    for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
      int line = parser.currentTokenLocation().getLineNr();
      if (token == JsonToken.START_OBJECT) {
        isJsonLines &= rowCount > 0 || parser.currentTokenLocation().getByteOffset() == 0;
        visitor.visitRow(parser);
        rowCount++;
        isJsonLines &= line == rowCount && parser.currentTokenLocation().getLineNr() == line;
      } else if (token == JsonToken.END_ARRAY
          || (token == JsonToken.START_ARRAY && parser.getParsingContext().getParent().inRoot())) {
        isJsonLines = false;
      } else {
        throw new InvalidInputException(
            file, line, "each row of a JSON table must be an object, such as {\"a\": 1}");
      }
    }
    return isJsonLines && parser.currentLocation().getLineNr() <= rowCount + 1;
  }

  private static InputStream openDecompressed(Path file) throws IOException {
    InputStream input = new BufferedInputStream(Files.newInputStream(file));
    try {
      return switch (TableFormat.getCompressionSuffix(file)) {
        case ".gz" -> new GZIPInputStream(input);
        case ".bz2" -> new BZip2CompressorInputStream(input, true);
        default -> input;
      };
    } catch (IOException e) {
      input.close();
      throw e;
    }
  }
}
