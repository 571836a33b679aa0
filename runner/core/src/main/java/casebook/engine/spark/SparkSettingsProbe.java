package casebook.engine.spark;

import casebook.engine.SettingsProbe;
import casebook.io.InvalidInputException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * Selects the Spark settings that {@code check} runs cases with. Cases create and drop tables, so
 * they must never reach the installation's cluster, catalogs, metastore or warehouse.
 *
 * <p>Of {@code spark-defaults.conf}, only {@code spark.sql.*} settings are kept, and of those none
 * that names such a service, loads a plug-in or changes the time zone. A plug-in, such as a
 * vendor's output committer, often lies outside {@code jars/}. An explicit setting is kept or
 * refused.
 */
final class SparkSettingsProbe implements SettingsProbe {
  private static final Pattern DROPPED_DEFAULT =
      Pattern.compile(
          "(?i).*(catalog|metastore|warehouse|extensions|listeners|session\\.timezone|location|\\.dirs?$|\\.ur[il]s?$|repositories|class$|serializer$|explainProviders$).*|spark\\.sql\\.hive\\..*");

  /** Settings that decide where the cases' tables and files are stored. */
  private static final Pattern STORAGE_LOCATION =
      Pattern.compile(
          "spark\\.sql\\.(warehouse\\.dir|catalogImplementation|defaultCatalog|catalog\\.spark_catalog\\..*|streaming\\.checkpointLocation)"
              + "|(spark\\.hadoop\\.)?fs\\.(defaultFS|default\\.name)");

  /** Settings that only spark-submit reads, or that select a cluster. */
  private static final Pattern LAUNCH_OPTION =
      Pattern.compile(
          "spark\\.(master|remote|submit\\..*|jars(\\..*)?|driver\\.(memory|(extra|default)(ClassPath|JavaOptions|LibraryPath)))");

  /** These keep Spark local, even if a vendor's jar holds a site file. */
  private static final Map<String, String> PINNED =
      Map.of(
          "spark.sql.catalogImplementation", "in-memory", "spark.hadoop.fs.defaultFS", "file:///");

  @Override
  public Selection selectSettings(
      Map<String, String> defaults, Map<String, String> explicitSettings) {
    explicitSettings.forEach(SparkSettingsProbe::requireApplicable);
    Map<String, String> kept = new TreeMap<>(defaults);
    kept.keySet().removeAll(explicitSettings.keySet());
    List<String> dropped =
        kept.keySet().stream()
            .filter(key -> !key.startsWith("spark.sql.") || DROPPED_DEFAULT.matcher(key).matches())
            .toList();
    dropped.forEach(kept::remove);
    kept.putAll(explicitSettings);
    Map<String, String> effective = new TreeMap<>(kept);
    effective.putAll(PINNED);
    return new Selection(kept, dropped, effective);
  }

  private static void requireApplicable(String key, String value) {
    if (STORAGE_LOCATION.matcher(key).matches() && !value.equals(PINNED.get(key))) {
      throw new InvalidInputException(
          "--conf "
              + key
              + " is refused: cases create and drop tables, so they use only a temporary warehouse and catalog");
    }
    if (LAUNCH_OPTION.matcher(key).matches()) {
      throw new InvalidInputException(
          "--conf "
              + key
              + " is refused: check starts Spark itself, from the distribution's jars. Add a jar to its jars/ directory, or name a cluster with --master");
    }
  }
}
