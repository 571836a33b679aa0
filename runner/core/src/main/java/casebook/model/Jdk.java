package casebook.model;

import casebook.io.TextFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** An installed JDK. */
public record Jdk(int major, Path home) {
  private static final Pattern VERSION = Pattern.compile("(?m)^JAVA_VERSION=\"(?:1\\.)?(\\d+)");
  private static final Pattern ARM = Pattern.compile("(?m)^OS_ARCH=\"(aarch64|arm64)\"");

  /** Finds a JDK, but not a JRE, in a directory, a macOS bundle or a conda environment. */
  public static Optional<Jdk> findIn(Path directory) {
    return Stream.of("lib/jvm", "Contents/Home", "libexec/openjdk.jdk/Contents/Home", "")
        .map(directory::resolve)
        .filter(home -> Files.isExecutable(home.resolve("bin/javac")))
        .flatMap(home -> readMajorVersion(home).map(major -> new Jdk(major, home)).stream())
        .findFirst();
  }

  public Path getJavaExecutable() {
    return home.resolve("bin/java");
  }

  /** Whether the release file names a 64-bit ARM architecture. */
  public boolean isArm() {
    Path release = home.resolve("release");
    return Files.isRegularFile(release) && ARM.matcher(TextFiles.read(release)).find();
  }

  private static Optional<Integer> readMajorVersion(Path home) {
    Path release = home.resolve("release");
    if (!Files.isRegularFile(release)) {
      // Some builds of JDK 8 have no release file; only 8 has this jar.
      return Files.exists(home.resolve("jre/lib/ext/nashorn.jar"))
          ? Optional.of(8)
          : Optional.empty();
    }
    return VERSION
        .matcher(TextFiles.read(release))
        .results()
        .findFirst()
        .map(match -> Integer.valueOf(match.group(1)));
  }
}
