package casebook.commands.export;

import casebook.io.InvalidInputException;
import casebook.model.Case;
import casebook.model.JavaSource;
import casebook.model.Side;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The layout of any case: a module for each side, which runs it through the engine's driver. */
final class MultiModuleLayout implements ProjectLayout {
  private static final String SOURCE_DIRECTORY = "/src/test/java/";
  private static final String TEST_FILE = TestSourceGenerator.CLASS_NAME + ".java";

  private final Case testCase;
  private final List<Side> sides;

  MultiModuleLayout(Case testCase, List<Side> sides) {
    this.testCase = testCase;
    this.sides = sides;
  }

  @Override
  public void addSources(ProjectFiles files) throws IOException {
    List<JavaSource> roots = new ArrayList<>();
    for (Side side : sides) {
      if (!sharesFailingSources(side)) {
        roots.addAll(addModule(side, files));
      }
    }
    for (JavaSource source : SourceClosure.compute(roots, List.of())) {
      files.addText("harness/core/" + source.getPath(), source.text());
    }
    files.addText(".gitignore", "target/\n");
  }

  @Override
  public Map<String, String> generatePoms(PomGenerator poms) {
    Map<String, String> texts = new TreeMap<>();
    texts.put("pom.xml", poms.generateParent(testCase.getFailingSide().prepare() != null));
    for (Side side : sides) {
      String sourceModule = sharesFailingSources(side) ? "../failing/" : "";
      texts.put(side.name() + "/pom.xml", poms.generateModule(side, sourceModule));
    }
    return texts;
  }

  @Override
  public String describePaths() {
    return "| `failing/src/test/java/` | `ReproTest.java`, with the settings and both results, and the script |\n"
        + "| `fixed/` | The same test "
        + (testCase.isReleaseCase() ? "on the other release" : "with the fix")
        + " |\n"
        + (testCase.getFailingSide().prepare() == null
            ? ""
            : "| `prepare/` | Runs first, and writes the input files |\n")
        + "| `harness/` | Generic code that starts the engine and converts its values to text |\n"
        + "| `failing/target/surefire-reports/` | After a run, the engine's output |\n";
  }

  /** The two sides of a release case differ only in their POMs. */
  private boolean sharesFailingSources(Side side) {
    return side.role() == Side.Role.FIXED && testCase.isReleaseCase();
  }

  /** Adds a side's sources, its test and its driver, and returns them. */
  private List<JavaSource> addModule(Side side, ProjectFiles files) throws IOException {
    String directory = side.name() + SOURCE_DIRECTORY;
    List<JavaSource> sources = new ArrayList<>(JavaSource.of(side));
    for (JavaSource source : sources) {
      if (source.getPath().equals(TEST_FILE)) {
        throw new InvalidInputException(
            "cannot export: the project's test is " + TEST_FILE + ", so rename the case's own");
      }
      files.addJavaSource(directory + source.getPath(), source.text());
    }
    String data = files.addData(side);
    String dataPath = data == null ? null : "../" + data;
    String test =
        new TestSourceGenerator(side, testCase.claim(), dataPath, files.createExpressions(false))
            .generateForDriver();
    files.addText(directory + TEST_FILE, test);
    sources.add(new JavaSource(TEST_FILE, test));
    // A driver may load its classes by name, so all of them are exported.
    for (JavaSource source : JavaSource.ofDriver(side.release().engine())) {
      if (!source.name().endsWith("package-info.java")) {
        files.addDriverSource(
            "harness/" + PomGenerator.getDriverDirectory(side) + "/" + source.getPath(),
            source.text());
        sources.add(source);
      }
    }
    return sources;
  }
}
