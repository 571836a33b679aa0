package casebook.commands.author;

import casebook.model.Answer;
import casebook.model.Version;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.DumperOptions.FlowStyle;
import org.yaml.snakeyaml.DumperOptions.ScalarStyle;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.constructor.Constructor;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.representer.Representer;
import org.yaml.snakeyaml.resolver.Resolver;

/** Builds the text of a {@code case.yaml}, one top-level entry or comment at a time. */
public final class CaseYamlWriter {
  /** Starts the comment above a commented-out key, which {@link CaseYamlEditor} replaces. */
  static final String PLACEHOLDER_PREFIX = "To fill in: ";

  private static final int MAX_LINE_LENGTH = 90;

  private final StringBuilder text = new StringBuilder();

  /** Resolves no implicit types, because the case reader takes every scalar as text. */
  private static final class TextResolver extends Resolver {
    @Override
    protected void addImplicitResolvers() {}
  }

  public CaseYamlWriter addText(String key, String value) {
    return addEntry(key, createScalar(value));
  }

  CaseYamlWriter addEmptyList(String key) {
    return addEntry(key, new SequenceNode(Tag.SEQ, List.of(), FlowStyle.FLOW));
  }

  public CaseYamlWriter addMapping(String key, Map<String, String> entries) {
    List<NodeTuple> tuples = new ArrayList<>();
    entries.forEach((name, value) -> tuples.add(createTuple(name, createScalar(value))));
    return addEntry(key, new MappingNode(Tag.MAP, tuples, FlowStyle.BLOCK));
  }

  /** Adds a side that has only a version, such as {@code fixed: {version: 2.2.2}}. */
  public CaseYamlWriter addSide(String key, Version version) {
    NodeTuple tuple = createTuple("version", createScalar(version.text()));
    return addEntry(key, new MappingNode(Tag.MAP, List.of(tuple), FlowStyle.FLOW));
  }

  /** Adds {@code symptom} or {@code expected}. */
  public CaseYamlWriter addAnswer(String key, Answer answer) {
    NodeTuple tuple =
        answer instanceof Answer.Thrown error
            ? createTuple("error", createErrorNode(error))
            : createTuple("rows", createRowsNode((Answer.Rows) answer));
    return addEntry(key, new MappingNode(Tag.MAP, List.of(tuple), FlowStyle.BLOCK));
  }

  /** Adds a comment line. Control characters and line separators become spaces. */
  public CaseYamlWriter addComment(String comment) {
    text.append("# ").append(comment.replaceAll("\\R|\\p{Cc}", " ")).append('\n');
    return this;
  }

  /** Adds a comment at the end of the last line. */
  CaseYamlWriter addInlineComment(String comment) {
    text.setCharAt(text.length() - 1, ' ');
    return addComment(comment);
  }

  /** Adds a commented-out entry that the user or {@code record} fills in. */
  public CaseYamlWriter addPlaceholder(String key, String description, String example) {
    return addComment(PLACEHOLDER_PREFIX + description).addComment(key + ": " + example);
  }

  @Override
  public String toString() {
    return text.toString();
  }

  private CaseYamlWriter addEntry(String key, Node value) {
    text.append(emit(new MappingNode(Tag.MAP, List.of(createTuple(key, value)), FlowStyle.BLOCK)));
    return this;
  }

  private static Node createErrorNode(Answer.Thrown error) {
    List<NodeTuple> tuples = new ArrayList<>();
    tuples.add(createTuple("class", createScalar(error.className())));
    if (error.message() != null) {
      tuples.add(createTuple("message", createScalar(error.message(), ScalarStyle.SINGLE_QUOTED)));
    }
    if (error.frame() != null) {
      tuples.add(createTuple("frame", createScalar(error.frame())));
    }
    return new MappingNode(Tag.MAP, tuples, FlowStyle.BLOCK);
  }

  /** Puts all rows on one line if they fit, and otherwise each row on its own line. */
  private static Node createRowsNode(Answer.Rows answer) {
    List<Node> rows = new ArrayList<>();
    for (List<@Nullable String> row : answer.rows()) {
      List<Node> cells = new ArrayList<>();
      row.forEach(cell -> cells.add(createCell(cell)));
      rows.add(new SequenceNode(Tag.SEQ, cells, FlowStyle.FLOW));
    }
    Node singleLine = new SequenceNode(Tag.SEQ, rows, FlowStyle.FLOW);
    return ("  rows: " + emit(singleLine)).length() <= MAX_LINE_LENGTH
        ? singleLine
        : new SequenceNode(Tag.SEQ, rows, FlowStyle.BLOCK);
  }

  /** An unquoted {@code null} is SQL NULL, so the text "null" is quoted. */
  private static Node createCell(@Nullable String cell) {
    if (cell == null) {
      return createScalar("null");
    }
    return createScalar(
        cell, cell.equalsIgnoreCase("null") ? ScalarStyle.SINGLE_QUOTED : ScalarStyle.PLAIN);
  }

  private static NodeTuple createTuple(String key, Node value) {
    return new NodeTuple(createScalar(key), value);
  }

  private static Node createScalar(String value) {
    return createScalar(value, ScalarStyle.PLAIN);
  }

  /** The emitter adds quotes where {@code preferredStyle} cannot represent {@code value}. */
  private static Node createScalar(String value, ScalarStyle preferredStyle) {
    // Double quotes escape line breaks, which keeps a value on one line.
    boolean hasControlCharacter = value.codePoints().anyMatch(CaseYamlWriter::isControlCharacter);
    return new ScalarNode(
        Tag.STR,
        value,
        null,
        null,
        hasControlCharacter ? ScalarStyle.DOUBLE_QUOTED : preferredStyle);
  }

  private static boolean isControlCharacter(int codePoint) {
    return Character.isISOControl(codePoint) || codePoint == 0x2028 || codePoint == 0x2029;
  }

  private static String emit(Node node) {
    DumperOptions options = new DumperOptions();
    options.setSplitLines(false);
    options.setIndicatorIndent(2);
    options.setIndentWithIndicator(true);
    LoaderOptions loaderOptions = new LoaderOptions();
    StringWriter output = new StringWriter();
    new Yaml(
            new Constructor(loaderOptions),
            new Representer(options),
            options,
            loaderOptions,
            new TextResolver())
        .serialize(node, output);
    return output.toString();
  }
}
