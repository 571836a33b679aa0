import java.util.Arrays;
import java.util.List;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.SparkSession;

public class Repro {
  public List<List<String>> observe(SparkSession spark) {
    Trip trip =
        spark
            .sql("SELECT array(named_struct('origin', 'Oslo', 'destination', 'Lisbon')) AS legs")
            .as(Encoders.bean(Trip.class))
            .first();
    Leg leg = trip.getLegs().get(0);
    return Arrays.asList(
        Arrays.asList("origin", leg.getOrigin()),
        Arrays.asList("destination", leg.getDestination()));
  }
}
