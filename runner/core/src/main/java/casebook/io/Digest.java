package casebook.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * SHA-256 over a sequence of values, each prefixed with its length so that the encoding is unique.
 */
public final class Digest {
  private static final int SHA_256_HEX_LENGTH = 64;

  private final MessageDigest sha;

  public Digest() {
    try {
      sha = MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every JDK has SHA-256", e);
    }
  }

  public Digest add(@Nullable String text) {
    sha.update((text == null ? "-" : text.length() + ":" + text).getBytes(UTF_8));
    return this;
  }

  public Digest add(List<? extends @Nullable String> texts) {
    add(String.valueOf(texts.size()));
    texts.forEach(this::add);
    return this;
  }

  public Digest add(Map<String, String> texts) {
    SortedMap<String, String> sorted = new TreeMap<>(texts);
    return add(List.copyOf(sorted.keySet())).add(List.copyOf(sorted.values()));
  }

  /** Adds the names and exact bytes of a file or a directory's files, including hidden ones. */
  public Digest addFiles(@Nullable Path directory) {
    if (directory == null || !Files.exists(directory)) {
      return this;
    }
    try (Stream<Path> paths = Files.walk(directory, FileVisitOption.FOLLOW_LINKS);
        OutputStream output = new DigestOutputStream(OutputStream.nullOutputStream(), sha)) {
      for (Path file : paths.sorted().toList()) {
        // Finder writes .DS_Store into any directory that it opens.
        if (Files.isRegularFile(file) && !file.endsWith(".DS_Store")) {
          add(directory.relativize(file).toString()).add(String.valueOf(Files.size(file)));
          Files.copy(file, output);
        }
      }
      return this;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns the SHA-256 of a file, as {@code sha256sum} prints it. */
  public static String sha256(Path file) throws IOException {
    MessageDigest sha = new Digest().sha;
    try (OutputStream output = new DigestOutputStream(OutputStream.nullOutputStream(), sha)) {
      Files.copy(file, output);
    }
    return HexFormat.of().formatHex(sha.digest());
  }

  /** Returns the first 128 bits in hexadecimal. */
  public String toHex() {
    return HexFormat.of().formatHex(sha.digest(), 0, 16);
  }

  /** Returns whether {@code text} is a SHA-256 in lowercase hexadecimal. */
  public static boolean isSha256(String text) {
    if (text.length() != SHA_256_HEX_LENGTH) {
      return false;
    }
    // A loop, because a regular expression is slow in a cold JVM and locks hold thousands of
    // hashes.
    for (int index = 0; index < SHA_256_HEX_LENGTH; index++) {
      char digit = text.charAt(index);
      if ((digit < '0' || digit > '9') && (digit < 'a' || digit > 'f')) {
        return false;
      }
    }
    return true;
  }
}
