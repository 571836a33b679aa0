package casebook.io;

import java.io.StringReader;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.util.IllformedLocaleException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.composer.Composer;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.StreamReader;
import org.yaml.snakeyaml.resolver.Resolver;

/**
 * A YAML node with its location. Scalars keep their source text, so {@code 2.10} never becomes
 * {@code 2.1} nor {@code no} false, and every error has the file and line.
 */
public final class YamlValue {
  // SnakeYAML's parse time is quadratic in a token's length.
  private static final int MAX_LINE_LENGTH = 500_000;

  private final Path file;
  private final String name;
  private final int line;
  private final Node node;

  private YamlValue(Path file, String name, int line, Node node) {
    this.file = file;
    this.name = name;
    this.line = line;
    this.node = node;
  }

  public static YamlValue read(Path file) {
    return read(file, TextFiles.read(file));
  }

  /** Parses {@code text}, and reports errors against {@code file}. */
  public static YamlValue read(Path file, String text) {
    List<String> lines = text.lines().toList();
    for (int index = 0; index < lines.size(); index++) {
      if (lines.get(index).length() > MAX_LINE_LENGTH) {
        throw new InvalidInputException(
            file,
            index + 1,
            "the line is longer than the limit of " + MAX_LINE_LENGTH + " characters");
      }
    }
    LoaderOptions options = new LoaderOptions();
    options.setCodePointLimit(TextFiles.MAX_BYTES);
    try {
      StreamReader reader = new StreamReader(new StringReader(text));
      Node root =
          new Composer(new ParserImpl(reader, options), new Resolver(), options).getSingleNode();
      if (root == null) {
        throw new InvalidInputException(file, 1, "the file is empty");
      }
      return new YamlValue(file, TextFiles.getFileName(file), 1, root);
    } catch (MarkedYAMLException e) {
      String hint =
          e.getProblem().startsWith("mapping values")
              ? "; put quotes round text that holds `: `"
              : "";
      throw new InvalidInputException(
              file, e.getProblemMark().getLine() + 1, "not valid YAML: " + e.getProblem() + hint)
          .maskSecretsOf(text);
    } catch (YAMLException e) {
      throw new InvalidInputException(file + ": not valid YAML: " + e.getMessage())
          .maskSecretsOf(text);
    }
  }

  public InvalidInputException createError(String cause) {
    return new InvalidInputException(file, line, cause);
  }

  /** Returns this mapping's entries in source order. A blank value is an empty mapping. */
  public Map<String, YamlValue> getEntries() {
    Map<String, YamlValue> entries = new LinkedHashMap<>();
    if (isBlank()) {
      return entries;
    }
    if (!(node instanceof MappingNode mapping)) {
      throw createError("`" + name + "` must be a mapping, such as {key: value}");
    }
    for (NodeTuple tuple : mapping.getValue()) {
      YamlValue key = createChild(name, tuple.getKeyNode());
      YamlValue value = new YamlValue(file, key.asText(), key.line, tuple.getValueNode());
      if (entries.put(key.asText(), value) != null) {
        throw key.createError("the key `" + key.asText() + "` appears twice");
      }
    }
    return entries;
  }

  /** Rejects any key that is not in {@code keys}. */
  public YamlValue requireKnownKeys(String... keys) {
    List<String> known = List.of(keys);
    getEntries()
        .forEach(
            (key, value) -> {
              if (!known.contains(key)) {
                throw value.createError(NameSuggester.formatUnknownName("key", key, known));
              }
            });
    return this;
  }

  public Optional<YamlValue> find(String key) {
    return Optional.ofNullable(getEntries().get(key));
  }

  public YamlValue get(String key) {
    return find(key).orElseThrow(() -> createError("`" + name + "` needs the key `" + key + "`"));
  }

  public boolean isList() {
    return node instanceof SequenceNode;
  }

  public boolean isScalar() {
    return node instanceof ScalarNode;
  }

  /** Returns a list's items. Any other value is a list of one, and a blank value is empty. */
  public List<YamlValue> getItems() {
    if (node instanceof SequenceNode sequence) {
      return sequence.getValue().stream().map(item -> createChild(name, item)).toList();
    }
    return isBlank() ? List.of() : List.of(this);
  }

  public String asText() {
    if (!(node instanceof ScalarNode scalar)) {
      throw createError(
          "`" + name + "` needs text here; put quotes round text that starts with [ or {");
    }
    return scalar.getValue();
  }

  public String asNonBlankText() {
    if (asText().isBlank()) {
      throw createError("`" + name + "` is empty");
    }
    return asText();
  }

  /** Returns a table cell: null for an unquoted {@code null}, and otherwise the text. */
  public @Nullable String asCell() {
    return node instanceof ScalarNode scalar && scalar.isPlain() && asText().equals("null")
        ? null
        : asText();
  }

  public boolean getBoolean(String key) {
    return find(key)
        .map(
            value ->
                switch (value.asText().toLowerCase(Locale.ROOT)) {
                  case "true", "yes" -> true;
                  case "false", "no" -> false;
                  default ->
                      throw value.createError(
                          "`" + key + "` must be true or false, not `" + value.asText() + "`");
                })
        .orElse(false);
  }

  public int asPositiveInt() {
    if (!asText().matches("[1-9][0-9]{0,8}")) {
      throw createError("`" + name + "` must be a whole number above 0, not `" + asText() + "`");
    }
    return Integer.parseInt(asText());
  }

  /** Returns the non-blank text under {@code key}, or null if the key is absent. */
  public @Nullable String getOptionalText(String key) {
    return find(key).map(YamlValue::asNonBlankText).orElse(null);
  }

  public List<YamlValue> getList(String key) {
    return find(key).map(YamlValue::getItems).orElse(List.of());
  }

  public List<String> getTextList(String key) {
    return getList(key).stream().map(YamlValue::asNonBlankText).toList();
  }

  public Map<String, String> getTextMap(String key) {
    Map<String, String> texts = new TreeMap<>();
    find(key)
        .ifPresent(
            map -> map.getEntries().forEach((entry, value) -> texts.put(entry, value.asText())));
    return texts;
  }

  /** Applies {@code parser} to the text, and adds this node's location to its errors. */
  public <T> T parse(Function<String, T> parser) {
    String text = asNonBlankText();
    try {
      return parser.apply(text);
    } catch (InvalidInputException
        | IllegalArgumentException
        | DateTimeException
        | IllformedLocaleException e) {
      throw createError(
          e instanceof InvalidInputException
              ? String.valueOf(e.getMessage())
              : "`" + text + "` is not a valid " + name);
    }
  }

  public boolean isBlank() {
    return node instanceof ScalarNode scalar && scalar.isPlain() && scalar.getValue().isEmpty();
  }

  private YamlValue createChild(String childName, Node child) {
    return new YamlValue(file, childName, child.getStartMark().getLine() + 1, child);
  }
}
