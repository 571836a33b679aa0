package casebook.engine.spark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The jars on {@code SPARK_DIST_CLASSPATH}, from which a Spark build without Hadoop gets it. */
final class SparkDistClassPath {
  /**
   * A shell script that prints one jar a line, when run in {@code SPARK_HOME}. It leaves out
   * directories, because they hold Hadoop's site configuration, which names real file systems.
   */
  static final String LIST_SCRIPT =
      """
      export SPARK_HOME="$PWD"
      script=${SPARK_CONF_DIR:-$PWD/conf}/spark-env.sh
      if grep -qs SPARK_DIST_CLASSPATH "$script"; then
        SPARK_DIST_CLASSPATH=$(bash -c 'set -a; . "$0" >&2; echo "$SPARK_DIST_CLASSPATH"' "$script")
      fi
      printf '%s\\n' "$SPARK_DIST_CLASSPATH" | tr : '\\n' | while IFS= read -r entry; do
        case $entry in
          */\\*) set -- "${entry%?}"*.jar ;;
          *) set -- "$entry" ;;
        esac
        for jar; do [ ! -f "$jar" ] || printf '%s\\n' "$jar"; done
      done
      """;

  private SparkDistClassPath() {}

  static List<Path> listJars(Path sparkHome, Map<String, String> environment) {
    ProcessBuilder builder =
        new ProcessBuilder("/bin/sh", "-c", LIST_SCRIPT)
            .directory(sparkHome.toFile())
            .redirectError(ProcessBuilder.Redirect.DISCARD);
    builder.environment().clear();
    builder.environment().putAll(environment);
    try {
      Process shell = builder.start();
      shell.getOutputStream().close();
      return new String(shell.getInputStream().readAllBytes(), UTF_8)
          .lines()
          .map(sparkHome.toAbsolutePath()::resolve)
          .distinct()
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException("cannot read SPARK_DIST_CLASSPATH: " + e, e);
    }
  }
}
