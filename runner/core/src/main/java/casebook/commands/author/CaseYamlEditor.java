package casebook.commands.author;

import casebook.io.InvalidInputException;
import casebook.model.Answer;
import casebook.model.Version;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.comments.CommentType;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.reader.StreamReader;
import org.yaml.snakeyaml.scanner.Scanner;
import org.yaml.snakeyaml.scanner.ScannerImpl;
import org.yaml.snakeyaml.tokens.CommentToken;
import org.yaml.snakeyaml.tokens.ScalarToken;
import org.yaml.snakeyaml.tokens.Token;

/**
 * Replaces top-level entries in the text of a {@code case.yaml}. It splices in the output of {@link
 * CaseYamlWriter}, because emitting the whole document again would lose the user's layout. Comments
 * within the old value move below the key.
 */
record CaseYamlEditor(Path file, String text) {
  /** Returns the scalars of a key's value in document order; none if it is missing or blank. */
  List<String> readScalars(String key) {
    return findEntry(key, scanTokens()).stream()
        .flatMap(List::stream)
        .filter(ScalarToken.class::isInstance)
        .map(token -> ((ScalarToken) token).getValue())
        .skip(1)
        .toList();
  }

  CaseYamlEditor withAnswer(String key, Answer answer) {
    return withEntry(key, new CaseYamlWriter().addAnswer(key, answer).toString());
  }

  CaseYamlEditor withSide(String key, Version version) {
    return withEntry(
        key, new CaseYamlWriter().addMapping(key, Map.of("version", version.text())).toString());
  }

  /** Replaces {@code key} with {@code entryText}, whose value starts on its second line. */
  private CaseYamlEditor withEntry(String key, String entryText) {
    List<Token> tokens = scanTokens();
    List<Token> entry = findEntry(key, tokens).orElse(List.of());
    if (entry.isEmpty()) {
      return new CaseYamlEditor(file, insertEntry(key, entryText, tokens));
    }
    Mark keyMark = entry.get(0).getStartMark();
    int start = getOffset(keyMark);
    int lineEnd = text.indexOf('\n', getOffset(entry.get(entry.size() - 1).getEndMark()) - 1);
    int end = lineEnd < 0 ? text.length() : lineEnd + 1;
    StringBuilder comments = new StringBuilder();
    for (Token token : tokens) {
      if (token instanceof CommentToken comment
          && comment.getCommentType() != CommentType.BLANK_LINE) {
        int offset = getOffset(comment.getStartMark());
        if (offset > start && offset < end) {
          boolean isOnKeyLine = comment.getStartMark().getLine() == keyMark.getLine();
          comments.append(isOnKeyLine ? " #" : "\n  #").append(comment.getValue());
        }
      }
    }
    StringBuilder replacement =
        new StringBuilder(entryText).insert(entryText.indexOf('\n'), comments);
    return new CaseYamlEditor(file, text.substring(0, start) + replacement + text.substring(end));
  }

  /** Inserts an entry in place of a draft's placeholder for it, or else at the document's end. */
  private String insertEntry(String key, String entryText, List<Token> tokens) {
    Matcher placeholder =
        Pattern.compile("(?m)^# " + CaseYamlWriter.PLACEHOLDER_PREFIX + ".*\\n# " + key + ": .*\\n")
            .matcher(text);
    if (placeholder.find()) {
      return placeholder.replaceFirst(Matcher.quoteReplacement(entryText));
    }
    int documentEnd =
        tokens.stream()
            .filter(token -> token.getTokenId() == Token.ID.DocumentEnd)
            .map(token -> getOffset(token.getStartMark()))
            .findFirst()
            .orElse(text.length());
    String prefix = text.substring(0, documentEnd);
    return (prefix.endsWith("\n") ? prefix : prefix + "\n")
        + entryText
        + text.substring(documentEnd);
  }

  /** Returns the tokens of a top-level key and its value. */
  private Optional<List<Token>> findEntry(String key, List<Token> tokens) {
    List<List<Token>> entries = new ArrayList<>();
    for (Token token : tokens) {
      switch (token.getTokenId()) {
        case StreamStart,
            StreamEnd,
            DocumentStart,
            DocumentEnd,
            Directive,
            Comment,
            BlockMappingStart,
            BlockEnd -> {}
        default -> {
          if (token.getTokenId() == Token.ID.Key && token.getStartMark().getColumn() == 0) {
            entries.add(new ArrayList<>());
          } else if (entries.isEmpty()) {
            throw new InvalidInputException(
                file,
                token.getStartMark().getLine() + 1,
                "to be edited, the file needs each top-level key at the start of a line");
          } else {
            entries.get(entries.size() - 1).add(token);
          }
        }
      }
    }
    return entries.stream()
        .filter(
            entry ->
                !entry.isEmpty()
                    && entry.get(0) instanceof ScalarToken name
                    && name.getValue().equals(key))
        .findFirst();
  }

  private List<Token> scanTokens() {
    LoaderOptions options = new LoaderOptions().setProcessComments(true);
    options.setCodePointLimit(Integer.MAX_VALUE);
    Scanner scanner = new ScannerImpl(new StreamReader(text), options);
    List<Token> tokens = new ArrayList<>();
    try {
      while (scanner.checkToken()) {
        tokens.add(scanner.getToken());
      }
    } catch (YAMLException e) {
      throw new InvalidInputException(file + ": not valid YAML: " + e.getMessage());
    }
    return tokens;
  }

  private int getOffset(Mark mark) {
    return text.offsetByCodePoints(0, mark.getIndex());
  }
}
