import casebook.builders.avrobytes.AvroBytes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.avro.Schema;

public class Workaround {
  public Object observe() throws Exception {
    Schema schema = Schema.createArray(Schema.createMap(Schema.create(Schema.Type.INT)));
    byte[] baskets = AvroBytes.encode(schema, List.of(Map.of("tea", 2)));
    var first = (List<?>) AvroBytes.decode(schema, baskets);
    var second = (List<?>) AvroBytes.decode(schema, baskets);
    return new ArrayList<>(first).equals(new ArrayList<>(second));
  }
}
