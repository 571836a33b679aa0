package casebook.provision;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import casebook.io.AtomicFiles;
import casebook.io.TextFiles;
import casebook.load.CaseRepository;
import casebook.model.Dependency;
import casebook.model.Host;
import casebook.model.Installation;
import casebook.model.ProgressListener;
import casebook.model.ProvisionException;
import casebook.model.Release;
import casebook.model.WorkerKind;
import casebook.provision.cache.Cache;
import casebook.worker.internal.Directories;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProvisionerTest {
  @TempDir Path home;
  private LocalServer server;
  private Path localRepository;
  private List<Path> projectClassPath = List.of();

  @BeforeEach
  void publish() throws Exception {
    server = new LocalServer();
    server.publish(
        "engine",
        "1.0",
        "<dependencies><dependency><groupId>test</groupId><artifactId>part</artifactId><version>1.0</version></dependency></dependencies>"
            + "<repositories><repository><id>declared</id><url>"
            + server.getUrl()
            + "/declared</url></repository></repositories>");
    server.publish("part", "1.0", "");
    writeSettings(server.getUrl(), "");
  }

  @AfterEach
  void stopServer() {
    server.close();
  }

  @Test
  void fetchesThroughTheMirrorAndThenNeedsNoNetwork() throws Exception {
    assertThat(install("1.0", false).jars())
        .extracting(TextFiles::getFileName)
        .containsExactly("engine-1.0.jar", "part-1.0.jar");
    server.requests.clear();
    assertThat(install("1.0", true).jars())
        .hasSize(2)
        .allMatch(jar -> jar.startsWith(home.resolve("cache")));
    assertThat(server.requests).isEmpty();
  }

  @Test
  void ignoresRepositoriesThatPomsDeclare() {
    server.files.remove("/test/part/1.0/part-1.0.jar");
    assertThatThrownBy(() -> install("1.0", false))
        .hasMessage("no repository has test:part:jar:1.0");
    assertThat(server.requests).isNotEmpty().noneMatch(request -> request.contains("declared"));
  }

  @Test
  void sendsCredentials() throws Exception {
    server.authorization =
        "Basic " + Base64.getEncoder().encodeToString("me:hunter2".getBytes(UTF_8));
    assertThatThrownBy(() -> install("1.0", false)).hasMessageContaining("401");
    writeSettings(
        server.getUrl(),
        "<servers><server><id>mirror</id><username>me</username><password>hunter2</password></server></servers>");
    assertThat(install("1.0", false).jars()).hasSize(2);
  }

  @Test
  void usesTheProxy() throws Exception {
    try (LocalServer empty = new LocalServer()) {
      writeSettings(
          empty.getUrl(),
          "<proxies><proxy><protocol>http</protocol><host>127.0.0.1</host><port>"
              + server.getPort()
              + "</port></proxy></proxies>");
      assertThat(install("1.0", false).jars()).hasSize(2);
      assertThat(empty.requests).isEmpty();
    }
  }

  @Test
  void honorsOfflineInSettings() {
    writeSettings(server.getUrl(), "<offline>true</offline>");
    assertThatThrownBy(() -> install("1.0", false)).hasMessageContaining("downloads are off");
    assertThat(server.requests).isEmpty();
  }

  @Test
  void usesJarsFromTheLocalRepository() throws Exception {
    Path jar = home.resolve("elsewhere/test/part/1.0/part-1.0.jar");
    AtomicFiles.write(jar, "local");
    writeSettings(
        server.getUrl(), "<localRepository>" + home.resolve("elsewhere") + "</localRepository>");
    assertThat(install("1.0", false).jars()).contains(jar);
  }

  @Test
  void rejectsAJarWithAWrongChecksum() {
    server.files.put("/test/part/1.0/part-1.0.jar", "changed".getBytes(UTF_8));
    assertThatThrownBy(() -> install("1.0", false))
        .hasMessageContainingAll("test:part", "Checksum validation failed");
    assertThat(home.resolve("cache/repository/test/part/1.0/part-1.0.jar")).doesNotExist();
  }

  @ParameterizedTest
  @ValueSource(ints = {200, 429, 500})
  void anOutageIsNotAMissingReleaseAndTheNextRunWorks(int status) throws Exception {
    server.jarStatus = status;
    server.truncateJars = true;
    assertThat(installExpectingFailure("1.0").getKind()).isEqualTo(ProvisionException.Kind.FAILED);
    server.jarStatus = 200;
    server.truncateJars = false;
    assertThat(install("1.0", false).jars().get(0)).hasContent("the bytes of engine");
  }

  @Test
  void notFoundIsNotCached() throws Exception {
    server.jarStatus = 404;
    assertThat(installExpectingFailure("1.0"))
        .hasMessageStartingWith("no repository has test:engine");
    server.jarStatus = 200;
    assertThat(install("1.0", false).jars()).hasSize(2);
  }

  @Test
  void distinguishesAMissingReleaseFromAnUnpublishedDependency() {
    assertThat(installExpectingFailure("9.9", "test:extra:${version}").getKind())
        .isEqualTo(ProvisionException.Kind.NOT_FOUND);
    assertThat(installExpectingFailure("1.0", "test:extra:${version}").getKind())
        .isEqualTo(ProvisionException.Kind.UNSUPPORTED);
    assertThat(installExpectingFailure("1.0", "test:mistyped:1.0").getKind())
        .isEqualTo(ProvisionException.Kind.NOT_FOUND);
  }

  @Test
  void settingsErrorNamesTheFileWithoutItsContent() {
    writeSettings(
        server.getUrl(), "<servers><server><password>hunter2</passwor></server></servers>");
    assertThat(installExpectingFailure("1.0"))
        .hasMessageContaining("settings.xml")
        .hasMessageNotContaining("hunter2");
  }

  @Test
  void cleanDeletesOnlyCacheEntries() throws Exception {
    AtomicFiles.write(home.resolve("cache/notes.txt"), "mine");
    Path jar = install("1.0", false).jars().get(0);
    assertThat(new Cache(home.resolve("cache")).clean()).isPositive();
    assertThat(jar).doesNotExist();
    assertThat(home.resolve("cache/notes.txt")).exists();

    AtomicFiles.write(home.resolve(".m2/repository/mine.jar"), "mine");
    assertThatThrownBy(() -> new Cache(home.resolve(".m2")).clean())
        .hasMessageContaining("nothing was removed");
  }

  @Test
  void cleanRejectsADirectoryWithAnotherToolsCacheTag() throws Exception {
    Path tag = home.resolve("cache/CACHEDIR.TAG");
    String foreignTag = "Signature: 8a477f597d28d172789f06886806bc55\n# Another tool\n";
    AtomicFiles.write(tag, foreignTag);
    install("1.0", false);
    AtomicFiles.write(home.resolve("cache/classes/Theirs.class"), "theirs");
    assertThatThrownBy(() -> new Cache(home.resolve("cache")).clean())
        .hasMessageContaining("nothing was removed");
    assertThat(home.resolve("cache/classes/Theirs.class")).exists();
    assertThat(tag).hasContent(foreignTag);
  }

  @Test
  void skipsAnInactiveProxy() throws Exception {
    try (LocalServer proxy = new LocalServer()) {
      writeSettings(
          server.getUrl(),
          "<proxies><proxy><active>false</active><protocol>http</protocol><host>127.0.0.1</host><port>"
              + proxy.getPort()
              + "</port></proxy></proxies>");
      assertThat(install("1.0", false).jars()).hasSize(2);
      assertThat(proxy.requests).isEmpty();
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {502, 504})
  void retriesAfterAGatewayError(int status) throws Exception {
    server.transientJarStatuses.add(status);
    assertThat(install("1.0", false).jars()).hasSize(2);
    assertThat(server.transientJarStatuses).isEmpty();
  }

  @Test
  void aMissingPomIsAnErrorAndCachesNoClassPath() throws Exception {
    server.publish("extra", "1.0", formatDependency("transitive"));
    server.publish("transitive", "1.0", "");
    install("1.0", false);
    AtomicFiles.write(home.resolve(".m2/repository/test/extra/1.0/extra-1.0.jar"), "no POM");
    assertThatThrownBy(() -> install("1.0", true, "test:extra:1.0"))
        .hasMessageContaining("downloads are off");
    assertThat(install("1.0", false, "test:extra:1.0").jars())
        .extracting(TextFiles::getFileName)
        .contains("transitive-1.0.jar");

    server.files.remove("/test/transitive/1.0/transitive-1.0.pom");
    Directories.delete(home.resolve("cache"));
    assertThat(installExpectingFailure("1.0", "test:extra:1.0"))
        .hasMessage("no repository has test:transitive:pom:1.0");
  }

  @Test
  void usesTheBuildsLocalRepositoryOverride() throws Exception {
    AtomicFiles.write(home.resolve(".m2/repository/test/part/1.0/part-1.0.jar"), "default");
    assertThat(install("1.0", false).jars().get(1)).hasContent("default");
    localRepository = home.resolve("build-repository");
    AtomicFiles.write(localRepository.resolve("test/part/1.0/part-1.0.jar"), "named");
    assertThat(install("1.0", false).jars().get(1)).hasContent("named");
  }

  @ParameterizedTest
  @CsvSource({"2.0, 2.0", "2.0-SNAPSHOT, 2.0-SNAPSHOT", "2.1-SNAPSHOT, 2.0-SNAPSHOT"})
  void aModuleOfTheBuildReplacesItsInstalledJar(String revision, String requested)
      throws Exception {
    server.publish("module", requested, "");
    server.publish("module", "0.9", "");
    server.publish("added", "1.0", "");
    String installed = ".m2/repository/test/module/%1$s/module-%1$s".formatted(requested);
    AtomicFiles.write(home.resolve(installed + ".jar"), "installed");
    AtomicFiles.write(
        home.resolve(installed + ".pom"),
        server.files.get("/test/module/%1$s/module-%1$s.pom".formatted(requested)));
    assertThat(install("1.0", false, "test:module:" + requested).jars().get(2))
        .hasContent("installed");

    String parent =
        "<groupId>test</groupId><artifactId>parent</artifactId><version>${revision}</version>";
    AtomicFiles.write(
        home.resolve("project/pom.xml"),
        "<project><modelVersion>4.0.0</modelVersion>%s<packaging>pom</packaging><properties><revision>%s</revision></properties></project>"
            .formatted(parent, revision));
    AtomicFiles.write(
        home.resolve("project/module/pom.xml"),
        "<project><modelVersion>4.0.0</modelVersion><parent>%s</parent><artifactId>module</artifactId>%s</project>"
            .formatted(parent, formatDependency("added")));
    Path classes = home.resolve("project/module/target/classes");
    projectClassPath = List.of(classes.resolveSibling("test-classes"), classes);
    AtomicFiles.write(classes.resolveSibling("test-classes/Main.class"), "test");
    for (String content : List.of("first build", "second build")) {
      AtomicFiles.write(classes.resolve("Main.class"), content);
      List<Path> jars = install("1.0", false, "test:module:" + requested).jars();
      assertThat(jars).extracting(TextFiles::getFileName).contains("added-1.0.jar");
      try (FileSystem jar = FileSystems.newFileSystem(jars.get(2))) {
        assertThat(Files.readString(jar.getPath("Main.class"))).isEqualTo(content);
      }
    }
    assertThat(install("1.0", false, "test:module:0.9").jars().get(2))
        .hasContent("the bytes of module");
  }

  private static String formatDependency(String artifactId) {
    return "<dependencies><dependency><groupId>test</groupId><artifactId>%s</artifactId><version>1.0</version></dependency></dependencies>"
        .formatted(artifactId);
  }

  private void writeSettings(String mirror, String extraXml) {
    AtomicFiles.write(
        home.resolve(".m2/settings.xml"),
        "<settings><mirrors><mirror><id>mirror</id><mirrorOf>central</mirrorOf><url>"
            + mirror
            + "</url></mirror></mirrors>"
            + extraXml
            + "</settings>");
  }

  private ProvisionException installExpectingFailure(String version, String... dependencies) {
    return Assertions.assertThrows(
        ProvisionException.class, () -> install(version, false, dependencies));
  }

  private Installation install(String version, boolean offline, String... dependencies)
      throws ProvisionException {
    AtomicFiles.write(home.resolve("fixtures/drivers/none/NoneDriver.java"), "");
    AtomicFiles.write(
        home.resolve("fixtures/engines/test.yaml"),
        "{driver: none, jdk: "
            + Runtime.version().feature()
            + ", artifacts: ['test:engine:${version}']}");
    Release release = new CaseRepository(home, home).getFixtures().parseRelease("test:" + version);
    try (Provisioner provisioner =
        new Provisioner(
            new Host(
                home, Map.of("CASEBOOK_CACHE", home.resolve("cache").toString()), localRepository),
            offline,
            ProgressListener.NONE,
            projectClassPath)) {
      return provisioner.install(
          new WorkerKind(
              release,
              Stream.of(dependencies).map(text -> new Dependency(text, List.of())).toList(),
              List.of()));
    }
  }
}
