package casebook.table;

import static java.util.Objects.requireNonNull;

import casebook.io.InvalidInputException;
import casebook.table.UserTable.Column;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Infers the schema of a JSON table, and stages it with one object on each line. A file that needs
 * no conversion gets a link, not a copy.
 */
final class JsonTableReader implements TableReader {
  private final DeclaredTypes declaredTypes;
  private final JsonTypeNode root = new JsonTypeNode();
  private final Set<Path> jsonLinesFiles = new HashSet<>();
  private final Path tablePath;
  private final SpecialValueCollector specialValues;
  private boolean convertsValues;

  JsonTableReader(
      Path tablePath, DeclaredTypes declaredTypes, SpecialValueCollector specialValues) {
    this.tablePath = tablePath;
    this.specialValues = specialValues;
    this.declaredTypes = declaredTypes;
  }

  @Override
  public void scanFile(Path file) throws IOException {
    if (JsonRowParser.forEachRow(file, root::addValue)) {
      jsonLinesFiles.add(file);
    }
  }

  @Override
  public List<Column> resolveSchema() {
    convertsValues = !declaredTypes.isEmpty() || root.needsQuoting();
    List<Column> columns = new ArrayList<>();
    root.getFields()
        .forEach(
            (name, node) -> {
              ColumnType declaredType = declaredTypes.findType(name).orElse(null);
              columns.add(new Column(name, declaredType == null ? node.getType() : declaredType));
              if (declaredType == null && node.hasLongDecimal()) {
                specialValues.addValue(
                    SpecialValue.Kind.LONG_JSON_DECIMAL,
                    name,
                    tablePath.toString(),
                    "numbers of more than %d digits in the column `%s`"
                        .formatted(ColumnTypeInferrer.DIGITS_EXACT_IN_DOUBLE, name));
              }
            });
    return columns;
  }

  @Override
  public boolean isCopied(Path file) {
    return convertsValues || !jsonLinesFiles.contains(file);
  }

  @Override
  public void stageFile(Path file, Path target) throws IOException {
    if (!isCopied(file)) {
      TableReader.super.stageFile(file, target);
      return;
    }
    try (JsonGenerator output =
        JsonRowParser.FACTORY.createGenerator(Files.newOutputStream(target))) {
      output.setRootValueSeparator(null);
      JsonRowParser.forEachRow(file, parser -> copyRow(file, parser, output));
    }
  }

  private void copyRow(Path file, JsonParser parser, JsonGenerator output) throws IOException {
    output.writeStartObject();
    while (parser.nextToken() != JsonToken.END_OBJECT) {
      String name = parser.currentName();
      output.writeFieldName(name);
      ColumnType declaredType = declaredTypes.findType(name).orElse(null);
      if (parser.nextToken() == JsonToken.VALUE_NULL || declaredType == null) {
        requireNonNull(root.getFields().get(name)).copyValue(parser, output);
        continue;
      }
      int line = parser.currentTokenLocation().getLineNr();
      String text = JsonTypeNode.readAsText(parser);
      String value = declaredType.normalize(text);
      if (value == null) {
        throw new InvalidInputException(
            file,
            line,
            "`%s` in the column `%s` is not a valid %s".formatted(text, name, declaredType));
      }
      if (declaredType.kind() == ColumnType.Kind.TIMESTAMP) {
        specialValues.addTimestamp(name, file + ":" + line, value);
      } else if (declaredType.kind() == ColumnType.Kind.DECIMAL
          && new BigDecimal(value).precision() > ColumnTypeInferrer.DIGITS_EXACT_IN_DOUBLE) {
        specialValues.addValue(
            SpecialValue.Kind.LONG_JSON_DECIMAL, name, file + ":" + line, "the number " + value);
      }
      switch (declaredType.kind()) {
        case STRING, DATE, TIMESTAMP -> output.writeString(value);
        // A string such as "+.5" is not a valid JSON number.
        case FLOAT, DOUBLE -> output.writeRawValue(Double.toString(Double.parseDouble(value)));
        default -> output.writeRawValue(value);
      }
    }
    output.writeEndObject();
    output.writeRaw('\n');
  }
}
