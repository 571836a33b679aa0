import casebook.builders.avrobytes.AvroBytes;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.apache.avro.Schema;

public class Workaround {
  public Object observe() throws Exception {
    Schema schema = Schema.create(Schema.Type.STRING);
    List<byte[]> cities = new ArrayList<>();
    for (String city : List.of("Zug", "Évian", "Bern")) {
      cities.add(AvroBytes.encode(schema, city));
    }
    List<String> sorted = new ArrayList<>();
    for (byte[] city : cities) {
      sorted.add(AvroBytes.decode(schema, city).toString());
    }
    sorted.sort(
        Comparator.comparing(
            city -> city.getBytes(StandardCharsets.UTF_8), Arrays::compareUnsigned));
    return sorted;
  }
}
