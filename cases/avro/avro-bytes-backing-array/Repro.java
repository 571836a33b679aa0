import casebook.worker.Context;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.apache.avro.Schema;
import org.apache.avro.SchemaBuilder;
import org.apache.avro.file.DataFileReader;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.avro.generic.GenericRecord;
import org.apache.avro.generic.GenericRecordBuilder;

public class Repro {
  private static final Schema MESSAGE =
      SchemaBuilder.record("Message").fields().requiredBytes("payload").endRecord();

  public void setUp(Context context) throws IOException {
    try (var writer = new DataFileWriter<GenericRecord>(new GenericDatumWriter<>(MESSAGE))) {
      writer.create(MESSAGE, file(context));
      for (byte[] payload : List.of(new byte[] {1, 2, 3, 4}, new byte[] {9})) {
        writer.append(
            new GenericRecordBuilder(MESSAGE).set("payload", ByteBuffer.wrap(payload)).build());
      }
    }
  }

  public List<byte[]> observe(Context context) throws IOException {
    List<byte[]> payloads = new ArrayList<>();
    try (var reader =
        new DataFileReader<GenericRecord>(file(context), new GenericDatumReader<>())) {
      GenericRecord message = null;
      while (reader.hasNext()) {
        message = reader.next(message);
        payloads.add(Payloads.copy((ByteBuffer) message.get("payload")));
      }
    }
    return payloads;
  }

  private static File file(Context context) {
    return context.tmp().resolve("messages.avro").toFile();
  }
}
