package casebook.commands.author;

import casebook.io.Template;
import casebook.io.TextFiles;
import casebook.model.Case;
import casebook.model.Engine;
import casebook.model.JavaSource;
import casebook.model.Release;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;

/** Generates the files of a new case, which runs unedited but has no bug and no answers yet. */
final class CaseTemplate {
  private static final String SQL =
      """
      -- Only the last statement's result is observed; earlier statements set up.
      -- ${data} is a copy of the case's data directory, and ${tmp} is a scratch directory.
      SELECT 1;
      """;
  private static final String JAVA =
      """
      import casebook.worker.Context;

      public class Repro {
        public void setUp(Context context) throws Exception {
          // context.data() is a copy of the case's data directory, and context.tmp() is a scratch directory.
        }

        /** Returns the engine's values, such as a list of rows, and never pass or fail. */
        public Object observe(Context context) throws Exception {
          return {{value}};
        }
      }
      """;
  private static final String SUBJECT =
      """
      final class Subject {
        static int answer() {
          return 1; // The code {{state}}
        }
      }
      """;
  private static final String README =
      """
      # {{title}}

      ## Symptom

      ## Cause

      ## Fix

      ## Lesson
      """;

  private CaseTemplate() {}

  /**
   * Returns the files by name. The same release for both sides gives a code case.
   *
   * @param useJava whether the script is Java even if the engine runs SQL
   */
  static Map<String, String> generateFiles(
      String title, Release failing, Release fixed, boolean useJava) {
    Engine engine = failing.engine();
    boolean isCodeCase = failing.equals(fixed);
    Map<String, String> files = new LinkedHashMap<>();
    files.put(Case.FILE, generateYaml(title, failing, fixed));
    if (useJava || isCodeCase || JavaSource.sqlEntry(engine).isEmpty()) {
      Path driverTemplate = engine.driver().resolve("Repro.java.template");
      files.put(
          "Repro.java",
          Template.render(
              Files.exists(driverTemplate) ? TextFiles.read(driverTemplate) : JAVA,
              Map.of("value", isCodeCase ? "Subject.answer()" : "1")));
    } else {
      files.put("repro.sql", SQL);
    }
    if (isCodeCase) {
      files.put("failing/Subject.java", Template.render(SUBJECT, Map.of("state", "with the bug")));
      files.put("fixed/Subject.java", Template.render(SUBJECT, Map.of("state", "with the fix")));
    }
    files.put("README.md", Template.render(README, Map.of("title", title)));
    return files;
  }

  private static String generateYaml(String title, Release failing, Release fixed) {
    boolean isCodeCase = failing.equals(fixed);
    return new CaseYamlWriter()
        .addText("title", title)
        .addText("engine", failing.engine().name())
        .addEmptyList("upstream")
        .addInlineComment("Tickets or links")
        .addEmptyList("tags")
        .addMapping("conf", Map.of())
        .addInlineComment("Engine settings for every side")
        .addSide("failing", failing.version())
        .addInlineComment("Shows the bug" + (isCodeCase ? ", with the sources in failing/" : ""))
        .addSide("fixed", fixed.version())
        .addInlineComment(
            "Gives the right answer" + (isCodeCase ? ", with the sources in fixed/" : ""))
        .addText("symptom", "")
        .addInlineComment("What the failing side gives")
        .addText("expected", "")
        .addInlineComment("The right answer")
        .toString();
  }
}
