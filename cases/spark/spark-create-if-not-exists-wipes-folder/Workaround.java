import casebook.worker.Context;
import org.apache.spark.sql.AnalysisException;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

public class Workaround {
  public void setUp(SparkSession spark, Context context) {
    spark.sql("SELECT 'ten years of invoices' AS content").write().parquet(folder(context));
  }

  public Dataset<Row> observe(SparkSession spark, Context context) throws Exception {
    try {
      spark.sql(
          "CREATE TABLE drafts USING parquet OPTIONS (path '"
              + folder(context)
              + "') AS SELECT 'a draft' AS content");
    } catch (Exception e) {
      // A refusal is the right response. What is observed is what the folder holds afterwards.
      if (!(e instanceof AnalysisException) || !e.getMessage().contains("non-empty directory")) {
        throw e;
      }
    }
    return spark.read().parquet(folder(context));
  }

  private static String folder(Context context) {
    return context.tmp().resolve("invoices").toString();
  }
}
