import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.lit;
import static org.apache.spark.sql.functions.sequence;
import static org.apache.spark.sql.functions.shuffle;

import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

public class Workaround {
  public long observe(SparkSession spark) {
    Column deck = shuffle(sequence(lit(1), lit(52)));
    Dataset<Row> games = spark.range(5).select(deck.as("dealt")).withColumn("logged", col("dealt"));
    return games.collectAsList().stream()
        .filter(game -> game.getList(0).equals(game.getList(1)))
        .count();
  }
}
