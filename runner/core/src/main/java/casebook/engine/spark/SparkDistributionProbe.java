package casebook.engine.spark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import casebook.engine.DistributionProbe;
import casebook.engine.ImageShell;
import casebook.io.InvalidInputException;
import casebook.io.TextFiles;
import casebook.model.Distribution;
import casebook.model.Engine;
import casebook.model.Release;
import casebook.model.Version;
import casebook.worker.internal.Directories;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** Reads a Spark distribution: its jars, its version and its {@code spark-defaults.conf}. */
final class SparkDistributionProbe implements DistributionProbe {
  private static final Pattern SQL_JAR = Pattern.compile("spark-sql_(2\\.\\d+)(?:-(.+))?\\.jar");
  private static final Pattern UPSTREAM_VERSION = Pattern.compile("\\d+\\.\\d+\\.\\d+");

  // Prints the home directory, the configuration directory and each jar, one a line.
  private static final String FIND_IN_IMAGE_SCRIPT =
      """
      [ $# = 1 ] || set -- "$SPARK_HOME" /opt/spark /opt/bitnami/spark /usr/lib/spark /usr/local/spark \\
        /usr/local/lib/python3*/*-packages/pyspark /opt/conda/lib/python3*/site-packages/pyspark
      for home; do
        for jar in "$home"/jars/spark-sql_*.jar; do
          [ -f "$jar" ] && cd "$home" && break 2
        done
      done
      [ -f "$jar" ] || exit 0
      exec >&3
      printf '%s\\n' "$PWD" "${SPARK_CONF_DIR:-$PWD/conf}" "$PWD"/jars/*.jar
      # The entry point of Spark's images sets this default.
      if [ -z "$SPARK_DIST_CLASSPATH" ] && [ -x "$HADOOP_HOME/bin/hadoop" ]; then
        SPARK_DIST_CLASSPATH=$("$HADOOP_HOME/bin/hadoop" classpath)
      fi
      """
          + SparkDistClassPath.LIST_SCRIPT;

  @Override
  public String getDisplayName() {
    return "Spark";
  }

  @Override
  public String getHomeVariable() {
    return "SPARK_HOME";
  }

  @Override
  public InstalledEngine readDirectory(
      Path directory, Map<String, String> environment, Engine spark) {
    if (!Files.isDirectory(directory)) {
      throw new InvalidInputException(directory + ": no such directory");
    }
    List<Path> jars =
        TextFiles.walk(directory.toAbsolutePath().resolve("jars"), 1).stream()
            .filter(file -> file.toString().endsWith(".jar"))
            .toList();
    String confDirectory = environment.getOrDefault("SPARK_CONF_DIR", "");
    return readDistribution(
        directory.toString(),
        confDirectory.isBlank() ? directory.resolve("conf") : Path.of(confDirectory),
        Stream.concat(jars.stream(), SparkDistClassPath.listJars(directory, environment).stream())
            .toList(),
        spark,
        UnaryOperator.identity());
  }

  @Override
  public InstalledEngine readImage(ImageShell image, @Nullable Path home, Engine spark)
      throws IOException {
    byte[] output =
        image.runScript(FIND_IN_IMAGE_SCRIPT, Stream.ofNullable(home).map(Path::toString).toList());
    List<Path> paths = new String(output, UTF_8).lines().map(Path::of).toList();
    if (paths.isEmpty()) {
      throw new InvalidInputException(
          "the image %s has no jars/spark-sql_*.jar in %s"
              .formatted(
                  image.getImageName(),
                  home != null
                      ? home
                      : "its $SPARK_HOME, /opt/spark or another usual directory; name Spark's directory in the image:"
                          + " casebook check DIR --image "
                          + image.getImageName()));
    }
    Path copyDirectory = Files.createTempDirectory("casebook-image");
    try {
      return readDistribution(
          image.getImageName() + " " + paths.get(0),
          paths.get(1),
          paths.stream().skip(2).map(paths.get(0)::resolve).distinct().toList(),
          spark,
          file -> copyFromImage(image, file, copyDirectory.resolve(TextFiles.getFileName(file))));
    } finally {
      Directories.delete(copyDirectory);
    }
  }

  /** Copies {@code file} to {@code target}, which is empty if the image has no such file. */
  private static Path copyFromImage(ImageShell image, Path file, Path target) {
    try {
      return Files.write(
          target, image.runScript("[ ! -e \"$1\" ] || cat \"$1\" >&3", List.of(file.toString())));
    } catch (IOException e) {
      throw new UncheckedIOException(e.getMessage(), e);
    }
  }

  /** Reads a distribution whose files {@code toLocalFile} makes readable on this machine. */
  private static InstalledEngine readDistribution(
      String location,
      Path confDirectory,
      List<Path> jars,
      Engine spark,
      UnaryOperator<Path> toLocalFile) {
    List<Matcher> sqlJars =
        jars.stream()
            .map(jar -> SQL_JAR.matcher(TextFiles.getFileName(jar)))
            .filter(Matcher::matches)
            .filter(name -> !name.group().matches(".*-(tests|sources|javadoc)\\.jar"))
            .toList();
    if (sqlJars.isEmpty()) {
      throw new InvalidInputException(
          location
              + " is not a Spark distribution: it has no jars/spark-sql_*.jar."
              + " For a pyspark install, name its site-packages/pyspark directory");
    }
    String build =
        findBuildVersion(jars, toLocalFile).orElse(requireNonNullElse(sqlJars.get(0).group(2), ""));
    Matcher version = UPSTREAM_VERSION.matcher(build);
    if (!version.lookingAt()) {
      throw new InvalidInputException(
          location
              + ": cannot tell which Spark release `"
              + sqlJars.get(0).group()
              + "` is built from");
    }
    Distribution distribution = new Distribution(jars, Map.of("scala", sqlJars.get(0).group(1)));
    Path defaults = toLocalFile.apply(confDirectory.resolve("spark-defaults.conf"));
    return new InstalledEngine(
        location,
        build,
        new Release(spark, new Version(version.group()), distribution),
        Files.exists(defaults) ? readSettings(defaults) : Map.of());
  }

  /**
   * Returns the build's version, which a vendor's file names may leave out. Its properties file is
   * in spark-core, and from 3.5 in spark-common-utils.
   */
  private static Optional<String> findBuildVersion(
      List<Path> jars, UnaryOperator<Path> toLocalFile) {
    return jars.stream()
        .filter(jar -> TextFiles.getFileName(jar).matches("spark-(core|common-utils)_.*"))
        .map(
            jar -> {
              try (ZipFile zip = new ZipFile(toLocalFile.apply(jar).toFile())) {
                ZipEntry entry = zip.getEntry("spark-version-info.properties");
                Properties properties = new Properties();
                if (entry != null) {
                  properties.load(zip.getInputStream(entry));
                }
                return properties.getProperty("version");
              } catch (IOException e) {
                throw new InvalidInputException(jar + ": cannot be read: " + e);
              }
            })
        .filter(Objects::nonNull)
        .findFirst();
  }

  /** Reads the file as spark-submit does: Java properties, with the values trimmed. */
  private static Map<String, String> readSettings(Path file) {
    Properties properties = new Properties();
    try {
      properties.load(new StringReader(TextFiles.read(file)));
    } catch (IOException | IllegalArgumentException e) {
      throw new InvalidInputException(file + ": " + e.getMessage());
    }
    return properties.stringPropertyNames().stream()
        .collect(toMap(key -> key, key -> String.valueOf(properties.getProperty(key)).strip()));
  }
}
