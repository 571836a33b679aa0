package casebook.dist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests the last commit, which is what a clone gets. */
class CloneTest {
  @TempDir Path directory;

  @Test
  void buildsOnceForTwoLaunchersAndConfirmsTheFoundingCases() throws Exception {
    assumeTrue(Files.exists(Program.HOME.resolve(".git")), "these sources are not a git checkout");
    Path clone = directory.resolve("my clone");
    Program.run(directory, "git", "clone", "--quiet", Program.HOME.toUri(), clone).assertSuccess();
    Path launcher = clone.resolve("casebook");
    Path lock = Files.createDirectories(clone.resolve("runner/cli/target")).resolve("lock");
    Program killed = Program.start(directory, Map.of(), "true");
    killed.awaitResult();
    Files.createSymbolicLink(lock, Path.of(String.valueOf(killed.process().pid())));

    Program first = Program.start(directory, Map.of(), launcher, "verify", "--tag", "founding");
    Program second = Program.start(directory, Map.of(), launcher, "--version");

    assertThat(first.awaitResult().assertSuccess() + second.awaitResult().assertSuccess())
        .containsOnlyOnce("Building Casebook")
        .contains("\n6 confirmed (", "casebook " + Program.VERSION);
    assertThat(Files.isSymbolicLink(lock)).isFalse();
    assertThat(Program.run(clone, "git", "status", "--porcelain").assertSuccess()).isEmpty();
    assertThat(readClassPathNames(clone))
        .as("built without tests")
        .isEqualTo(readClassPathNames(Program.HOME));
  }

  private static List<Path> readClassPathNames(Path checkout) throws IOException {
    return Stream.of(Files.readString(checkout.resolve("runner/cli/target/class-path")).split(":"))
        .map(jar -> Path.of(jar).getFileName())
        .toList();
  }
}
