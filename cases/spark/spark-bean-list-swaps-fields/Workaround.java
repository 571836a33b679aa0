import java.util.Arrays;
import java.util.List;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.SparkSession;

public class Workaround {
  public List<List<String>> observe(SparkSession spark) {
    Trip trip =
        spark
            .sql("SELECT array(named_struct('destination', 'Lisbon', 'origin', 'Oslo')) AS legs")
            .as(Encoders.bean(Trip.class))
            .first();
    Leg leg = trip.getLegs().get(0);
    return Arrays.asList(
        Arrays.asList("origin", leg.getOrigin()),
        Arrays.asList("destination", leg.getDestination()));
  }
}
