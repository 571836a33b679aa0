package casebook.provision.jdk;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import casebook.io.AtomicFiles;
import casebook.io.Digest;
import casebook.model.Host;
import casebook.model.Jdk;
import casebook.model.ProgressListener;
import casebook.provision.LocalServer;
import casebook.provision.cache.Cache;
import dev.jbang.devkitman.util.OsUtils;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Uses a major version that no machine has, and stub JDK directories. */
class JdkLocatorTest {
  private static final int MAJOR = 91;

  private static final Platform APPLE_SILICON = new Platform(OsUtils.OS.mac, OsUtils.Arch.aarch64);

  @TempDir Path home;
  private Platform platform = new Platform(OsUtils.OS.linux, OsUtils.Arch.x64);
  private final List<String> messages = new ArrayList<>();

  @Test
  void findsAJdkInConventionalLocations() throws Exception {
    Path jdk = createStubJdk(home.resolve(".sdkman/candidates/java/91.0.1-tem"));
    assertThat(createLocator(Map.of(), true, null).get(MAJOR).home()).isEqualTo(jdk);
    Path named = createStubJdk(home.resolve("mine"));
    assertThat(
            createLocator(Map.of("JAVA_HOME_91_X64", named.toString()), true, null)
                .get(MAJOR)
                .home())
        .isEqualTo(named);
    assertThat(messages).isEmpty();
  }

  @Test
  void skipsAJre() throws Exception {
    Files.delete(createStubJdk(home.resolve(".jdks/jre")).resolve("bin/javac"));
    assertThatThrownBy(() -> createLocator(Map.of(), true, null).get(MAJOR))
        .hasMessage(
            "no JDK 91 was found, and downloads are off; install JDK 91 and set JAVA_HOME_91 to its directory");
  }

  @Test
  void installsWithCondaAndIgnoresAnIncompleteInstall() throws Exception {
    Map<String, String> path = Map.of("PATH", home.resolve("bin").toString());
    String copy =
        "#!/bin/sh\necho \"$@\"\nmkdir -p \"$5/lib\" && cp -R '"
            + createStubJdk(home.resolve("package"))
            + "' \"$5/lib/jvm\"\n";
    writeExecutable(home.resolve("bin/conda"), copy + "exit 1");
    assertThatThrownBy(() -> createLocator(path, false, null).get(MAJOR))
        .hasMessageContaining("conda failed, see");
    assertThat(createLocator(path, true, null).find(MAJOR)).isEmpty();

    messages.clear();
    writeExecutable(home.resolve("bin/conda"), copy);
    assertThat(createLocator(path, false, null).get(MAJOR).home())
        .isEqualTo(home.resolve("cache/jdks/91/lib/jvm"));
    assertThat(home.resolve("cache/jdks/91.log"))
        .content()
        .contains("--channel conda-forge openjdk=91");
    assertThat(messages).singleElement().asString().startsWith("No JDK 91 found; installing it in");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  @EnabledOnOs(OS.LINUX)
  void installsFromTheVendorWithoutConda(boolean inlineChecksum) throws Exception {
    try (LocalServer server = new LocalServer()) {
      String hash = publishArchive(server);
      server.files.put("/sha256.txt", (hash + "  jdk.tar.gz\n").getBytes(UTF_8));
      publishIndex(server, inlineChecksum ? hash : "", server.getUrl() + "/sha256.txt");
      Jdk jdk = createLocator(Map.of(), false, server).get(MAJOR);
      assertThat(jdk.home()).isEqualTo(home.resolve("cache/jdks/91"));
      assertThat(jdk.getJavaExecutable()).isExecutable();
      assertThat(server.requests.get(0)).contains("version=91", "architecture=x64");
    }
  }

  @ParameterizedTest
  @CsvSource({"'', has no checksum for jdk.tar.gz", "00ff, but its vendor published 00ff"})
  void rejectsAnArchiveWithoutAMatchingChecksum(String checksum, String message) throws Exception {
    try (LocalServer server = new LocalServer()) {
      publishArchive(server);
      publishIndex(server, checksum, "");
      assertThatThrownBy(() -> createLocator(Map.of(), false, server).get(MAJOR))
          .hasMessageContaining(message);
      assertThat(home.resolve("cache/jdks/91")).doesNotExist();
    }
  }

  @ParameterizedTest
  @CsvSource({"8, x64", "17, aarch64"})
  void requestsAnX64BuildOfJdk8AloneOnAppleSilicon(int major, String architecture)
      throws Exception {
    try (LocalServer server = new LocalServer()) {
      VendorJdkInstaller installer =
          new VendorJdkInstaller(server.getUrl(), APPLE_SILICON, home.resolve("download.tar.gz"));
      assertThatThrownBy(() -> installer.install(major, home.resolve("jdk")))
          .isInstanceOf(IOException.class);
      assertThat(server.requests.get(0))
          .contains("operating_system=mac", "architecture=" + architecture);
    }
  }

  @Test
  void skipsAnArmJdk8OnAppleSilicon() {
    Path arm = createStubJdk(home.resolve(".jdks/a"));
    AtomicFiles.write(arm.resolve("release"), "JAVA_VERSION=\"1.8.0\"\nOS_ARCH=\"aarch64\"\n");
    Path x64 = createStubJdk(home.resolve(".jdks/b"));
    AtomicFiles.write(x64.resolve("release"), "JAVA_VERSION=\"1.8.0\"\nOS_ARCH=\"x86_64\"\n");
    assertThat(createLocator(Map.of(), true, null).find(8)).contains(new Jdk(8, arm));
    platform = APPLE_SILICON;
    assertThat(createLocator(Map.of(), true, null).find(8)).contains(new Jdk(8, x64));
  }

  /** Returns the archive's SHA-256. */
  private String publishArchive(LocalServer server) throws Exception {
    createStubJdk(home.resolve("jdk-91"));
    Path archive = home.resolve("jdk.tar.gz");
    assertThat(
            new ProcessBuilder("tar", "-czf", archive.toString(), "-C", home.toString(), "jdk-91")
                .start()
                .waitFor())
        .isZero();
    server.files.put("/jdk.tar.gz", Files.readAllBytes(archive));
    return Digest.sha256(archive);
  }

  private static void publishIndex(LocalServer server, String checksum, String checksumUrl) {
    server.files.put(
        "/packages",
        """
        {"result": [{"links": {"pkg_info_uri": "%s/ids/1"}}]}"""
            .formatted(server.getUrl())
            .getBytes(UTF_8));
    server.files.put(
        "/ids/1",
        """
        {"result": [{"filename": "jdk.tar.gz", "direct_download_uri": "%s/jdk.tar.gz",
                     "checksum": "%s", "checksum_uri": "%s"}]}"""
            .formatted(server.getUrl(), checksum, checksumUrl)
            .getBytes(UTF_8));
  }

  private JdkLocator createLocator(
      Map<String, String> environment, boolean offline, LocalServer vendors) {
    ProgressListener progress =
        new ProgressListener() {
          @Override
          public void onMessage(String line) {
            messages.add(line);
          }
        };
    return new JdkLocator(
        new Host(home, environment),
        new Cache(home.resolve("cache")),
        offline,
        progress,
        platform,
        vendors == null ? "" : vendors.getUrl());
  }

  private static Path createStubJdk(Path directory) {
    writeExecutable(directory.resolve("bin/java"), "#!/bin/sh\n");
    writeExecutable(directory.resolve("bin/javac"), "#!/bin/sh\n");
    AtomicFiles.write(directory.resolve("release"), "JAVA_VERSION=\"91.0.1\"\n");
    return directory;
  }

  private static void writeExecutable(Path file, String text) {
    AtomicFiles.write(file, text);
    assertThat(file.toFile().setExecutable(true)).isTrue();
  }
}
