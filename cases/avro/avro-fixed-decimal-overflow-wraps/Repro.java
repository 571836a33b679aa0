import java.math.BigDecimal;
import org.apache.avro.Conversions;
import org.apache.avro.LogicalTypes;
import org.apache.avro.Schema;

public class Repro {
  public Object observe() throws Exception {
    Schema schema =
        LogicalTypes.decimal(4, 2).addToSchema(Schema.createFixed("Price", null, null, 2));
    var conversion = new Conversions.DecimalConversion();
    var stored = conversion.toFixed(new BigDecimal("700.00"), schema, schema.getLogicalType());
    return conversion.fromFixed(stored, schema, schema.getLogicalType());
  }
}
