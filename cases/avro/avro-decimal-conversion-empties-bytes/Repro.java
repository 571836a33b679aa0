import casebook.builders.avrobytes.AvroBytes;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.List;
import org.apache.avro.Conversions;
import org.apache.avro.LogicalTypes;
import org.apache.avro.Schema;

public class Repro {
  public Object observe() throws Exception {
    Schema schema = LogicalTypes.decimal(9, 2).addToSchema(Schema.create(Schema.Type.BYTES));
    ByteBuffer field = ByteBuffer.wrap(BigInteger.valueOf(1234).toByteArray());
    BigDecimal amount =
        new Conversions.DecimalConversion().fromBytes(field, schema, schema.getLogicalType());
    Object forwarded = AvroBytes.decode(schema, AvroBytes.encode(schema, field));
    return List.of(List.of(amount, forwarded));
  }
}
