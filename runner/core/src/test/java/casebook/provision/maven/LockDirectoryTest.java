package casebook.provision.maven;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import casebook.io.AtomicFiles;
import casebook.io.InvalidInputException;
import casebook.model.Version;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LockDirectoryTest {
  private static final String KEY_1 = "1".repeat(32);
  private static final String KEY_2 = "2".repeat(32);
  private static final String KEY_3 = "3".repeat(32);
  private static final LockedJar ENGINE_1 = new LockedJar("test:engine:1.0", "a".repeat(64));
  private static final LockedJar ENGINE_2 = new LockedJar("test:engine:2.0", "b".repeat(64));
  private static final LockedJar LIBRARY = new LockedJar("org.test:lib:1:tests", "c".repeat(64));
  private static final LockedJar ENGINE_3 = new LockedJar("test:engine:3.0", "d".repeat(64));

  private static final String FORMAT_1 =
      """
      # format 1. Written by `casebook fetch --lock`.
      # set RELEASE DIGEST-OF-COORDINATES JARS-IN-ORDER, and jar NUMBER SHA-256 COORDINATES
      set 1.0 11111111111111111111111111111111 1-2
      set 2.0 22222222222222222222222222222222 3 2
      jar 1 aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa test:engine:1.0
      jar 2 cccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccc org.test:lib:1:tests
      jar 3 bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb test:engine:2.0
      """;
  private static final String FORMAT_2 =
      """
      # format 2. Written by `casebook fetch --lock`: SHA-256 and coordinates, in class path order.
      jars 2
      aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa test:engine:1.0
      cccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccc org.test:lib:1:tests
      """;

  @TempDir Path root;

  @Test
  void readsFormat1() {
    AtomicFiles.write(root.resolve("engine.lock"), FORMAT_1);

    LockDirectory locks = openLocks();

    assertThat(locks.findClassPath(KEY_1)).contains(List.of(ENGINE_1, LIBRARY));
    assertThat(locks.findClassPath(KEY_2)).contains(List.of(ENGINE_2, LIBRARY));
    assertThat(locks.findClassPath(KEY_3)).isEmpty();
    assertThat(locks.findJar(Path.of("/repository/org/test/lib/1/lib-1-tests.jar")))
        .contains(LIBRARY);
  }

  @Test
  void addsBesideAFormat1FileWithoutChangingIt() {
    AtomicFiles.write(root.resolve("engine.lock"), FORMAT_1);

    openLocks().add(new Version("3.0"), KEY_3, List.of(ENGINE_3, LIBRARY));

    assertThat(root.resolve("engine.lock")).hasContent(FORMAT_1);
    assertThat(openLocks().findClassPath(KEY_1)).contains(List.of(ENGINE_1, LIBRARY));
    assertThat(openLocks().findClassPath(KEY_3)).contains(List.of(ENGINE_3, LIBRARY));
  }

  @Test
  void writesAndReadsFormat2() {
    openLocks().add(new Version("1.0-rc1"), KEY_1, List.of(ENGINE_1, LIBRARY));

    assertThat(root.resolve("engine/1.0-rc1-" + KEY_1 + ".lock")).hasContent(FORMAT_2);
    assertThat(openLocks().findClassPath(KEY_1)).contains(List.of(ENGINE_1, LIBRARY));
    assertThat(openLocks().findJar(Path.of("/repository/test/engine/1.0/engine-1.0.jar")))
        .contains(ENGINE_1);
    assertThat(openLocks().findJar(Path.of("/repository/test/engine/2.0/engine-2.0.jar")))
        .isEmpty();
  }

  @Test
  void branchesThatAddReleasesMergeWithoutConflict() throws Exception {
    runGit("init", "--initial-branch=main");
    commitLock("1.0", KEY_1, List.of(ENGINE_1, LIBRARY));
    runGit("branch", "feature");
    // Both branches add 2.0, and each adds a different release after it.
    commitLock("2.0", KEY_2, List.of(ENGINE_2, LIBRARY));
    commitLock("3.0", KEY_3, List.of(ENGINE_3, LIBRARY));
    runGit("checkout", "feature");
    LockedJar engine4 = new LockedJar("test:engine:3.1", "e".repeat(64));
    commitLock("3.1", "4".repeat(32), List.of(engine4, LIBRARY));
    commitLock("2.0", KEY_2, List.of(ENGINE_2, LIBRARY));

    runGit("merge", "--no-edit", "main");

    LockDirectory merged = openLocks();
    merged.validate();
    assertThat(merged.findClassPath(KEY_1)).contains(List.of(ENGINE_1, LIBRARY));
    assertThat(merged.findClassPath(KEY_2)).contains(List.of(ENGINE_2, LIBRARY));
    assertThat(merged.findClassPath(KEY_3)).contains(List.of(ENGINE_3, LIBRARY));
    assertThat(merged.findClassPath("4".repeat(32))).contains(List.of(engine4, LIBRARY));
  }

  @Test
  void rejectsTwoHashesForOneJar() {
    List<LockedJar> conflicting = List.of(new LockedJar(LIBRARY.coordinates(), "f".repeat(64)));
    openLocks().add(new Version("1.0"), KEY_1, List.of(ENGINE_1, LIBRARY));
    Path secondFile = root.resolve("engine/2.0-" + KEY_2 + ".lock");

    assertThatThrownBy(() -> openLocks().add(new Version("2.0"), KEY_2, conflicting))
        .isInstanceOf(InvalidInputException.class);
    assertThat(secondFile).doesNotExist();

    // A merge can produce the conflict that add() rejects.
    LockFile.write(secondFile, conflicting);
    assertThatThrownBy(() -> openLocks().validate())
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContainingAll(LIBRARY.coordinates(), "1.0-" + KEY_1, "2.0-" + KEY_2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "format 1|format 2|:1: not a lock of format 1",
        "1-2|1-9|:3: no jar line for 1-9",
        "test:engine:2.0|test:..:1|:7: `test:..:1` is not of the form",
        "jar 3|jar 2|:7: duplicate jar entry 2",
        "jar 3|=======|:4: no jar line for 3"
      })
  void reportsTheMalformedLineOfFormat1(String target, String replacement, String message) {
    AtomicFiles.write(root.resolve("engine.lock"), FORMAT_1.replace(target, replacement));

    assertThatThrownBy(this::openLocks)
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining("engine.lock" + message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "format 2|format 3|:1: not a lock of format 2",
        "jars 2|jars 3|:2: the jar count does not match",
        "test:engine:1.0|test:..:1|:3: `test:..:1` is not of the form",
        "cc org|cG org|is not a SHA-256",
        "c org|c:org|:4: expected `SHA-256 COORDINATES`"
      })
  void reportsTheMalformedLineOfFormat2(String target, String replacement, String message) {
    AtomicFiles.write(
        root.resolve("engine/1.0-" + KEY_1 + ".lock"), FORMAT_2.replace(target, replacement));

    assertThatThrownBy(() -> openLocks().findClassPath(KEY_1))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void rejectsALockFileWithoutAKeyInItsName() {
    AtomicFiles.write(root.resolve("engine/1.0.lock"), FORMAT_2);

    assertThatThrownBy(this::openLocks)
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining("1.0.lock");
  }

  private LockDirectory openLocks() {
    return new LockDirectory(root.resolve("engine"));
  }

  private void commitLock(String version, String key, List<LockedJar> classPath) throws Exception {
    openLocks().add(new Version(version), key, classPath);
    runGit("add", "--all");
    runGit("commit", "--message", "Lock " + version);
  }

  private void runGit(String... arguments) throws Exception {
    List<String> command =
        new ArrayList<>(
            List.of("git", "-c", "user.name=test", "-c", "user.email=test@example.com"));
    command.addAll(List.of(arguments));
    ProcessBuilder builder =
        new ProcessBuilder(command).directory(root.toFile()).redirectErrorStream(true);
    // Isolates git from the developer's configuration, and from a hook that runs the tests.
    builder.environment().keySet().removeIf(name -> name.startsWith("GIT_"));
    builder
        .environment()
        .putAll(Map.of("GIT_CONFIG_GLOBAL", "/dev/null", "GIT_CONFIG_NOSYSTEM", "1"));
    Process git = builder.start();
    List<String> output = git.inputReader().lines().toList();
    assertThat(git.waitFor()).as("%s: %s", command, output).isZero();
  }
}
