package casebook.it.audit;

import casebook.it.support.CliFixture;
import casebook.model.ProvisionException;
import casebook.model.Release;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Reads the default of every SQL setting from a Spark release's own {@code SQLConf}. */
public final class SparkDefaultsReader {
  private static final String SQL_CONF = "org.apache.spark.sql.internal.SQLConf";

  /** Spark computes these defaults from the host's time zone and working directory. */
  private static final Set<String> HOST_DEPENDENT_KEYS =
      Set.of("spark.sql.session.timeZone", "spark.sql.warehouse.dir");

  private SparkDefaultsReader() {}

  /** Returns the defaults by key. The value is empty where a setting has no constant default. */
  public static SortedMap<String, String> readDefaults(Release release)
      throws IOException, ProvisionException, ReflectiveOperationException {
    List<URL> urls = new ArrayList<>();
    for (Path jar : CliFixture.install(release).jars()) {
      urls.add(jar.toUri().toURL());
    }
    ClassLoader previousLoader = Thread.currentThread().getContextClassLoader();
    try (URLClassLoader loader =
        new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
      Thread.currentThread().setContextClassLoader(loader);
      return readDefaults(loader);
    } finally {
      Thread.currentThread().setContextClassLoader(previousLoader);
    }
  }

  private static SortedMap<String, String> readDefaults(ClassLoader loader)
      throws ReflectiveOperationException {
    Class<?> entryClass = loader.loadClass("org.apache.spark.internal.config.ConfigEntry");
    Object conf = loader.loadClass(SQL_CONF).getConstructor().newInstance();
    Method getConf = conf.getClass().getMethod("getConf", entryClass);
    // Static settings are registered when this object is initialized. Spark 2.0 has none.
    if (loader.getResource("org/apache/spark/sql/internal/StaticSQLConf$.class") != null) {
      Class.forName("org.apache.spark.sql.internal.StaticSQLConf$", true, loader);
    }
    Class<?> companion = loader.loadClass(SQL_CONF + "$");
    Field entries =
        Stream.of(companion.getDeclaredFields())
            .filter(field -> field.getName().endsWith("sqlConfEntries"))
            .findFirst()
            .orElseThrow();
    entries.setAccessible(true);
    SortedMap<String, String> defaults = new TreeMap<>();
    for (Map.Entry<?, ?> entry :
        ((Map<?, ?>) entries.get(companion.getField("MODULE$").get(null))).entrySet()) {
      String key = entry.getKey().toString();
      Object value =
          HOST_DEPENDENT_KEYS.contains(key) ? null : readValue(getConf, conf, entry.getValue());
      defaults.put(key, formatValue(value, loader));
    }
    return defaults;
  }

  private static Object readValue(Method getConf, Object conf, Object entry)
      throws ReflectiveOperationException {
    try {
      return getConf.invoke(conf, entry);
    } catch (InvocationTargetException e) {
      // Spark 2.0 throws for an optional setting, where later releases return None.
      if (e.getCause() instanceof NoSuchElementException) {
        return null;
      }
      throw e;
    }
  }

  /** Formats a scalar as a case would write it. Collections and options give an empty string. */
  private static String formatValue(Object value, ClassLoader loader)
      throws ClassNotFoundException {
    boolean scalar =
        value instanceof String
            || value instanceof Boolean
            || value instanceof Number
            || value instanceof Enum
            || loader.loadClass("scala.Enumeration$Value").isInstance(value);
    return scalar ? value.toString().strip() : "";
  }
}
