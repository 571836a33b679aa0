import casebook.builders.avrobytes.AvroBytes;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.apache.avro.Conversions;
import org.apache.avro.LogicalTypes;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericDatumReader;

public class Workaround {
  public Object observe() throws Exception {
    Schema schema = LogicalTypes.decimal(9, 2).addToSchema(Schema.create(Schema.Type.BYTES));
    var conversion = new Conversions.DecimalConversion();
    var reader = new GenericDatumReader<ByteBuffer>(schema);
    List<BigDecimal> amounts = new ArrayList<>();
    for (long cents : new long[] {250_000_000, 7}) {
      byte[] encoded =
          AvroBytes.encode(schema, ByteBuffer.wrap(BigInteger.valueOf(cents).toByteArray()));
      ByteBuffer buffer = reader.read(null, AvroBytes.decoder(encoded));
      amounts.add(conversion.fromBytes(buffer, schema, schema.getLogicalType()));
    }
    return amounts;
  }
}
