import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.apache.avro.Schema;
import org.apache.avro.SchemaBuilder;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.avro.io.DecoderFactory;
import org.apache.avro.io.EncoderFactory;

public class Repro {
  private static final Schema STOCK = SchemaBuilder.map().values().intType();

  public List<Integer> observe() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    new GenericDatumWriter<>(STOCK)
        .write(Map.of("lamp", 3), EncoderFactory.get().directBinaryEncoder(bytes, null));
    Map<CharSequence, Integer> stock =
        new GenericDatumReader<Map<CharSequence, Integer>>(STOCK)
            .read(null, DecoderFactory.get().binaryDecoder(bytes.toByteArray(), null));
    return Collections.singletonList(Stock.of(stock, "lamp"));
  }
}
