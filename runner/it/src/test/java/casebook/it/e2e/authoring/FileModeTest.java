package casebook.it.e2e.authoring;

import static org.assertj.core.api.Assertions.assertThat;

import casebook.io.AtomicFiles;
import casebook.it.support.CliFixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileModeTest {
  @TempDir Path directory;

  @Test
  void recordKeepsTheModeOfCaseYaml() throws IOException {
    CliFixture cli =
        new CliFixture(directory)
            .writePlainCase("draft", CliFixture.CONFIRMING_BODY, "")
            .write(
                "draft/case.yaml",
                "title: t\nengine: plain\nfailing: {version: 1.0.0}\nfixed: {version: 2.0.0}\n");
    Path file = cli.cases.resolve("draft/case.yaml");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));

    assertThat(cli.runOnCases("record", "draft").status()).isZero();

    assertThat(file).content().contains("symptom:");
    assertThat(getMode(file)).isEqualTo("rw-------");
  }

  @Test
  void anAtomicWriteKeepsASymbolicLinkAndTheModeOfItsTarget() throws IOException {
    Path target = Files.writeString(directory.resolve("target"), "old");
    Files.setPosixFilePermissions(target, PosixFilePermissions.fromString("rw-rw----"));
    Path link = Files.createSymbolicLink(directory.resolve("link"), target);

    AtomicFiles.write(link, "new");

    assertThat(link).isSymbolicLink();
    assertThat(target).hasContent("new");
    assertThat(getMode(target)).isEqualTo("rw-rw----");
  }

  private static String getMode(Path file) throws IOException {
    return PosixFilePermissions.toString(Files.getPosixFilePermissions(file));
  }
}
