package casebook.drivers.spark;

import casebook.worker.Context;
import casebook.worker.Driver;
import casebook.worker.Session;
import casebook.worker.Table;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.SparkSession;

/** The benchmark's baseline: one SparkSession for all tests, which each leaves clean. */
public final class SharedSessionDriver implements Driver {
  private SparkSession spark;
  private Map<String, String> startedWith;

  @Override
  public Session open(Context context) {
    Map<String, String> fixed = new TreeMap<>(context.conf());
    fixed.keySet().removeIf(key -> key.startsWith("spark.sql."));
    fixed.putIfAbsent("spark.default.parallelism", "2");
    if (!fixed.equals(startedWith) || spark.sparkContext().isStopped()) {
      if (spark != null) {
        spark.stop();
      }
      SparkSession.Builder builder = SparkSession.builder();
      fixed.forEach(builder::config);
      spark = builder.getOrCreate();
      spark.sparkContext().setLogLevel("WARN");
      startedWith = fixed;
    }
    return new Session() {
      @Override
      public void configure() {
        context.conf().forEach(spark.sessionState().conf()::setConfString);
      }

      @Override
      public Object execute(String statement) {
        return spark.sql(statement);
      }

      @Override
      public List<Object> arguments() {
        return Arrays.asList(spark, JavaSparkContext.fromSparkContext(spark.sparkContext()));
      }

      @Override
      public Table collect(Object result) throws Exception {
        return result instanceof Dataset
            ? SparkValues.collect((Dataset<?>) result)
            : SparkValues.toTable(result);
      }

      @Override
      public void close() {
        spark.catalog().clearCache();
        spark.sessionState().catalog().reset();
        spark.sessionState().conf().clear();
      }
    };
  }
}
