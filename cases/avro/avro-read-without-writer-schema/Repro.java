import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Map;
import org.apache.avro.Schema;
import org.apache.avro.SchemaBuilder;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.avro.generic.GenericRecord;
import org.apache.avro.generic.GenericRecordBuilder;
import org.apache.avro.io.EncoderFactory;

public class Repro {
  private static final Schema WRITTEN =
      SchemaBuilder.record("Payment")
          .fields()
          .requiredString("payer")
          .requiredString("payee")
          .endRecord();
  private static final Schema WANTED =
      SchemaBuilder.record("Payment")
          .fields()
          .requiredString("payee")
          .requiredString("payer")
          .endRecord();

  public Map<String, Object> observe() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    GenericRecord sent =
        new GenericRecordBuilder(WRITTEN).set("payer", "customer").set("payee", "shop").build();
    new GenericDatumWriter<>(WRITTEN)
        .write(sent, EncoderFactory.get().directBinaryEncoder(bytes, null));
    GenericRecord received = Messages.decode(bytes.toByteArray(), WRITTEN, WANTED);
    return Map.of("payer", received.get("payer"), "payee", received.get("payee"));
  }
}
