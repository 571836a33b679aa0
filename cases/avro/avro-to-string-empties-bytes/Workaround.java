import casebook.builders.avrobytes.AvroBytes;
import java.nio.ByteBuffer;
import org.apache.avro.Schema;
import org.apache.avro.SchemaBuilder;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericRecord;

public class Workaround {
  public Object observe() throws Exception {
    Schema schema = SchemaBuilder.record("Message").fields().requiredBytes("payload").endRecord();
    var message = new GenericData.Record(schema);
    message.put("payload", ByteBuffer.wrap(new byte[] {10, 11, 12}));
    GenericData.get().deepCopy(schema, message).toString(); // as a log statement would
    var received = (GenericRecord) AvroBytes.decode(schema, AvroBytes.encode(schema, message));
    return received.get("payload");
  }
}
