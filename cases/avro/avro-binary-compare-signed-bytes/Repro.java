import casebook.builders.avrobytes.AvroBytes;
import java.util.ArrayList;
import java.util.List;
import org.apache.avro.Schema;
import org.apache.avro.io.BinaryData;

public class Repro {
  public Object observe() throws Exception {
    Schema schema = Schema.create(Schema.Type.STRING);
    List<byte[]> cities = new ArrayList<>();
    for (String city : List.of("Zug", "Évian", "Bern")) {
      cities.add(AvroBytes.encode(schema, city));
    }
    cities.sort((left, right) -> BinaryData.compare(left, 0, right, 0, schema));
    List<String> sorted = new ArrayList<>();
    for (byte[] city : cities) {
      sorted.add(AvroBytes.decode(schema, city).toString());
    }
    return sorted;
  }
}
