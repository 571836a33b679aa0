package casebook.model;

import static java.util.stream.Collectors.joining;

import casebook.io.Digest;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A release that is ready to run: its JDK and jars.
 *
 * @param image the id of the image that it runs in, or null if it is embedded
 */
public record Installation(Jdk jdk, List<Path> jars, @Nullable String image) {
  public Installation(Jdk jdk, List<Path> jars) {
    this(jdk, jars, null);
  }

  /** Returns a cache key that changes when the JDK, a jar or the image is replaced. */
  public String computeDigest() {
    Digest digest = new Digest();
    Stream.concat(Stream.of(jdk.getJavaExecutable()), jars.stream())
        .map(Path::toFile)
        .forEach(file -> digest.add(file + " " + file.length() + " " + file.lastModified()));
    return (image == null ? digest : digest.add(image)).toHex();
  }

  public static String joinClassPath(List<Path> entries) {
    return entries.stream().map(Path::toString).collect(joining(File.pathSeparator));
  }
}
