import java.time.Instant;
import org.apache.avro.Schema;
import org.apache.avro.data.TimeConversions;

public class Repro {
  public Object observe() throws Exception {
    var conversion = new TimeConversions.TimestampNanosConversion();
    Schema schema = conversion.getRecommendedSchema();
    Instant instant = Instant.parse("1969-07-20T20:17:40.250Z");
    Long stored = conversion.toLong(instant, schema, schema.getLogicalType());
    return conversion.fromLong(stored, schema, schema.getLogicalType()).toString();
  }
}
