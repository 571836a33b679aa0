import casebook.builders.avrobytes.AvroBytes;
import org.apache.avro.Schema;

public class Repro {
  public Object observe() throws Exception {
    Schema schema = Schema.create(Schema.Type.STRING);
    schema.addProp("java-class", "java.math.BigDecimal");
    byte[] encoded = AvroBytes.encode(schema, "19.90");
    return AvroBytes.decode(schema, encoded).toString();
  }
}
