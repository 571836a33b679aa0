package casebook.it.e2e.execution;

import static casebook.it.support.FileRepository.getJarPath;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import casebook.io.AtomicFiles;
import casebook.io.TextFiles;
import casebook.it.support.CliFixture;
import casebook.it.support.FileRepository;
import casebook.worker.internal.Directories;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LocksTest {
  @TempDir Path directory;
  private FileRepository repository;
  private CliFixture cli;
  private Path lockFile;

  @BeforeEach
  void lockTwoReleases() throws Exception {
    repository = new FileRepository(directory);
    repository.publish("engine", "1.0.0", "part:[1,)");
    repository.publish("engine", "2.0.0", "part:1");
    repository.publish("part", "1");
    repository.writeMetadata("part", "1");
    cli =
        FileRepository.writeEngineCase(
            new CliFixture(directory), "bug", CliFixture.CONFIRMING_BODY, "");
    cli.host = repository.host("");

    assertThat(fetch("--lock").out()).contains("2 sets of jars locked, 2 of them now");
    lockFile = TextFiles.walk(cli.cases.resolve("fixtures/locks/plain"), 1).get(0);
  }

  @Test
  void lockListsJarsInOrderAndIsIdempotent() throws Exception {
    String text = Files.readString(lockFile);
    String hash =
        HexFormat.of()
            .formatHex(
                MessageDigest.getInstance("SHA-256")
                    .digest(
                        Files.readAllBytes(repository.served.resolve(getJarPath("part", "1")))));
    assertThat(text).endsWith(" test:engine:1.0.0\n" + hash + " test:part:1\n");
    assertThat(fetch("--lock").out()).contains("0 of them now");
    assertThat(lockFile).hasContent(text);
  }

  @Test
  void lockPinsAVersionRangeAndAllowsOfflineRuns() throws Exception {
    repository.publish("part", "2");
    repository.writeMetadata("part", "1", "2");
    Directories.delete(repository.cache);
    assertThat(cli.runOnCases("verify", "--offline").status()).isEqualTo(3);

    assertThat(fetch().status()).isZero();
    assertThat(repository.getCachedJar("part", "1")).exists();
    assertThat(repository.getCachedJar("part", "2")).doesNotExist();
    Directories.delete(repository.served);
    assertThat(cli.runOnCases("verify", "--offline", "--json").getVerdicts())
        .containsEntry("bug", "confirmed");
  }

  @Test
  void corruptJarWithSameSizeAndTimeIsDetectedAndRepaired() throws Exception {
    Path jar = repository.getCachedJar("part", "1");
    // Wait until the hashes are cached, since only a cached hash can hide a change.
    await()
        .until(
            () ->
                fetch().status() == 0
                    && TextFiles.walk(repository.cache.resolve("hashes"), 1).size() == 3);
    FileTime modified = Files.getLastModifiedTime(jar);
    Files.write(jar, readWithFlippedBit(jar));
    Files.setLastModifiedTime(jar, modified);

    CliFixture.Result result = cli.runOnCases("verify", "--offline");
    assertThat(result.status()).isEqualTo(3);
    assertThat(result.out()).contains("could-not-run", jar + " differs from its lock");
    assertThat(fetch().err()).contains("part-1.jar", "replacing it");
    assertThat(jar).hasSameBinaryContentAs(repository.served.resolve(getJarPath("part", "1")));
  }

  @Test
  void lockedJarIsVerifiedInAnUnlockedClassPath() throws Exception {
    repository.publish("extra", "1");
    Files.writeString(
        cli.cases.resolve("bug/case.yaml"),
        "dependencies: ['test:extra:1']\n",
        StandardOpenOption.APPEND);
    Path jar = repository.getCachedJar("part", "1");
    Files.write(jar, readWithFlippedBit(jar));
    assertThat(cli.runOnCases("verify").out()).contains(jar + " differs from its lock");
  }

  @Test
  void downloadWithWrongHashIsRejectedAndDeleted() throws Exception {
    repository.put(
        getJarPath("part", "1"), readWithFlippedBit(repository.getCachedJar("part", "1")));
    Directories.delete(repository.cache);
    CliFixture.Result result = fetch();
    assertThat(result.status()).isEqualTo(3);
    assertThat(result.err()).contains("the repository's test:part:1 differs from its lock");
    assertThat(repository.getCachedJar("part", "1")).doesNotExist();
  }

  @Test
  void localRepositoryJarIsUsedIfItMatchesAndIsNeverModified() throws Exception {
    Path localJar = repository.home.resolve(".m2/repository").resolve(getJarPath("part", "1"));
    AtomicFiles.write(localJar, Files.readAllBytes(repository.getCachedJar("part", "1")));
    Directories.delete(repository.cache);
    assertThat(fetch().status()).isZero();
    assertThat(repository.getCachedJar("part", "1")).doesNotExist();

    byte[] patched = readWithFlippedBit(localJar);
    Files.write(localJar, patched);
    assertThat(cli.runOnCases("verify", "--offline").out())
        .contains(localJar + " differs from its lock");
    assertThat(fetch().status()).isZero();
    assertThat(repository.getCachedJar("part", "1")).exists();
    assertThat(localJar).hasBinaryContent(patched);
  }

  @Test
  void lockHashesThePublishedJarAndNotALocalBuild() throws Exception {
    String text = Files.readString(lockFile);
    AtomicFiles.write(
        repository.home.resolve(".m2/repository").resolve(getJarPath("part", "1")), "built here");
    Directories.delete(repository.cache);
    Files.delete(lockFile);
    assertThat(fetch("--lock").status()).isZero();
    assertThat(lockFile).hasContent(text);
  }

  @Test
  void malformedLockIsRejectedWithItsLine() throws Exception {
    Files.writeString(lockFile, Files.readString(lockFile).replace("test:part:1", "test:..:1"));
    assertThat(cli.runOnCases("verify").out()).contains("could-not-run", lockFile + ":4: ");
    CliFixture.Result result = fetch();
    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains(lockFile + ":4: ");
  }

  @Test
  void fetchRejectsTwoHashesForOneJar() throws Exception {
    Files.writeString(
        lockFile, Files.readString(lockFile).replaceFirst("\\w{64}(?= test:part)", "0".repeat(64)));
    for (CliFixture.Result result : List.of(fetch(), fetch("--lock"))) {
      assertThat(result.status()).isEqualTo(2);
      assertThat(result.err()).contains("conflicting SHA-256 for test:part:1");
    }
  }

  private CliFixture.Result fetch(String... arguments) {
    return cli.run(
        Stream.concat(Stream.of("fetch", "--cases", cli.cases.toString()), Stream.of(arguments))
            .toArray(String[]::new));
  }

  private static byte[] readWithFlippedBit(Path file) throws IOException {
    byte[] bytes = Files.readAllBytes(file);
    bytes[bytes.length / 2] ^= 1;
    return bytes;
  }
}
