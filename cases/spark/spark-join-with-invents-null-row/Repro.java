import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import scala.Tuple2;

public class Repro {
  public List<List<Object>> observe(SparkSession spark) {
    Dataset<Row> guests = spark.sql("SELECT * FROM VALUES ('Ada'), ('Bo') AS t(guest)");
    Dataset<Row> rooms = spark.sql("SELECT * FROM VALUES ('Ada', 'attic') AS t(tenant, room)");
    Column match = guests.col("guest").equalTo(rooms.col("tenant"));

    List<List<Object>> pairs = new ArrayList<>();
    for (Tuple2<Row, Row> pair : guests.joinWith(rooms, match, "left_outer").collectAsList()) {
      Row room = pair._2();
      pairs.add(
          Arrays.asList(
              pair._1().get(0), room == null ? null : Arrays.asList(room.get(0), room.get(1))));
    }
    return pairs;
  }
}
