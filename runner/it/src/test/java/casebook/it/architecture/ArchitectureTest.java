package casebook.it.architecture;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.simpleName;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import casebook.cli.option.CliEnvironment;
import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.lang.reflect.RecordComponent;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** ArchUnit fails a rule that selects no class, so each rule also shows that its package exists. */
class ArchitectureTest {
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("casebook");

  @Test
  void packagesHaveNoCycles() {
    // A worker's API and its internals refer to each other, and count as one slice.
    slices()
        .matching("casebook.(**)")
        .should()
        .beFreeOfCycles()
        .check(CLASSES.that(not(resideInAPackage("casebook.worker.."))));
  }

  @Test
  void nothingOutsideAnEnginesSupportDependsOnIt() {
    for (String support : List.of("casebook.engine.spark..", "casebook.engine.duckdb..")) {
      assertThat(CLASSES.that(resideInAPackage(support))).as(support).isNotEmpty();
      noClasses()
          .that()
          .resideOutsideOfPackage(support)
          .should()
          .dependOnClassesThat()
          .resideInAPackage(support)
          .check(CLASSES);
    }
  }

  @Test
  void theCliOnlyParsesAndPrints() {
    noClasses()
        .that()
        .resideInAPackage("casebook.cli..")
        .should()
        .dependOnClassesThat(
            resideInAnyPackage(
                    "casebook.execute..",
                    "casebook.provision..",
                    "casebook.verify..",
                    "casebook.engine..",
                    "casebook.worker..")
                .or(simpleName("Judge"))
                .or(simpleName("ResultComparator"))
                .or(simpleName("AtomicFiles"))
                .or(simpleName("AtomicDirectory")))
        .orShould()
        .callMethodWhere(
            describe(
                "changes a file",
                call ->
                    call.getTargetOwner().isEquivalentTo(Files.class)
                        && call.getName().matches("(write|create|delete|move|copy).*")))
        .check(CLASSES);
  }

  @Test
  void resultsAndReportsDoNotDependOnExecution() {
    noClasses()
        .that()
        .resideInAnyPackage("casebook.results..", "casebook.reports..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("casebook.execute..", "casebook.provision..", "casebook.commands..")
        .check(CLASSES);
  }

  @Test
  void theJudgeIsPure() {
    noClasses()
        .that()
        .resideInAPackage("casebook.judge")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("casebook.execute..", "casebook.provision..", "java.io", "java.nio..")
        .check(CLASSES);
  }

  @Test
  void aJsonRecordNamesEveryKeyExplicitly() {
    List<RecordComponent> components =
        CLASSES.stream()
            .filter(JavaClass::isRecord)
            .map(type -> List.of(type.reflect().getRecordComponents()))
            .filter(record -> record.stream().anyMatch(ArchitectureTest::hasJsonAnnotation))
            .flatMap(List::stream)
            .toList();
    assertThat(components).isNotEmpty().allMatch(ArchitectureTest::hasJsonAnnotation);
  }

  @Test
  void nothingSleepsAndOnlyTheTerminalPrints() {
    noClasses().should().callMethod(Thread.class, "sleep", long.class).check(CLASSES);
    noClasses()
        .that()
        .doNotBelongToAnyOf(CliEnvironment.class)
        .should()
        .accessField(System.class, "out")
        .check(CLASSES);
  }

  private static boolean hasJsonAnnotation(RecordComponent component) {
    return Stream.of(JsonProperty.class, JsonUnwrapped.class, JsonIgnore.class)
        .anyMatch(component.getAccessor()::isAnnotationPresent);
  }
}
