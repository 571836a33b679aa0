package casebook.commands.export;

import casebook.io.TextFiles;
import casebook.model.Case;
import casebook.model.JavaSource;
import casebook.model.Side;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The layout of a SQL case: a test that calls the engine itself, and one file with the classes that
 * the test references. The test comes from a template in the driver's directory.
 */
final class SingleModuleLayout implements ProjectLayout {
  private static final String TEMPLATE = "ReproTest.java.template";
  private static final String PACKAGE = "repro";
  private static final String SOURCE_DIRECTORY = "src/test/java/" + PACKAGE + "/";
  private static final String FIXED_TEST = "FixedReproTest";

  private final Case testCase;

  SingleModuleLayout(Case testCase) {
    this.testCase = testCase;
  }

  static boolean supports(Case testCase) {
    return Files.isRegularFile(getTemplate(testCase))
        && Stream.of(testCase.getFailingSide(), testCase.getFixedSide())
            .allMatch(side -> JavaSource.of(side).isEmpty() && side.prepare() == null);
  }

  @Override
  public void addSources(ProjectFiles files) throws IOException {
    List<JavaSource> driverSources = JavaSource.ofDriver(testCase.getEngine());
    List<JavaSource> tests = new ArrayList<>();
    tests.add(generateTest(testCase.getFailingSide(), TestSourceGenerator.CLASS_NAME, files));
    if (!testCase.isReleaseCase()) {
      tests.add(generateTest(testCase.getFixedSide(), FIXED_TEST, files));
    }
    for (JavaSource test : tests) {
      files.addText(SOURCE_DIRECTORY + test.name(), merge(List.of(test)));
    }
    files.addDriverSource(
        SOURCE_DIRECTORY + "ReproSupport.java",
        "// Converts the engine's values to text and compares results. Nothing here is specific to the bug.\n"
            + merge(SourceClosure.compute(tests, driverSources)));
  }

  @Override
  public Map<String, String> generatePoms(PomGenerator poms) {
    String fixedTest = testCase.isReleaseCase() ? TestSourceGenerator.CLASS_NAME : FIXED_TEST;
    return Map.of("pom.xml", poms.generateSingleModule(testCase, fixedTest));
  }

  @Override
  public String describePaths() {
    return "| `"
        + SOURCE_DIRECTORY
        + "ReproTest.java` | The settings, the SQL, and the wrong and the expected result |\n"
        + (testCase.isReleaseCase()
            ? ""
            : "| `" + SOURCE_DIRECTORY + FIXED_TEST + ".java` | The same test with the fix |\n")
        + "| `"
        + SOURCE_DIRECTORY
        + "ReproSupport.java` | Generic code that converts values to text and compares results |\n"
        + "| `target/failing/surefire-reports/` | After a run, the engine's output |\n";
  }

  private JavaSource generateTest(Side side, String className, ProjectFiles files)
      throws IOException {
    String template = TextFiles.read(getTemplate(testCase));
    return new JavaSource(
        className + ".java",
        new TestSourceGenerator(
                side, testCase.claim(), files.addData(side), files.createExpressions(true))
            .generateFromTemplate(template, className));
  }

  private static String merge(List<JavaSource> sources) {
    return SourceMerger.merge(
        PACKAGE,
        sources.stream().map(JavaSource::text).toList(),
        SingleModuleLayout::relocateImport);
  }

  /** Every merged class is in {@link #PACKAGE}, so only an import of a member remains necessary. */
  private static String relocateImport(String declaration) {
    String relocated = declaration.replaceFirst(" casebook(\\.[a-z]\\w*)+\\.", " " + PACKAGE + ".");
    return relocated.matches("import " + PACKAGE + "\\.\\w+;") ? "" : relocated;
  }

  private static Path getTemplate(Case testCase) {
    return testCase.getEngine().driver().resolve(TEMPLATE);
  }
}
