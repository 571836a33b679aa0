import java.io.IOException;
import java.util.List;
import org.apache.avro.Schema;
import org.apache.avro.SchemaBuilder;
import org.apache.avro.generic.GenericRecordBuilder;

public class Repro {
  public List<byte[]> observe() throws IOException {
    Schema order =
        SchemaBuilder.record("Order").fields().requiredInt("id").requiredString("item").endRecord();
    return List.of(
        Messages.encode(new GenericRecordBuilder(order).set("id", 7).set("item", "tea").build()));
  }
}
