import casebook.builders.avrobytes.AvroBytes;
import java.util.List;
import org.apache.avro.Schema;

public class Repro {
  public Object observe() throws Exception {
    Schema schema = Schema.createArray(Schema.create(Schema.Type.DOUBLE));
    byte[] encoded = AvroBytes.encode(schema, List.of(47.376886, 8.541694));
    return AvroBytes.decode(schema, encoded);
  }
}
