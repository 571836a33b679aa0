package casebook.junit;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import casebook.io.AtomicFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.opentest4j.AssertionFailedError;
import org.opentest4j.IncompleteExecutionException;

class CasesTest {
  private static final String CONFIRMED = "return old ? \"wrong\" : \"right\";";

  @TempDir Path directory;

  @Test
  void casesShareWorkers() throws Throwable {
    List<String> ids = List.of("a", "b", "c");
    ids.forEach(id -> writeCase(id, CONFIRMED));
    List<DynamicTest> tests = createCases().tests().toList();
    assertThat(tests).extracting(DynamicTest::getDisplayName).isEqualTo(ids);
    assertThat(directory.resolve("runs")).doesNotExist();

    for (DynamicTest test : tests) {
      test.getExecutable().execute();
    }
    assertThat(readRunLog()).hasSize(6);
    assertThat(readRunLog().stream().map(run -> run.substring(2)).distinct()).hasSize(2);
  }

  @Test
  void aTestThatIsRunAgainStartsOnlyItsCase() throws Throwable {
    List.of("a", "b", "c").forEach(id -> writeCase(id, CONFIRMED));
    createCases().tests().toList().get(1).getExecutable().execute();
    assertThat(readRunLog()).hasSize(2).allMatch(run -> run.startsWith("b "));
  }

  @Test
  void disagreementIsAFailureAndOtherProblemsAreErrors() {
    writeCase("still-wrong", "return \"wrong\";");
    writeCase("dies", "System.exit(7); return null;");
    AtomicFiles.write(directory.resolve("cases/misspelt/case.yaml"), "titel: A test case\n");
    Map<String, Throwable> thrown =
        createCases()
            .tests()
            .collect(
                toMap(
                    DynamicTest::getDisplayName,
                    test -> catchThrowable(test.getExecutable()::execute)));

    assertThat(thrown.get("still-wrong"))
        .hasMessageContaining("still-wrong is not-fixed: the fixed side on plain:2.0.0")
        .isInstanceOfSatisfying(
            AssertionFailedError.class,
            failure -> {
              assertThat(failure.getExpected().getValue()).isEqualTo("[right]");
              assertThat(failure.getActual().getValue()).isEqualTo("[wrong]");
            });
    assertThat(thrown.get("dies"))
        .isNotInstanceOfAny(AssertionError.class, IncompleteExecutionException.class)
        .hasMessageContainingAll("dies is could-not-run", "status 7");
    assertThat(thrown.get("misspelt"))
        .isNotInstanceOfAny(AssertionError.class, IncompleteExecutionException.class)
        .hasMessageContainingAll("case.yaml:1", "titel");
  }

  @Test
  void invalidSelectionIsAnError() throws IOException {
    assertThatThrownBy(createCases()::tests).hasMessageContaining("no such directory of cases");
    Files.createDirectory(directory.resolve("cases"));
    assertThatThrownBy(createCases()::tests).hasMessageContaining("holds no case");
    List.of("a", "b").forEach(id -> writeCase(id, CONFIRMED));
    assertThatThrownBy(createCases().only("c")::tests).hasMessageContaining("`c`");
    assertThat(createCases().only("b").tests())
        .extracting(DynamicTest::getDisplayName)
        .containsExactly("b");
  }

  private Cases createCases() {
    return Cases.in(directory.resolve("cases")).jobs(1).logsTo(directory.resolve("logs"));
  }

  /** A line for each run: its case, and its worker's process. */
  private List<String> readRunLog() throws IOException {
    return Files.readAllLines(directory.resolve("runs"));
  }

  private void writeCase(String id, String body) {
    Path cases = directory.resolve("cases");
    AtomicFiles.write(cases.resolve("fixtures/engines/plain.yaml"), "driver: library\n");
    AtomicFiles.write(
        cases.resolve(id + "/case.yaml"),
        "{title: A test case, engine: plain, failing: {version: 1.0.0}, fixed: {version: 2.0.0},"
            + " symptom: {rows: [[wrong]]}, expected: {rows: [[right]]}}");
    AtomicFiles.write(
        cases.resolve(id + "/Repro.java"),
        """
        import java.nio.file.*;
        public class Repro {
          public Object observe(casebook.worker.Context context) throws Exception {
            Files.writeString(Path.of("%s"), "%s " + ProcessHandle.current().pid() + "\\n",
                StandardOpenOption.CREATE, StandardOpenOption.APPEND);
            boolean old = context.version().startsWith("1.");
            %s
          }
        }
        """
            .formatted(directory.resolve("runs"), id, body));
  }
}
