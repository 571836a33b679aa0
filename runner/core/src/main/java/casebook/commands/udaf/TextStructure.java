package casebook.commands.udaf;

import casebook.worker.udaf.Value;
import casebook.worker.udaf.Value.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Parses a text result into the numbers or the list that an aggregate may have formatted. */
final class TextStructure {
  static final Pattern FRACTION = Pattern.compile("-?(?<!\\d)\\d++\\.\\d++([eE][-+]?\\d{1,3})?");
  static final List<String> DELIMITERS =
      List.of(
          ", ", ",", "; ", ";", " | ", "|", "\n", "\t", " ", "#", "&", "/", "^", "~", ":", "-", "_",
          ">", "\u0001");

  /** The delimiter that splits text into characters. */
  static final String NO_DELIMITER = "";

  private static final Pattern BRACKETED = Pattern.compile("(?s)([\\[{(])(.*)([\\]})])");

  private TextStructure() {}

  /** Returns a struct of the floating-point numbers in {@code text} and the text between them. */
  static Value splitNumbers(String text) {
    List<Value> parts = new ArrayList<>();
    Matcher number = FRACTION.matcher(text);
    int end = 0;
    while (number.find()) {
      parts.add(Value.ofLeaf(Kind.OTHER, text.substring(end, number.start())));
      parts.add(Value.ofLeaf(Kind.DOUBLE, number.group()));
      end = number.end();
    }
    parts.add(Value.ofLeaf(Kind.OTHER, text.substring(end)));
    return Value.of(Kind.STRUCT, parts);
  }

  /** Returns the elements between the delimiters, after the enclosing brackets as one element. */
  static Value splitElements(String text, String delimiter) {
    Matcher bracketed = BRACKETED.matcher(text);
    boolean hasBrackets = bracketed.matches();
    String brackets = hasBrackets ? bracketed.group(1) + bracketed.group(3) : "";
    String content = hasBrackets ? bracketed.group(2) : text;
    return Value.of(
        Kind.LIST,
        Stream.concat(
                Stream.of(Value.ofLeaf(Kind.OTHER, brackets)),
                Stream.of(content.split(Pattern.quote(delimiter), -1))
                    .map(element -> Value.ofLeaf(Kind.STRING, element)))
            .toList());
  }
}
