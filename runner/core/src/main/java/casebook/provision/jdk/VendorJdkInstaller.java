package casebook.provision.jdk;

import static java.nio.charset.StandardCharsets.UTF_8;

import casebook.io.Digest;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.jbang.devkitman.util.OsUtils;
import dev.jbang.devkitman.util.UnpackUtils;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;

/**
 * Installs Temurin through Foojay's Disco API. devkitman's own installer neither verifies a
 * checksum nor takes an architecture.
 */
public final class VendorJdkInstaller {
  public static final String INDEX_URL = "https://api.foojay.io/disco/v3.0";
  private static final int TIMEOUT_MILLIS = 60_000;

  private final String indexUrl;
  private final Platform platform;
  private final Path downloadFile;

  /**
   * @param downloadFile a temporary file whose name ends in .tar.gz
   */
  VendorJdkInstaller(String indexUrl, Platform platform, Path downloadFile) {
    this.indexUrl = indexUrl;
    this.platform = platform;
    this.downloadFile = downloadFile;
  }

  void install(int major, Path directory) throws IOException {
    try {
      String infoUrl = fetchFirstResult(buildQueryUrl(major)).at("/links/pkg_info_uri").asText();
      JsonNode info = fetchFirstResult(infoUrl);
      String expectedHash = fetchSha256(info);
      String actualHash = Digest.sha256(download(info.path("direct_download_uri").asText()));
      if (!actualHash.equalsIgnoreCase(expectedHash)) {
        throw new IOException(
            "%s has SHA-256 %s, but its vendor published %s"
                .formatted(info.path("filename").asText(), actualHash, expectedHash));
      }
      UnpackUtils.unpackJdk(downloadFile, directory);
    } finally {
      Files.deleteIfExists(downloadFile);
    }
  }

  private String buildQueryUrl(int major) {
    return indexUrl
        + "/packages?distro=temurin&package_type=jdk&archive_type=tar.gz&release_status=ga"
        + "&latest=available&javafx_bundled=false&directly_downloadable=true"
        + "&version=%s&operating_system=%s&architecture=%s&libc_type=%s"
            .formatted(
                major,
                platform.os(),
                platform.needsRosetta(major) ? OsUtils.Arch.x64 : platform.architecture(),
                platform.os() == OsUtils.OS.mac ? "libc" : "glibc");
  }

  /** The index gives the checksum itself, or the URL of a file in sha256sum's format. */
  private String fetchSha256(JsonNode info) throws IOException {
    String checksum = info.path("checksum").asText();
    String checksumUrl = info.path("checksum_uri").asText();
    if (checksum.isEmpty() && !checksumUrl.isEmpty()) {
      checksum = Files.readString(download(checksumUrl), UTF_8).strip().split("\\s", 2)[0];
    }
    if (checksum.isEmpty()) {
      throw new IOException("the JDK index has no checksum for " + info.path("filename").asText());
    }
    return checksum;
  }

  private JsonNode fetchFirstResult(String url) throws IOException {
    JsonNode result = new ObjectMapper().readTree(download(url).toFile()).at("/result/0");
    if (result.isMissingNode()) {
      throw new IOException("the JDK index has no result for " + url);
    }
    return result;
  }

  private Path download(String url) throws IOException {
    FileUtils.copyURLToFile(
        URI.create(url).toURL(), downloadFile.toFile(), TIMEOUT_MILLIS, TIMEOUT_MILLIS);
    return downloadFile;
  }
}
