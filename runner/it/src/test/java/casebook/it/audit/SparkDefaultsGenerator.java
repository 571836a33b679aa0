package casebook.it.audit;

import casebook.io.AtomicFiles;
import casebook.it.support.CliFixture;
import casebook.model.Engine;
import casebook.model.Version;
import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

/**
 * Writes {@code fixtures/defaults/spark.tsv} from every listed Spark release. It downloads them
 * all, and Spark 3.0 to 3.2 need {@code java.nio} opened, so only {@code make defaults} runs it.
 */
class SparkDefaultsGenerator {
  @Test
  void writeDefaults() throws Exception {
    Engine spark = CliFixture.parseRelease("spark:2.0.0").engine();
    SortedMap<String, StringBuilder> linesByKey = new TreeMap<>();
    Map<String, String> previous = new HashMap<>();
    for (Version version : spark.releases()) {
      Map<String, String> current = SparkDefaultsReader.readDefaults(spark.getRelease(version));
      previous.keySet().forEach(key -> current.putIfAbsent(key, ""));
      current.forEach(
          (key, value) -> {
            if (!value.equals(previous.put(key, value))) {
              linesByKey
                  .computeIfAbsent(key, unused -> new StringBuilder())
                  .append(String.join("\t", key, version.text(), value).strip())
                  .append('\n');
            }
          });
    }
    AtomicFiles.write(
        CliFixture.HOME.resolve("fixtures/defaults/spark.tsv"),
        "# Key, first release, default. Written by `make defaults` from each release's SQLConf; do not edit.\n"
            + String.join("", linesByKey.values()));
  }
}
