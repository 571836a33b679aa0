import java.io.IOException;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.generic.GenericRecord;
import org.apache.avro.io.DecoderFactory;

class Messages {
  static GenericRecord decode(byte[] message, Schema written, Schema wanted) throws IOException {
    var reader = new GenericDatumReader<GenericRecord>(wanted);
    return reader.read(null, DecoderFactory.get().binaryDecoder(message, null));
  }
}
