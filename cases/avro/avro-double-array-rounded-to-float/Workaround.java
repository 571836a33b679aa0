import casebook.builders.avrobytes.AvroBytes;
import java.util.ArrayList;
import java.util.List;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericDatumReader;

public class Workaround {
  public Object observe() throws Exception {
    Schema schema = Schema.createArray(Schema.create(Schema.Type.DOUBLE));
    byte[] encoded = AvroBytes.encode(schema, List.of(47.376886, 8.541694));
    return new GenericDatumReader<List<Double>>(schema)
        .read(new ArrayList<>(), AvroBytes.decoder(encoded));
  }
}
