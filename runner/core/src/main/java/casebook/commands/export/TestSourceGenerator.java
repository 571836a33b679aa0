package casebook.commands.export;

import static casebook.commands.export.JavaExpressions.quote;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import casebook.io.InvalidInputException;
import casebook.io.Template;
import casebook.model.Answer;
import casebook.model.Claim;
import casebook.model.Engine;
import casebook.model.JavaSource;
import casebook.model.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Generates the JUnit test of one side: its settings, its script and the two answers. */
final class TestSourceGenerator {
  static final String CLASS_NAME = "ReproTest";

  private static final Pattern DRIVER = Pattern.compile("\\bimplements\\b[^{]*\\bDriver\\b");
  private static final String TEST_METHOD =
      """
      @Test
      void {{method}}() throws Throwable {
        ReproEnvironment.requireJdk();
      {{body}}
      }
      """;
  // The import that a test needs if it contains the key.
  private static final Map<String, String> IMPORTS =
      Map.of(
          "row(", "static casebook.worker.internal.ResultAssertion.row",
          "getSecret(", "static casebook.worker.internal.ReproEnvironment.getSecret",
          "ReproEnvironment.", "casebook.worker.internal.ReproEnvironment",
          "new ResultAssertion(", "casebook.worker.internal.ResultAssertion",
          "Standalone.", "casebook.worker.internal.Standalone",
          "Directories.", "casebook.worker.internal.Directories",
          "Files.", "java.nio.file.Files",
          "Paths.", "java.nio.file.Paths",
          "@Test", "org.junit.jupiter.api.Test");

  private final Side side;
  private final Claim claim;
  private final @Nullable String dataPath;
  private final JavaExpressions expressions;
  private final List<String> lines = new ArrayList<>();

  /**
   * @param dataPath the side's data directory, relative to the test's module
   */
  TestSourceGenerator(
      Side side, Claim claim, @Nullable String dataPath, JavaExpressions expressions) {
    this.side = side;
    this.claim = claim;
    this.dataPath = dataPath;
    this.expressions = expressions;
  }

  /** Generates a test that calls the engine itself, through the methods of {@code template}. */
  String generateFromTemplate(String template, String className) {
    lines.add("Map<String, String> settings = new TreeMap<>();");
    addSettings("settings.put");
    lines.add("start(settings);");
    lines.add("");
    List<String> statements = side.script().statements();
    int lastIndex = statements.size() - 1;
    for (String statement : statements.subList(0, lastIndex)) {
      addCall("execute", expressions.formatStatement(statement));
    }
    String query = expressions.formatStatement(statements.get(lastIndex));
    lines.add("String query =" + (query.startsWith("\n") ? "" : " ") + query + ";");
    addAssertion("directory", "() -> execute(query)");
    List<String> paths = new ArrayList<>();
    if (expressions.usesPath("data")) {
      paths.add("String data = Files.createDirectory(directory.resolve(\"data\")).toString();");
      if (dataPath != null) {
        paths.add("Directories.copy(Paths.get(" + quote(dataPath) + "), Paths.get(data));");
      }
    }
    if (expressions.usesPath("tmp")) {
      paths.add("String tmp = Files.createDirectory(directory.resolve(\"tmp\")).toString();");
    }
    lines.addAll(0, paths);
    String test = "  @TempDir Path directory;\n\n" + formatMethod("returnsExpectedResult");
    // SourceMerger moves the imports to the start of the file.
    return formatImports(test)
        + "import java.nio.file.Path;\n"
        + "import java.util.Map;\n"
        + "import java.util.TreeMap;\n"
        + "import org.junit.jupiter.api.io.TempDir;\n"
        + Template.render(template, Map.of("className", className, "test", test));
  }

  /** Generates a test that runs the script through the engine's driver. */
  String generateForDriver() {
    addSettings("run.putSetting");
    if (dataPath != null) {
      addCall("run.copyData", quote(dataPath));
    }
    if (side.script().isJava()) {
      addCall("run.setScript", side.script().getClassName() + ".class");
    }
    for (String statement : side.script().statements()) {
      addCall("run.addStatement", expressions.formatStatement(statement));
    }
    boolean isPrepare = side.role() == Side.Role.PREPARE;
    if (isPrepare) {
      addCall("run.runPrepare", "");
    } else {
      addAssertion("run.getDirectory()", "run.runSetUp()");
    }
    lines.replaceAll(line -> indent(line));
    lines.add(
        0,
        "try (Standalone run = Standalone."
            + (side.prepare() == null ? "create" : "createAfterPrepare")
            + "(new "
            + findDriverClass(side.release().engine())
            + "())) {");
    lines.add("}");
    String test = formatMethod(isPrepare ? "writesInputFiles" : "returnsExpectedResult");
    return SourceMerger.merge(
        "",
        List.of(formatImports(test) + "class " + CLASS_NAME + " {\n" + test + "\n}"),
        UnaryOperator.identity());
  }

  private void addSettings(String method) {
    Map<String, String> settings = new TreeMap<>(side.release().engine().conf());
    settings.putAll(side.conf());
    settings.forEach((key, value) -> addCall(method, expressions.formatSetting(key, value)));
  }

  private void addAssertion(String directory, String query) {
    lines.add("");
    addCall("ResultAssertion assertion = new ResultAssertion", directory);
    if (claim.ordered()) {
      addCall("assertion.requireOrder", "");
    }
    claim.symptom().forEach(answer -> addAnswer("assertion.symptom", answer));
    claim.expected().forEach(answer -> addAnswer("assertion.expected", answer));
    addCall("assertion.verify", query);
  }

  private void addAnswer(String receiver, Answer answer) {
    if (answer instanceof Answer.Thrown error) {
      addCall(
          receiver + ".addError",
          Stream.of(
                  quote(error.className()),
                  expressions.formatValue(requireNonNullElse(error.message(), "")),
                  quote(requireNonNullElse(error.frame(), "")))
              .map(argument -> "\n    " + argument)
              .collect(joining(",")));
      return;
    }
    List<List<@Nullable String>> rows = ((Answer.Rows) answer).rows();
    String prefix = rows.size() > 1 ? "\n    " : "";
    addCall(
        receiver + ".addRows",
        rows.stream().map(row -> prefix + formatRow(row)).collect(joining(",")));
  }

  private String formatRow(List<@Nullable String> cells) {
    expressions.countValue(null);
    List<String> arguments = new ArrayList<>();
    cells.forEach(cell -> arguments.add(expressions.formatValue(cell)));
    // A single null would be passed as the varargs array.
    return "row("
        + (arguments.equals(List.of("null")) ? "(String) " : "")
        + String.join(", ", arguments)
        + ")";
  }

  private void addCall(String method, String arguments) {
    lines.add(method + "(" + arguments + ");");
  }

  private String formatMethod(String name) {
    return indent(
        Template.render(
            TEST_METHOD, Map.of("method", name, "body", indent(String.join("\n", lines)))));
  }

  private static String indent(String text) {
    return text.lines().map(line -> line.isEmpty() ? "" : "  " + line).collect(joining("\n"));
  }

  private static String formatImports(String test) {
    return IMPORTS.entrySet().stream()
        .filter(entry -> test.contains(entry.getKey()))
        .map(entry -> "import " + entry.getValue() + ";\n")
        .collect(joining());
  }

  private static String findDriverClass(Engine engine) {
    return JavaSource.ofDriver(engine).stream()
        .filter(
            source ->
                source.getClassName().endsWith("Driver") && DRIVER.matcher(source.text()).find())
        .map(JavaSource::getClassName)
        .findFirst()
        .orElseThrow(
            () ->
                new InvalidInputException(
                    "cannot export: no file *Driver.java in "
                        + engine.driver()
                        + " declares `implements Driver`"));
  }
}
