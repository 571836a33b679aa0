import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.streaming.StreamingQuery;
import org.apache.spark.sql.types.StructType;

/** One streaming job, which is stopped and then restarted from its checkpoint. */
final class Clicks {
  private static final String[] COLUMNS = {
    "account", "device", "country", "page", "action", "campaign", "referrer"
  };
  private static final String CLICK = "a17,phone,NO,home,open,spring,mail";

  private Clicks() {}

  /** Delivers the same click in a new file, and returns how many rows the job has ever put out. */
  static long deliver(SparkSession spark, Path folder, String file) throws Exception {
    Path input = Files.createDirectories(folder.resolve("input"));
    Files.write(input.resolve(file), CLICK.getBytes(US_ASCII));
    StructType schema = new StructType();
    for (String column : COLUMNS) {
      schema = schema.add(column, "string");
    }
    String output = folder.resolve("output").toString();
    StreamingQuery query =
        spark
            .readStream()
            .schema(schema)
            .csv(input.toString())
            .dropDuplicates()
            .writeStream()
            .format("json")
            .option("checkpointLocation", folder.resolve("checkpoint").toString())
            .start(output);
    try {
      query.processAllAvailable();
    } finally {
      query.stop();
    }
    return spark.read().text(output).count();
  }
}
