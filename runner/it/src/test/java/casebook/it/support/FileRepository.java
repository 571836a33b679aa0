package casebook.it.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import casebook.io.AtomicFiles;
import casebook.model.Host;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * A file-based Maven repository, with an isolated user home and cache that use it as the mirror.
 */
public final class FileRepository {
  public final Path served;
  public final Path home;
  public final Path cache;

  public FileRepository(Path directory) {
    served = directory.resolve("served");
    home = directory.resolve("home");
    cache = directory.resolve("cache");
    AtomicFiles.write(
        home.resolve(".m2/settings.xml"),
        "<settings><mirrors><mirror><id>files</id><mirrorOf>*</mirrorOf><url>%s</url></mirror></mirrors></settings>"
            .formatted(served.toUri()));
  }

  public Host host(String maxCacheSize) {
    return new Host(
        home, Map.of("CASEBOOK_CACHE", cache.toString(), "CASEBOOK_CACHE_MAX", maxCacheSize));
  }

  public static String getJarPath(String name, String version) {
    return "test/%1$s/%2$s/%1$s-%2$s.jar".formatted(name, version);
  }

  public Path getCachedJar(String name, String version) {
    return cache.resolve("repository").resolve(getJarPath(name, version));
  }

  /**
   * Publishes {@code test:name:version}: a jar of about 100 kB, which depends on each {@code
   * name:version} in {@code dependencyCoordinates}.
   */
  public void publish(String name, String version, String... dependencyCoordinates)
      throws Exception {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      byte[] randomBytes = new byte[100_000];
      new Random(getJarPath(name, version).hashCode()).nextBytes(randomBytes);
      zip.putNextEntry(new ZipEntry("noise"));
      zip.write(randomBytes);
    }
    put(getJarPath(name, version), bytes.toByteArray());
    String dependencies =
        Stream.of(dependencyCoordinates)
            .map(
                coordinates ->
                    "<dependency><groupId>test</groupId><artifactId>%s</artifactId><version>%s</version></dependency>"
                        .formatted((Object[]) coordinates.split(":", -1)))
            .collect(joining());
    put(
        getJarPath(name, version).replace(".jar", ".pom"),
        "<project><modelVersion>4.0.0</modelVersion><groupId>test</groupId><artifactId>%s</artifactId><version>%s</version><dependencies>%s</dependencies></project>"
            .formatted(name, version, dependencies)
            .getBytes(UTF_8));
  }

  /** Writes an artifact's maven-metadata.xml. The {@code versions} need not be published. */
  public void writeMetadata(String name, String... versions) throws Exception {
    put(
        "test/" + name + "/maven-metadata.xml",
        Stream.of(versions)
            .map(version -> "<version>" + version + "</version>")
            .collect(
                joining(
                    "", "<metadata><versioning><versions>", "</versions></versioning></metadata>"))
            .getBytes(UTF_8));
  }

  /** Writes {@code bytes} to {@code path} in the repository, with a matching SHA-1 file. */
  public void put(String path, byte[] bytes) throws Exception {
    AtomicFiles.write(served.resolve(path), bytes);
    AtomicFiles.write(
        served.resolve(path + ".sha1"),
        HexFormat.of().formatHex(MessageDigest.getInstance("SHA-1").digest(bytes)));
  }

  /**
   * Writes a release case, as {@link CliFixture#plainCase}, whose engine's jars are {@code
   * test:engine}.
   */
  public static CliFixture writeEngineCase(
      CliFixture cli, String id, String body, String extraEngineYaml) {
    return cli.writePlainCase(id, body, "")
        .write(
            "fixtures/engines/plain.yaml",
            "driver: library\nartifacts: ['test:engine:${version}']\nreleases: [1.0.0, 2.0.0]\n"
                + extraEngineYaml);
  }
}
