import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.Map;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.avro.io.DecoderFactory;
import org.apache.avro.io.EncoderFactory;

public class Repro {
  public Object observe() {
    Schema string = Schema.create(Schema.Type.STRING);
    Mistakes mistakes = new Mistakes();
    mistakes.record(
        "number as the default of a string", () -> new Schema.Field("marker", string, null, 1));
    mistakes.record(
        "number as the default of bytes",
        () -> new Schema.Field("marker", Schema.create(Schema.Type.BYTES), null, 1));
    mistakes.record(
        "ordering maps",
        () ->
            GenericData.get()
                .compare(Map.of("a", "b"), Map.of("a", "c"), Schema.createMap(string)));
    mistakes.record(
        "Utf8 cast to String",
        () ->
            ((String)
                    new GenericDatumReader<>(string)
                        .read(null, DecoderFactory.get().binaryDecoder(new byte[] {2, 'a'}, null)))
                .length());
    mistakes.record(
        "null written as a string",
        () ->
            new GenericDatumWriter<>(string)
                .write(
                    null, EncoderFactory.get().binaryEncoder(new ByteArrayOutputStream(), null)));
    mistakes.record("duplicate union branch", () -> Schema.createUnion(List.of(string, string)));
    return mistakes.traces;
  }
}
