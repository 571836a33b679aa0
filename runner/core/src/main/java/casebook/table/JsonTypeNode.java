package casebook.table;

import static java.util.Objects.requireNonNull;

import casebook.table.ColumnType.Kind;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.StringWriter;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The type of the values at one path of a JSON table. Values of mixed shapes are typed as STRING.
 */
final class JsonTypeNode {
  private enum Shape {
    OBJECT,
    ARRAY,
    STRING,
    LITERAL
  }

  private final Set<Shape> shapes = EnumSet.noneOf(Shape.class);
  private final Map<String, JsonTypeNode> fields = new TreeMap<>();
  private final ColumnTypeInferrer literals = ColumnTypeInferrer.forJsonLiterals();
  private @Nullable JsonTypeNode element;

  /** Consumes the value at the parser's current token. */
  void addValue(JsonParser parser) throws IOException {
    switch (parser.currentToken()) {
      case START_OBJECT -> {
        shapes.add(Shape.OBJECT);
        while (parser.nextToken() != JsonToken.END_OBJECT) {
          JsonTypeNode field =
              fields.computeIfAbsent(parser.currentName(), n -> new JsonTypeNode());
          parser.nextToken();
          field.addValue(parser);
        }
      }
      case START_ARRAY -> {
        shapes.add(Shape.ARRAY);
        JsonTypeNode elementNode = element == null ? new JsonTypeNode() : element;
        element = elementNode;
        while (parser.nextToken() != JsonToken.END_ARRAY) {
          elementNode.addValue(parser);
        }
      }
      case VALUE_STRING -> {
        shapes.add(Shape.STRING);
        parser.finishToken();
      }
      case VALUE_NULL -> {}
      default -> {
        shapes.add(Shape.LITERAL);
        literals.addValue(parser.getText());
      }
    }
  }

  /** Returns the fields, sorted by name. */
  Map<String, JsonTypeNode> getFields() {
    return fields;
  }

  DataType getType() {
    if (isStruct()) {
      return new DataType.StructType(
          fields.entrySet().stream()
              .map(field -> new UserTable.Column(field.getKey(), field.getValue().getType()))
              .toList());
    }
    return isArray() ? new DataType.ArrayType(requireNonNull(element).getType()) : getScalarType();
  }

  boolean hasLongDecimal() {
    if (isStruct()) {
      return fields.values().stream().anyMatch(JsonTypeNode::hasLongDecimal);
    }
    return isArray()
        ? requireNonNull(element).hasLongDecimal()
        : hasOnly(Shape.LITERAL) && literals.isLongDecimal();
  }

  /** Whether a STRING has other values too, whose digits an engine could pass through a DOUBLE. */
  boolean needsQuoting() {
    if (isStruct()) {
      return fields.values().stream().anyMatch(JsonTypeNode::needsQuoting);
    }
    return isArray()
        ? requireNonNull(element).needsQuoting()
        : getScalarType().kind() == Kind.STRING && !EnumSet.of(Shape.STRING).containsAll(shapes);
  }

  /** Copies the value at the parser's current token in the form that its type needs. */
  void copyValue(JsonParser parser, JsonGenerator output) throws IOException {
    if (parser.currentToken() == JsonToken.VALUE_NULL) {
      output.writeNull();
    } else if (isStruct()) {
      output.writeStartObject();
      while (parser.nextToken() != JsonToken.END_OBJECT) {
        String name = parser.currentName();
        output.writeFieldName(name);
        parser.nextToken();
        requireNonNull(fields.get(name)).copyValue(parser, output);
      }
      output.writeEndObject();
    } else if (isArray()) {
      output.writeStartArray();
      while (parser.nextToken() != JsonToken.END_ARRAY) {
        requireNonNull(element).copyValue(parser, output);
      }
      output.writeEndArray();
    } else if (getScalarType().kind() == Kind.STRING) {
      output.writeString(readAsText(parser));
    } else {
      output.writeRawValue(parser.getText());
    }
  }

  /** Consumes a value: a string's content, or else its JSON with every digit. */
  static String readAsText(JsonParser parser) throws IOException {
    if (parser.currentToken().isScalarValue()) {
      return parser.getText();
    }
    StringWriter text = new StringWriter();
    try (JsonGenerator output = JsonRowParser.FACTORY.createGenerator(text)) {
      for (output.copyCurrentEvent(parser); !output.getOutputContext().inRoot(); ) {
        if (parser.nextToken().isNumeric()) {
          output.writeRawValue(parser.getText());
        } else {
          output.copyCurrentEvent(parser);
        }
      }
    }
    return text.toString();
  }

  private boolean isStruct() {
    return hasOnly(Shape.OBJECT) && !fields.isEmpty();
  }

  private boolean isArray() {
    return hasOnly(Shape.ARRAY);
  }

  private ColumnType getScalarType() {
    return hasOnly(Shape.LITERAL) ? literals.getType() : ColumnType.STRING;
  }

  private boolean hasOnly(Shape shape) {
    return shapes.size() == 1 && shapes.contains(shape);
  }
}
