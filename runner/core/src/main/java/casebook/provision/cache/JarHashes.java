package casebook.provision.cache;

import casebook.io.AtomicFiles;
import casebook.io.Digest;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.TreeMap;

/**
 * Caches the SHA-256 of jars. An entry is valid until its file's size, inode, modification time or
 * change time differs. Every write updates the change time, and no tool can reset it.
 */
public final class JarHashes {
  // A second write within this interval may leave the file's timestamps unchanged.
  private static final Duration TIMESTAMP_RESOLUTION = Duration.ofSeconds(2);

  private final Path directory;

  public JarHashes(Cache cache) {
    this.directory = cache.resolve(Cache.Part.HASHES);
  }

  /**
   * Returns the SHA-256 of {@code jar}.
   *
   * @param rehash whether to ignore a cached hash, which also detects disk corruption
   */
  public String getHash(Path jar, boolean rehash) throws IOException {
    Instant now = Instant.now();
    Map<String, Object> attributes =
        new TreeMap<>(Files.readAttributes(jar, "unix:size,ino,ctime,lastModifiedTime"));
    String prefix = attributes + " ";
    Path entryFile = directory.resolve(new Digest().add(jar.toString()).toHex());
    String entry = readIfExists(entryFile);
    if (!rehash && entry.startsWith(prefix) && Digest.isSha256(entry.substring(prefix.length()))) {
      return entry.substring(prefix.length());
    }
    String hash = Digest.sha256(jar);
    if (!entry.equals(prefix + hash)
        && attributes.get("ctime") instanceof FileTime changeTime
        && changeTime.toInstant().plus(TIMESTAMP_RESOLUTION).isBefore(now)) {
      AtomicFiles.write(entryFile, prefix + hash);
    }
    return hash;
  }

  /** Returns the hash that a cached jar had at the first call, which is stored beside the jar. */
  public String getFirstSeenHash(Path jar) throws IOException {
    Path hashFile = jar.resolveSibling(jar.getFileName() + ".first-sha256");
    String hash = readIfExists(hashFile);
    if (!Digest.isSha256(hash)) {
      hash = getHash(jar, false);
      AtomicFiles.write(hashFile, hash);
    }
    return hash;
  }

  private static String readIfExists(Path file) throws IOException {
    return Files.exists(file) ? Files.readString(file, StandardCharsets.ISO_8859_1) : "";
  }
}
