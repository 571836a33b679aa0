import casebook.builders.avrobytes.AvroBytes;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericDatumReader;

public class Workaround {
  public Object observe() throws Exception {
    Schema schema = Schema.create(Schema.Type.STRING);
    schema.addProp("java-class", "java.math.BigDecimal");
    byte[] encoded = AvroBytes.encode(schema, "19.90");
    GenericData model = new GenericData();
    model.setFastReaderEnabled(false);
    return new GenericDatumReader<>(schema, schema, model)
        .read(null, AvroBytes.decoder(encoded))
        .toString();
  }
}
